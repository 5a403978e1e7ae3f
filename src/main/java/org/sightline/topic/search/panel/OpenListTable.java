package org.sightline.topic.search.panel;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.Query;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.algorithm.search.recording.OpenListView;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.simulation.SearchMoment;
import org.sightline.trace.Narration;
import org.sightline.world.behaviour.Algorithm;

/**
 * The open list of the search shown, next first.
 *
 * @param headings of the place, g, h and f; those that the search has no use for are left out
 * @param note what to say if there are no rows
 */
public record OpenListTable(
    @Nullable OpenListView list, List<String> headings, String summary, String note) {
  public static final String NAME = "Open cells, next first";

  public static OpenListTable of(@Nullable SearchMoment search) {
    OpenListView list = search == null ? null : search.openList();
    if (search == null || list == null) {
      return new OpenListTable(
          null,
          List.of("cell", "g", "h", "f"),
          "",
          "Step into a built-in search to see its open list.");
    }
    Query query = search.search().query();
    Algorithm algorithm = query.options().algorithm();
    if (algorithm == Algorithm.DSTAR_LITE) {
      return new OpenListTable(
          list,
          List.of("cell", "key 2", "h + km", "key 1"),
          list.kind().label()
              + ": "
              + Narration.count(list.stored().size(), "cell")
              + ". Key 2 is min(g, rhs).",
          "The queue is empty.");
    }
    int columns = !query.usesHeuristic() ? 2 : algorithm == Algorithm.GREEDY ? 3 : 4;
    return new OpenListTable(
        list,
        List.of(query.noun(), algorithm.countsEdges() ? "moves" : "g", "h", "f")
            .subList(0, columns),
        list.kind().label()
            + (algorithm == Algorithm.BIDIRECTIONAL ? side(search) : "")
            + ": "
            + Narration.count(list.stored().size(), query.noun())
            + ", "
            + Narration.count(list.comparisons(), "comparison"),
        "The open list is empty.");
  }

  /** For all four headings. */
  public static List<String> cellsOf(NodeRecord entry) {
    return List.of(
        entry.place().toString(),
        Narration.inColumn(entry.g()),
        Narration.inColumn(entry.h()),
        Narration.inColumn(entry.f()));
  }

  private static String side(SearchMoment search) {
    RecordedSearch recorded = search.recorded().orElseThrow();
    return recorded.sides().indexOf(recorded.sideAt(search.step())) == 0
        ? " from start"
        : " from goal";
  }
}
