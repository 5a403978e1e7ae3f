package org.sightline.course.export;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.algorithm.search.recording.SearchTable;
import org.sightline.api.Place;
import org.sightline.course.exercise.Exercise;
import org.sightline.course.exercise.SheetRules;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.format.Wording;

/** The pages of worksheets on a graph. */
final class GraphWorksheets {
  /**
   * Blank tables all have as many rows as the longest answer and at least this many, so that their
   * length gives nothing away.
   */
  private static final int FEWEST_ROWS = 9;

  public record Sheet(
      int number,
      String figure,
      String start,
      String goal,
      List<String> neighbours,
      List<String> headings,
      List<List<String>> rows,
      String path,
      String cost) {}

  private GraphWorksheets() {}

  static byte[] page(Scenario source, int seed, List<Exercise> exercises, boolean key) {
    GraphQuery first = (GraphQuery) exercises.get(0).search().query();
    int rows =
        exercises.stream()
            .mapToInt(exercise -> exercise.search().result().expanded() + 1)
            .reduce(FEWEST_ROWS, Math::max);
    return Pages.fill(
        "worksheets.html",
        Map.of(
            "title",
            source.title().isBlank() ? "A search by hand" : source.title(),
            "seed",
            seed,
            "key",
            key,
            "graph",
            true,
            "rules",
            SheetRules.onGraph(first),
            "sheets",
            IntStream.range(0, exercises.size())
                .mapToObj(i -> sheet(i + 1, exercises.get(i), key, rows))
                .toList()));
  }

  private static Sheet sheet(int number, Exercise exercise, boolean key, int blankRows) {
    RecordedSearch search = exercise.search();
    SearchTable table = new SearchTable(search);
    int columns = table.headings().size();
    List<List<String>> rows =
        key
            ? table.rows().stream().map(SearchTable.Row::cells).toList()
            : IntStream.range(0, blankRows)
                .mapToObj(
                    row ->
                        IntStream.range(0, columns)
                            .mapToObj(
                                column ->
                                    row == 0
                                        ? table.rows().get(0).cells().get(column)
                                        : column == 0 ? "" + row : "")
                            .toList())
                .toList();
    Moment moment = Topics.ALL.debug(exercise.scenario()).at(Position.endOf(key ? 1 : 0), null);
    return new Sheet(
        number,
        Exports.figure(
            moment,
            690,
            requireNonNull(exercise.scenario().graph()).nodes().size() > 10 ? 400 : 270),
        search.query().start().toString(),
        Wording.oneOf(search.query().goals().stream().map(Place::toString).toList()),
        SheetRules.listedOrder((GraphQuery) search.query()).stream().toList(),
        table.headings(),
        rows,
        key
            ? search.result().places().stream()
                .map(Place::toString)
                .collect(Collectors.joining(" → "))
            : "",
        key ? Narration.exact(search.result().cost()) : "");
  }
}
