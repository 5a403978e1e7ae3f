package org.sightline.topic.code;

import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.trace.Narration;

/**
 * What there is to say of the search that the user's own code makes at a moment. Each is empty if
 * there is nothing.
 */
public final class OwnSearch {
  private static final int MOST_LINES_SHOWN = 6;

  private OwnSearch() {}

  public static String verdict(Moment moment) {
    return in(moment)
        .map(
            search ->
                "On this map: "
                    + StringUtils.uncapitalize(
                        ((StudentSearch) search.search()).judgement().sentence()))
        .orElse("");
  }

  public static String printed(Moment moment) {
    return in(moment)
        .map(search -> ((StudentSearch) search.search()).printedBy(search.step()))
        .filter(lines -> !lines.isEmpty())
        .map(
            lines ->
                "Printed so far, "
                    + Narration.count(lines.size(), "line")
                    + ":\n"
                    + String.join(
                        "\n",
                        lines.subList(Math.max(0, lines.size() - MOST_LINES_SHOWN), lines.size())))
        .orElse("");
  }

  private static Optional<SearchMoment> in(Moment moment) {
    return Stream.concat(Stream.of(moment), moment.panes().stream())
        .flatMap(pane -> Optional.ofNullable(pane.search()).stream())
        .filter(search -> search.search() instanceof StudentSearch)
        .findFirst();
  }
}
