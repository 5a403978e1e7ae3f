package org.sightline.topic.search.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.navigation.polyanya.RecordedPolyanya;
import org.sightline.algorithm.search.hierarchy.Cluster;
import org.sightline.algorithm.search.hierarchy.RecordedHpa;
import org.sightline.algorithm.search.incremental.RecordedRepair;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.OrderingKey;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.algorithm.search.query.Query;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.session.panes.PlaceNames;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.SearchMoment;
import org.sightline.trace.Narration;
import org.sightline.world.squad.Cooperate;
import org.sightline.world.terrain.CellGrid;

/**
 * What the search shown does to the cell or node that was clicked, in words.
 *
 * @param standing what it is at the step shown
 */
record PlaceHistory(String heading, String standing, List<Entry> entries) {
  /**
   * The most changes that are listed, since a tree search may come to one place thousands of times.
   */
  static final int MOST_ENTRIES = 40;

  /** One change to the place, which is {@code toCome} if it lies after the step shown. */
  public record Entry(String text, Position position, boolean toCome) {}

  public static PlaceHistory of(@Nullable Place place, Moment moment) {
    boolean onGraph = moment.scenario().searchesGraph();
    if (place == null) {
      return onGraph
          ? new PlaceHistory(
              "No node chosen",
              "With the Move tool, click a node to see what the search did to it.",
              List.of())
          : new PlaceHistory(
              "No cell chosen",
              "With the Select tool, click a cell to see what the search did to it.",
              List.of());
    }
    String heading = StringUtils.capitalize(PlaceNames.of(place));
    SearchMoment search = moment.search();
    if (search != null
        && search.search() instanceof RecordedRepair repair
        && place instanceof Cell cell) {
      return RepairHistory.of(heading, cell, repair, search);
    }
    if (search != null && search.search() instanceof RecordedPolyanya polyanya) {
      return IntervalHistory.of(heading, place, polyanya, search);
    }
    if (search != null && search.search().query() instanceof PointQuery && place instanceof Cell) {
      return new PlaceHistory(
          heading,
          "This search is of nodes, not cells. Click a node to see what it did to that.",
          List.of());
    }

    if (search != null
        && search.search() instanceof StudentSearch own
        && own.lines().size() > 0
        && place instanceof Cell cell) {
      return OwnCodeHistory.of(heading, cell, own, search);
    }
    if (moment.tank().filter(tank -> tank.behaviour() instanceof Cooperate).isPresent()) {
      return new PlaceHistory(
          heading,
          "A squad's planner may come to a cell at many times. To see each step about this cell,"
              + " stop at it and press N.",
          List.of());
    }
    if (search != null
        && search.search() instanceof RecordedHpa hpa
        && place instanceof Cell cell) {
      search = moment.searchOfNodes();
      if (search == null || hpa.aStar().history(cell).isEmpty()) {
        return new PlaceHistory(heading, inHierarchy(cell, hpa), List.of());
      }
    }
    if (search == null || search.recorded().isEmpty()) {
      return new PlaceHistory(
          heading,
          onGraph
              ? "Step into the search to see what it does to this node."
              : "None of Sightline's searches has run for this tank by this point of the timeline.",
          List.of());
    }
    List<NodeRecord> history = search.recorded().orElseThrow().history(place);
    List<Entry> entries = new ArrayList<>();
    for (NodeRecord change : history.subList(0, Math.min(MOST_ENTRIES, history.size()))) {
      Position position = search.positionOf(change.step());
      entries.add(
          new Entry(
              "Step " + (position.step() + 1) + ": " + sentence(change, search),
              position,
              change.step() > search.step()));
    }
    return new PlaceHistory(
        heading,
        standing(place, search, history.isEmpty())
            + (history.size() > MOST_ENTRIES
                ? " These are the first " + MOST_ENTRIES + " of " + history.size() + " changes."
                : ""),
        entries);
  }

  /** Says what HPA* makes of a cell that its A* has no history of. */
  private static String inHierarchy(Cell cell, RecordedHpa hpa) {
    CellGrid grid = hpa.query().grid();
    if (!grid.isOpen(cell)) {
      return "It is " + grid.whyClosed(cell) + ", so the search never opens it.";
    }
    Cluster cluster = hpa.clusters().hierarchy().clusterAt(cell);
    return IntStream.range(0, cluster.entrances())
            .map(cluster::entrance)
            .anyMatch(entrance -> entrance == grid.index(cell))
        ? "It is an entrance of " + cluster.area() + ", and has not been reached."
        : "It lies in " + cluster.area() + ", and is not an entrance.";
  }

  private static String standing(Place place, SearchMoment search, boolean neverReached) {
    if (search.search().query() instanceof GridQuery query
        && place instanceof Cell cell
        && !query.grid().isOpen(cell)) {
      return "It is " + query.grid().whyClosed(cell) + ", so the search never opens it.";
    }
    String which =
        place instanceof Cell ? "the search of frame " + search.first().frame() : "this search";
    return search
        .recorded()
        .orElseThrow()
        .recordAt(place, search.step())
        .map(
            known ->
                "It is "
                    + (known.isOpen() ? "open" : verb(known, search))
                    + " in "
                    + which
                    + ":\n"
                    + sum(known, search.search().query())
                    + ".")
        .orElse(
            neverReached
                ? "It is never reached by " + which + "."
                : "It has not been reached yet by " + which + ".");
  }

  private static String sum(NodeRecord known, Query query) {
    if (query.orderedBy() == OrderingKey.H) {
      return "h " + Narration.exact(known.f());
    }
    return "g "
        + Narration.exact(known.g())
        + " + h "
        + Narration.exact(known.h())
        + " "
        + Narration.sumSign(known.f(), known.g(), known.h())
        + " f "
        + Narration.exact(known.f());
  }

  private static String sentence(NodeRecord entry, SearchMoment search) {
    return verb(entry, search)
        + ",\ng "
        + Narration.exact(entry.g())
        + ", f "
        + Narration.exact(entry.f());
  }

  private static String verb(NodeRecord entry, SearchMoment search) {
    return switch (entry.change()) {
      case OPENED ->
          entry.parent() == null ? "opened as the start" : "opened from " + entry.parent();
      case MADE_CHEAPER -> "made cheaper from " + entry.parent();
      case REOPENED -> "reopened from " + entry.parent();
      case CUT_OFF -> "cut off by the limit";
      case CLOSED ->
          search.recorded().orElseThrow().sides().get(0).holdsPaths() ? "expanded" : "closed";
    };
  }
}
