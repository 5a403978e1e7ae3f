package org.sightline.algorithm.navigation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;
import org.sightline.world.Cancellation;

/**
 * Takes every clear short cut of a route over a mesh.
 *
 * <p>The funnel finds the shortest route inside one corridor, but a search between the middles of
 * portals can pick a corridor on the wrong side of an obstacle. A short cut leaves the corridor. It
 * can also leave a bend that no longer wraps round its corner, and such a bend is pulled tight.
 */
public final class Shortcuts {
  private static final Listing CODE = new Listing("short cuts");
  public static final Line CUT =
      CODE.text("repeat until nothing changes")
          .text("  for each point before a bend")
          .step(
              "    if a clear run skips bends: take it",
              "From {1} there is a clear run to {2}, which skips {3} and saves {4~} px.");
  public static final Line KEEP =
      CODE.or("From {1} no later point but the next has a clear run, so the next bend stays.");
  public static final Line TIGHTEN =
      CODE.step(
          "  if a bend is slack: pull it tight",
          "The bend at {1} wraps round no corner now. Pulling it tight saves {2~} px.");
  private static final Line DONE =
      CODE.step("that is the route", "No clear run cuts the route any shorter. It has {1}.");

  /** The route before a step, and the points that the step tries in place of a part of it. */
  public record State(List<Point> route, List<Point> tried) {}

  private final NavMesh mesh;
  private final Corners corners;
  private final MeshEnds ends;
  private final Recorder recorder;

  private List<Point> route;

  Shortcuts(NavMesh mesh, Corners corners, MeshEnds ends, List<Point> route, Recorder recorder) {
    this.mesh = mesh;
    this.corners = corners;
    this.ends = ends;
    this.route = route;
    this.recorder = recorder;
  }

  List<Point> take() {
    List<Point> before;
    do {
      before = route;
      for (int from = 0; from < route.size() - 2; from++) {
        cutFrom(from);
      }
      for (int bend = 1; bend < route.size() - 1; bend++) {
        if (isSlack(bend)) {
          tighten(bend);
        }
      }
    } while (!route.equals(before));
    recorder.step(
        DONE, new State(route, List.of()), Narration.count(Math.max(0, route.size() - 2L), "bend"));
    return route;
  }

  private void cutFrom(int from) {
    Cancellation.check();
    Point at = route.get(from);
    int to = farthestClear(from);
    if (to == from + 1) {
      recorder.step(KEEP, new State(route, List.of(at, route.get(from + 2))), at);
      return;
    }
    List<Point> run = List.of(at, route.get(to));
    recorder.step(
        CUT,
        new State(route, run),
        at,
        route.get(to),
        Narration.count(to - from - 1L, "bend"),
        saving(from, to, run));
    replace(from, to, run);
  }

  private int farthestClear(int from) {
    int last = route.size() - 1;
    if (from == 0 && ends.haveClearRun(new Segment(route.get(0), route.get(last)))) {
      return last;
    }
    Runs runs = new Runs(mesh, route.get(from), polygonsAt(route.get(from)));
    int to = last;
    while (to > from + 1 && !runs.isClearTo(route.get(to))) {
      to--;
    }
    return to;
  }

  /** Returns the polygons at a point. Where two obstacles touch, only the route's side counts. */
  private List<Integer> polygonsAt(Point point) {
    return corners.at(point).map(Corners.Corner::polygons).orElseGet(() -> mesh.polygonsAt(point));
  }

  /** Whether no obstacle is on the inside of a bend, to hold the route out. */
  private boolean isSlack(int bend) {
    Point from = route.get(bend - 1);
    Point to = route.get(bend + 1);
    return corners.at(route.get(bend)).filter(corner -> corner.holdsOut(from, to)).isEmpty();
  }

  /** Pulls a bend tight, like a string, onto the corners inside the bend's triangle. */
  private void tighten(int bend) {
    Point from = route.get(bend - 1);
    Point slack = route.get(bend);
    Point to = route.get(bend + 1);
    int turn = Turn.of(from, slack, to);
    List<Point> inside =
        new ArrayList<>(
            new Sight(mesh, corners, slack, polygonsAt(slack), null)
                .corners().stream()
                    .map(corner -> corners.get(corner).at())
                    .filter(
                        corner ->
                            !corner.equals(slack)
                                && turn * Turn.of(from, slack, corner) >= 0
                                && turn * Turn.of(slack, to, corner) >= 0
                                && turn * Turn.of(to, from, corner) > 0)
                    .toList());
    inside.add(to);
    List<Point> tight = new ArrayList<>(List.of(from));
    for (Point at = from; !at.equals(to); inside.remove(at)) {
      at = outermost(at, inside, turn);
      tight.add(at);
    }
    recorder.step(TIGHTEN, new State(route, tight), slack, saving(bend - 1, bend + 1, tight));
    replace(bend - 1, bend + 1, tight);
  }

  /** The next point of the convex hull, which is the farthest if several are in line. */
  private static Point outermost(Point from, List<Point> points, int turn) {
    Comparator<Point> outwards = (one, other) -> turn * Turn.of(from, one, other);
    return points.stream().max(outwards.thenComparingDouble(from::distanceTo)).orElseThrow();
  }

  private double saving(int from, int to, List<Point> instead) {
    return Math.max(0, Network.lengthOf(route.subList(from, to + 1)) - Network.lengthOf(instead));
  }

  private void replace(int from, int to, List<Point> instead) {
    List<Point> changed = new ArrayList<>(route.subList(0, from));
    changed.addAll(instead);
    changed.addAll(route.subList(to + 1, route.size()));
    route = changed;
  }
}
