package org.sightline.session.panes;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sightline.simulation.Breakpoints;
import org.sightline.simulation.Moment;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Step;

/** The pseudocode that is running, row by row. */
public record Pseudocode(String heading, List<Row> rows) {
  /**
   * One row of the pseudocode.
   *
   * @param ran whether the row has run in this frame
   * @param breaks whether a breakpoint is set on the row
   * @param stop the breakpoint that a click on the row switches
   */
  public record Row(
      String code, boolean current, boolean ran, boolean breaks, Breakpoints.Row stop) {}

  public static Pseudocode of(Moment moment, Breakpoints breakpoints) {
    Listing running = moment.listing().orElse(null);
    if (running == null || moment.subject() == null) {
      return new Pseudocode("A tank's pseudocode appears here.", List.of());
    }
    int current = moment.step().map(step -> step.line().row()).orElse(-1);
    Set<Integer> ran =
        moment.stepsSoFar().stream()
            .map(Step::line)
            .filter(past -> past.listing().equals(running))
            .map(Line::row)
            .collect(Collectors.toSet());
    return new Pseudocode(
        headingOf(moment),
        IntStream.range(0, running.rows().size())
            .mapToObj(
                row ->
                    new Row(
                        running.rows().get(row),
                        row == current,
                        ran.contains(row),
                        breakpoints.rows().contains(breakpoints.rowOf(running, row)),
                        breakpoints.rowOf(running, running.stopAt(row))))
            .toList());
  }

  /** Returns a title that says whose pseudocode is running, as in "t1 · pathfind › A*". */
  public static String headingOf(Moment moment) {
    Moment.Subject subject = moment.subject();
    if (subject == null) {
      return "";
    }
    String own = subject.listing().title();
    return (subject.name().equals(own) ? "" : subject.name() + "  ·  ")
        + own
        + moment
            .listing()
            .filter(running -> !running.equals(subject.listing()))
            .map(running -> "  ›  " + running.title())
            .orElse("");
  }
}
