package org.sightline.algorithm.search.hierarchy;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.graph.Costs;
import org.sightline.algorithm.search.graph.Graph;
import org.sightline.algorithm.search.grid.CellList;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.api.Cell;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;
import org.sightline.world.terrain.CellGrid;

/**
 * HPA* (Botea, Müller and Schaeffer, 2004): search a small graph of the entrances between clusters,
 * and only then fill in the cells. It finds a route whenever there is one, but the route crosses
 * borders only at entrances, and smoothing removes only most of those detours.
 *
 * <p>Read {@link #search} first. The clusters are built by {@link Hierarchy}.
 */
public final class Hpa {
  public static final Listing CODE = new Listing("HPA*");
  public static final Line CUT =
      CODE.text("beforehand, once for the map")
          .step(
              "  cut it into square clusters",
              "Cut the map into {1} of {2} × {2} cells. This is done once, for all searches.");
  public static final Line ENTRANCES =
      CODE.step(
          "  put entrances where borders are open",
          "Put a pair of entrances in the middle of each opening in a border, or a pair at each"
              + " end if it is {2} or more cells wide: {1} in all.");
  public static final Line WAYS =
      CODE.step(
          "  link the entrances of each cluster",
          "Search each cluster from each of its entrances, and keep the cheapest ways. That"
              + " expands {1}, and gives the abstract graph its {2}.");
  public static final Line CHANGED =
      CODE.step(
          "if the map has changed",
          "The map has changed since the last search, so some clusters are out of date.");
  public static final Line UNCHANGED =
      CODE.or("No cluster has changed since the last search, so all {1} are used again.");
  public static final Line REBUILD =
      CODE.step(
          "  rebuild each cluster that it touches", "Rebuild {1}: some of its cells have changed.");
  public static final Line REBUILD_BORDER =
      CODE.or("Rebuild {1}: its own cells are the same, but an opening in its border has changed.");
  public static final Line REBUILT =
      CODE.step(
          "  keep the others",
          "Keep the other {1}. Rebuilding expanded {2}, where a whole build expands {3}.");
  public static final Line JOIN =
      CODE.step(
          "for the start, and then the goal",
          "Join the {1}, {0}, to the abstract graph. Its cluster has {2}.");
  public static final Line IS_ENTRANCE =
      CODE.or("The {1}, {0}, is an entrance, so it is in the abstract graph already.");
  public static final Line SHARED =
      CODE.or(
          "The start and the goal are in one cluster, so the path may need no entrance. That"
              + " cluster is searched cell by cell.");
  public static final Line JOINED =
      CODE.detail(
          "  join it to its cluster's entrances",
          "Join {1} to the entrance {0}: the way that was kept for that entrance costs {2}.");
  public static final Line CUT_OFF =
      CODE.or("Skip the entrance {0}: no way inside the cluster joins it to {1}.");
  public static final Line SEARCH =
      CODE.step(
          "search the abstract graph with A*",
          "Search from {0} to {1} with A*. An entrance's neighbours are the entrance across the"
              + " border, and those that it can reach in its own cluster.");
  public static final Line FOUND =
      CODE.step(
          "take its path, or stop if it has none",
          "The parents give the abstract path, which has {1}. It says where to cross each border,"
              + " but not yet which cells lie between.");
  private static final Line NO_ROUTE =
      CODE.or("Every opening has an entrance, so the grid has no route to {0} either.");
  public static final Line REFINE =
      CODE.text("for each edge of the abstract path")
          .step(
              "  refine it into cells",
              "Refine the edge from {1} to {0} into the way that was kept: {3} at a cost of {4}.");
  public static final Line ONE_MOVE =
      CODE.or("The edge from {1} to {0} is a single move, so there is nothing to fill in.");
  public static final Line SMOOTH =
      CODE.step(
          "smooth: every few cells, look back",
          "The refined path costs {1}, but may go out of its way to pass through entrances. Look"
              + " back along it every {2}.");
  public static final Line SHORTCUT =
      CODE.step(
          "  if a direct way is cheaper: take it",
          "Take the direct way from {1} to {0}: it is clear, and costs {4} where the path cost"
              + " {5}.");
  public static final Line NO_SHORTCUT =
      CODE.or("Keep the path up to {0}: each direct way that was tried is blocked or no cheaper.");
  private static final Line LOOP =
      CODE.step(
          "drop any loop that this has made",
          "A direct way has run over another part of the path, so drop the loop of {1}.");
  public static final Line DONE =
      CODE.step("return the path", "The path is complete: {1} at a cost of {2}.");

  /**
   * The end of a path as a step has left it, which is the third fact of that step.
   *
   * @param first the index in the path of the first of these cells
   */
  public record Stretch(int first, List<Cell> cells) {}

  /** Smoothing looks back at most this many clusters' sides, and then half as far each time. */
  private static final int SIDES_BACK = 2;

  private static final int FEWEST_BACK = 2;

  private final CellGrid grid;
  private final Hierarchy hierarchy;
  private final Cell start;
  private final Cell goal;
  private final AbstractGraph graph;
  private final Recorder recorder;

  public Hpa(GridQuery query, Hierarchy hierarchy, Recorder recorder) {
    this.hierarchy = hierarchy;
    this.recorder = recorder;
    grid = query.grid();
    start = query.start();
    goal = query.goal();
    graph = new AbstractGraph(grid, hierarchy, start, goal);
  }

  /**
   * Returns the cells from the start to the goal, or none if there is no route.
   *
   * @param last the hierarchy of the same tank's last search, which changes only the narration
   * @param aStar returns the nodes from the start to the goal in a graph
   */
  public int[] search(@Nullable Hierarchy last, Function<Graph, int[]> aStar) {
    if (recorder.isOn()) {
      tellOfClusters(last);
    }
    if (hierarchy.clusterAt(start).area().contains(goal.x(), goal.y())) {
      recorder.step(SHARED, start);
    } else {
      join(start, "start", graph::joinStart);
      join(goal, "goal", graph::joinGoal);
    }
    recorder.step(SEARCH, start, goal);
    int[] nodes = aStar.apply(graph);
    if (nodes.length == 0) {
      recorder.step(NO_ROUTE, goal);
      return nodes;
    }
    recorder.step(FOUND, goal, count(nodes.length - 1, "edge"));
    CellPath smooth = smoothed(refined(nodes));
    CellPath path = smooth.withoutLoops();
    if (path.size() < smooth.size()) {
      recorder.step(LOOP, goal, count(smooth.size() - path.size(), "move"));
    }
    recorder.step(DONE, goal, count(path.size(), "cell"), shown(path.costFrom(0)));
    return path.cellsFrom(0);
  }

  private void join(Cell end, String name, IntToLongFunction joinTo) {
    Cluster cluster = hierarchy.clusterAt(end);
    if (cluster.indexOf(grid.index(end)) >= 0) {
      recorder.step(IS_ENTRANCE, end, name);
      return;
    }
    recorder.step(JOIN, end, name, count(cluster.entrances(), "entrance"));
    for (int entrance = 0; entrance < cluster.entrances(); entrance++) {
      long cost = joinTo.applyAsLong(entrance);
      if (recorder.isOn()) {
        Cell cell = grid.cell(cluster.entrance(entrance));
        recorder.step(cost == Cluster.NO_WAY ? CUT_OFF : JOINED, cell, end, shown(cost));
      }
    }
  }

  private CellPath refined(int[] nodes) {
    CellPath path = new CellPath(grid, nodes[0], nodes.length * hierarchy.cut().side() / 2);
    for (int i = 1; i < nodes.length; i++) {
      int from = path.size() - 1;
      graph.refine(path, nodes[i]);
      tellOfStretch(path.size() == from + 2 ? ONE_MOVE : REFINE, path, from, from, 0);
    }
    return path;
  }

  private CellPath smoothed(CellPath rough) {
    int stride = Math.max(FEWEST_BACK, hierarchy.cut().side() / 2);
    recorder.step(SMOOTH, start, shown(rough.costFrom(0)), count(stride, "cell"));
    CellPath path = new CellPath(grid, rough.cell(0), rough.size());
    for (int done = 0; done < rough.size() - 1; done += stride) {
      int kept = path.size() - 1;
      path.follow(rough, done, Math.min(done + stride, rough.size() - 1));
      lookBack(path, kept);
    }
    return path;
  }

  /**
   * Replaces the end of a path by a direct way, if one is cheaper. The longest is tried first.
   *
   * @param kept the index at which the path ended when it was last looked at
   */
  private void lookBack(CellPath path, int kept) {
    int farthest = Math.min(SIDES_BACK * hierarchy.cut().side(), path.size() - 1);
    for (int back = farthest; back >= FEWEST_BACK; back /= 2) {
      int from = path.size() - 1 - back;
      long old = path.costFrom(from);
      DirectWay way =
          DirectWay.cheaperThan(old, grid, path.cell(from), path.end(), hierarchy.cut().moves());
      if (way != null) {
        path.cutAfter(from);
        way.extend(path);
        tellOfStretch(SHORTCUT, path, Math.min(from, kept), from, old);
        return;
      }
    }
    tellOfStretch(NO_SHORTCUT, path, kept, kept, 0);
  }

  /**
   * Records a step that has made the end of a path. Its facts are the last cell, the cell with the
   * index {@code from}, the {@link Stretch}, the moves and the cost between those cells, and their
   * {@code old} cost.
   */
  private void tellOfStretch(Line line, CellPath path, int first, int from, long old) {
    if (recorder.isOn()) {
      recorder.step(
          line,
          grid.cell(path.end()),
          grid.cell(path.cell(from)),
          new Stretch(first, new CellList(grid, path.cellsFrom(first))),
          count(path.size() - 1 - from, "move"),
          shown(path.costFrom(from)),
          shown(old));
    }
  }

  /** Records how the hierarchy was built, or how it differs from the last. */
  private void tellOfClusters(@Nullable Hierarchy last) {
    int clusters = hierarchy.clusters().size();
    long whole = hierarchy.work().expanded();
    if (last == null) {
      recorder.step(CUT, hierarchy, count(clusters, "cluster"), hierarchy.cut().side());
      recorder.step(
          ENTRANCES,
          hierarchy,
          count(hierarchy.sum(Cluster::entrances), "entrance"),
          Openings.WIDE);
      recorder.step(
          WAYS, hierarchy, count(whole, "cell"), count(hierarchy.sum(Cluster::edges) / 2, "edge"));
      return;
    }
    List<Cluster> rebuilt = hierarchy.rebuiltSince(List.of(last));
    if (rebuilt.isEmpty()) {
      recorder.step(UNCHANGED, hierarchy, clusters);
      return;
    }
    recorder.step(CHANGED, hierarchy);
    for (Cluster cluster : rebuilt) {
      boolean inside = cluster.hasOtherCellsThan(last.clusterAt(cluster.area().first()));
      recorder.step(inside ? REBUILD : REBUILD_BORDER, cluster, cluster.area());
    }
    recorder.step(
        REBUILT,
        hierarchy,
        count(clusters - rebuilt.size(), "cluster"),
        count(rebuilt.stream().mapToLong(Cluster::expanded).sum(), "cell"),
        whole);
  }

  /** Returns a count whose words are made only if its step is shown. */
  private static Object count(long count, String noun) {
    return Narration.lazily(() -> Narration.count(count, noun));
  }

  private static double shown(long cost) {
    return (double) cost / Costs.ONE;
  }
}
