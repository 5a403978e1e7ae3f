package org.sightline.algorithm.navigation.polyanya;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.navigation.Corners;
import org.sightline.algorithm.navigation.NavMesh;
import org.sightline.algorithm.search.query.Beforehand;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.geometry.Point;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Recorder;

/**
 * Polyanya (Cui, Harabor and Grastien, 2017): A* whose nodes are not points but intervals of a
 * mesh's portals, each with a root that sees all of it. It finds the shortest route at any angle.
 *
 * <p>Expanding a node pushes its root's view through the polygon beyond the interval. What the root
 * sees of that polygon's other portals keeps the root. What it cannot see is reached only by
 * bending at an end of the interval, and a shortest route bends only round an obstacle's corner.
 *
 * <p>Lengths are distances, so costly ground counts for nothing.
 *
 * <p>Read {@link #search} first. The constants are the rows of the pseudocode on screen, each with
 * its narration, and {@code log.step} only says which row has just run.
 */
public final class Polyanya {
  public static final Listing CODE = new Listing("Polyanya");
  public static final Line START =
      CODE.step(
          "the start is the first root",
          "The start, S, is the first root, with g = 0. Its polygon is convex, so S sees all of"
              + " it.");
  static final Line DIRECT =
      CODE.or("The start and the goal are in one convex polygon, so the route is a straight line.");
  static final Line CUT_OFF =
      CODE.or(
          "No chain of portals joins the start's polygon to the goal's, so there is nothing to"
              + " search.");
  public static final Line FIRST =
      CODE.detail(
          "  open each portal of its polygon",
          "Open {node}: its root is {root}, and its interval is a whole portal. The shortest way"
              + " through that to the goal is h = {h}.");
  static final Line FIRST_DEAD_END = CODE.or(Polyanya.DEAD_END_REASON);
  public static final Line EXPAND =
      CODE.text("while some node is open")
          .step(
              "  expand the one with the lowest f = g + h",
              "Expand {node}: its f, {sum}, is the lowest. {view}");
  public static final Line STALE =
      CODE.detail(
          "  if its root has a lower g now: skip it",
          "Since {node} was opened, a shorter way to its root, {root}, has been found, so it is"
              + " skipped.");
  static final Line NOT_GOAL =
      CODE.detail(
          "  if it leads to the goal's polygon: stop",
          "The goal is not in the polygon beyond the interval.");
  static final Line GOAL_HIDDEN =
      CODE.or("The goal is in the polygon beyond, but out of sight, with no corner to bend round.");
  public static final Line GOAL =
      CODE.or(
          "The goal is in the polygon beyond, so f = {f} is the length of a real route, and no open"
              + " node can give a shorter one.");
  public static final Line PORTAL =
      CODE.detail(
          "  for each other portal of that polygon",
          "Look from {root}, through the interval, at the marked portal.");
  public static final Line DEAD_END =
      CODE.detail("    if it leads to a dead end: skip it", Polyanya.DEAD_END_REASON);
  public static final Line IN_SIGHT =
      CODE.detail(
          "    open the part in sight, same root",
          "{root} sees {part}, so the route need not bend. Open {node} with the same root: f ="
              + " {sum}.");
  public static final Line NO_CORNER =
      CODE.text("    for each part out of sight")
          .detail(
              "      if no corner hides it: drop it",
              "{root} cannot see {part}, and the interval does not end at an obstacle's corner on"
                  + " that side. A shortest route bends only at corners, so it is dropped.");
  public static final Line NO_BETTER =
      CODE.detail(
          "      if the corner has as low a g: drop it",
          "{root} cannot see {part}, but a bend at {corner} gives g = {via}, and another way there"
              + " has {old}. So it is dropped.");
  public static final Line BEND =
      CODE.detail(
          "      else open it, with that corner as root",
          "{before} cannot see {part}, but the corner {root} can. Open {node} with {root} as its"
              + " root: f = {sum}.");
  public static final Line FOUND =
      CODE.step(
          "follow the roots back to the start",
          "The route is {route}, {length} px long. No route on this mesh is shorter.");
  static final Line NO_ROUTE = CODE.or("No node is open, so there is no route.");

  private static final String DEAD_END_REASON =
      "This portal is the only way into a part of the mesh that does not hold the goal, so it is"
          + " skipped.";

  private final MeshTrip trip;
  private final NavMesh mesh;
  private final OpenNodes open;
  private final PolyanyaLog log;

  /** The root with the lowest g so far at each corner. */
  private final @Nullable Root[] bestRoots;

  private Polyanya(MeshTrip trip, OpenNodes open, PolyanyaLog log) {
    this.trip = trip;
    this.open = open;
    this.log = log;
    mesh = trip.mesh();
    bestRoots = new Root[trip.corners().size()];
  }

  /**
   * Searches, and gives a recorder that is on every step. The result's places are {@link Root}s.
   */
  public static SearchResult search(
      MeshTrip trip, PointQuery query, Beforehand beforehand, Recorder recorder) {
    OpenNodes open = new OpenNodes();
    PolyanyaLog log = new PolyanyaLog(recorder.isOn());
    SearchResult result = open.resultOf(new Polyanya(trip, open, log).search()).after(beforehand);
    if (recorder.isOn()) {
      recorder.include(new RecordedPolyanya(trip, query, log, result));
    }
    return result;
  }

  /** Returns the roots from the start to the goal, or none if there is no route. */
  private List<Root> search() {
    Root start = Root.start(trip.start());
    if (!trip.joined()) {
      log.step(CUT_OFF, start);
      return List.of();
    }
    if (!Collections.disjoint(trip.startPolygons(), trip.goalPolygons())) {
      log.step(DIRECT, start);
      return followRoots(start);
    }
    log.step(START, start);
    trip.startPolygons().forEach(polygon -> openPortals(start, polygon));

    while (!open.isEmpty()) {
      Node node = open.removeBest();
      log.step(EXPAND, node);
      if (isStale(node.root())) {
        log.step(STALE, node);
        continue;
      }

      boolean leadsToGoal = trip.holdsGoal(trip.polygonBeyond(node.interval().side));
      Root last = leadsToGoal ? rootThatSeesGoal(node) : null;
      if (last != null) {
        log.step(GOAL, node);
        return followRoots(last);
      }
      log.step(leadsToGoal ? GOAL_HIDDEN : NOT_GOAL, node);

      int entry = mesh.twin(node.interval().side);
      for (int side = mesh.next(entry); side != entry; side = mesh.next(side)) {
        if (mesh.twin(side) != NavMesh.WALL) {
          lookAt(Interval.whole(mesh, side), node);
        }
      }
    }
    log.step(NO_ROUTE, start);
    return List.of();
  }

  private void openPortals(Root start, int polygon) {
    for (int side = mesh.firstSide(polygon); side < mesh.firstSide(polygon + 1); side++) {
      if (mesh.twin(side) == NavMesh.WALL
          || trip.startPolygons().contains(trip.polygonBeyond(side))) {
        continue;
      }
      if (trip.leadsToDeadEnd(side)) {
        log.step(FIRST_DEAD_END, Interval.whole(mesh, side));
      } else {
        open(FIRST, start, Interval.whole(mesh, side));
      }
    }
  }

  /** Splits a portal of the polygon beyond a node into the parts in and out of the root's sight. */
  private void lookAt(Interval portal, Node node) {
    log.step(PORTAL, portal);
    Root root = node.root();
    if (trip.leadsToDeadEnd(portal.side)) {
      log.step(DEAD_END, portal);
      return;
    }
    if (node.edgeOn()) {
      // The root is a corner of this convex polygon, so it sees all of it.
      open(IN_SIGHT, root, portal);
      return;
    }
    Ray left = node.interval().leftRayFrom(root.at());
    Ray right = node.interval().rightRayFrom(root.at());
    // Each is positive if that end of the portal is past that ray, and 0 if it is on the ray.
    int leftEndPastLeft = -left.sideOf(portal.left());
    int rightEndPastLeft = -left.sideOf(portal.right());
    int leftEndPastRight = right.sideOf(portal.left());
    int rightEndPastRight = right.sideOf(portal.right());

    if (rightEndPastLeft < 0 && leftEndPastRight < 0) {
      open(
          IN_SIGHT,
          root,
          portal.between(leftEndPastLeft > 0 ? left : null, rightEndPastRight > 0 ? right : null));
    } else if ((leftEndPastLeft == 0 && rightEndPastLeft == 0)
        || (leftEndPastRight == 0 && rightEndPastRight == 0)) {
      open(IN_SIGHT, root, portal);
    }
    if (leftEndPastLeft > 0 || rightEndPastLeft > 0) {
      bend(
          root,
          trip.leftCorner(node.interval()),
          left.through(),
          portal.between(null, rightEndPastLeft < 0 ? left : null));
    }
    if (leftEndPastRight > 0 || rightEndPastRight > 0) {
      bend(
          root,
          trip.rightCorner(node.interval()),
          right.through(),
          portal.between(leftEndPastRight < 0 ? right : null, null));
    }
  }

  /**
   * Opens an interval that a root cannot see, if a route can reach it by bending at this corner.
   */
  private void bend(Root root, int corner, Point at, Interval hidden) {
    if (corner == Corners.NONE) {
      log.step(NO_CORNER, new PolyanyaLog.Dropped(hidden, root, null));
      return;
    }
    Root best = bestRoots[corner];
    if (best == null || !best.follows(root)) {
      Root next = root.then(at, corner);
      if (best != null && best.g() <= next.g()) {
        log.step(NO_BETTER, new PolyanyaLog.Dropped(hidden, root, best));
        return;
      }
      best = next;
      bestRoots[corner] = next;
    }
    open(BEND, best, hidden);
  }

  /**
   * Opens a node. A portal in line with the root can be crossed only by a bend at its nearer end.
   */
  private void open(Line line, Root root, Interval interval) {
    Point at = root.at();
    if (!interval.isEdgeOnFrom(at)) {
      log.step(line, open.add(root, interval, false, interval.shortestWay(at, trip.goal())));
    } else if (at.equals(interval.left()) || at.equals(interval.right())) {
      log.step(line, open.add(root, interval, true, at.distanceTo(trip.goal())));
    } else if (interval.left().minus(at).dot(interval.right().minus(interval.left())) > 0) {
      bend(root, trip.leftCorner(interval), interval.left(), interval);
    } else {
      bend(root, trip.rightCorner(interval), interval.right(), interval);
    }
  }

  private boolean isStale(Root root) {
    return root.isCorner() && bestRoots[root.corner()] != root;
  }

  /**
   * Returns the root of the last leg to a goal in the polygon beyond a node: the node's own, or the
   * corner that hides the goal from it. Returns null if the goal is hidden by no corner.
   */
  private @Nullable Root rootThatSeesGoal(Node node) {
    Root root = node.root();
    Interval interval = node.interval();
    boolean pastLeft = interval.leftRayFrom(root.at()).sideOf(trip.goal()) < 0;
    boolean pastRight = interval.rightRayFrom(root.at()).sideOf(trip.goal()) > 0;
    if (node.edgeOn() || !(pastLeft || pastRight)) {
      return root;
    }
    int corner = pastLeft ? trip.leftCorner(interval) : trip.rightCorner(interval);
    return corner == Corners.NONE
        ? null
        : root.then(pastLeft ? interval.left() : interval.right(), corner);
  }

  private List<Root> followRoots(Root last) {
    Root goal = last.then(trip.goal(), Corners.NONE);
    log.step(FOUND, goal);
    return goal.route();
  }
}
