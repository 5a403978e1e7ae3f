package org.sightline.algorithm.navigation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;

/**
 * The funnel algorithm: the shortest route through a row of portals.
 *
 * <p>The funnel is all that can be seen from the apex through the portals so far. Each portal can
 * only narrow it. When one side would cross the other, the route must bend round that other side's
 * point, which becomes the apex.
 */
public final class Funnel {
  private static final Listing CODE = new Listing("funnel");
  private static final Line START =
      CODE.step(
          "apex, left and right are the start",
          "The route begins at {1}, so that is the apex. There are {2} to pass, and then the"
              + " goal.");
  public static final Line PORTAL =
      CODE.step("for each portal, and then the goal", "From the apex, look at {1}.");
  public static final Line LEFT_BENDS =
      CODE.detail(
          "  if its left end is past right: bend",
          "Its left end is past the funnel's right side, so the route bends at right. That is the"
              + " new apex, and it goes on from there.");
  public static final Line LEFT_NARROWS =
      CODE.detail(
          "  else if it is inside: narrow left",
          "Its left end is inside the funnel, so left moves there.");
  private static final Line LEFT_OUTSIDE =
      CODE.or("Its left end is outside the funnel, which never widens, so left stays.");
  private static final Line LEFT_SAME = CODE.or("Its left end is where left is already.");
  public static final Line RIGHT_BENDS =
      CODE.detail(
          "  if its right end is past left: bend",
          "Its right end is past the funnel's left side, so the route bends at left. That is the"
              + " new apex, and it goes on from there.");
  public static final Line RIGHT_NARROWS =
      CODE.detail(
          "  else if it is inside: narrow right",
          "Its right end is inside the funnel, so right moves there.");
  private static final Line RIGHT_OUTSIDE =
      CODE.or("Its right end is outside the funnel, which never widens, so right stays.");
  private static final Line RIGHT_SAME = CODE.or("Its right end is where right is already.");
  private static final Line DONE =
      CODE.jump("  after a bend: restart from the apex", PORTAL)
          .step(
              "go straight to the goal",
              "The goal is inside the funnel, so the last leg is straight. The route has {1}.");

  /** A point of the route, and those before it. */
  public record Apex(Point at, @Nullable Apex before) {
    public List<Point> route() {
      List<Point> points =
          new ArrayList<>(
              Stream.iterate(this, Objects::nonNull, Apex::before).map(Apex::at).toList());
      Collections.reverse(points);
      return points;
    }
  }

  /** The funnel as a step leaves it, and the portal that the step is about, from left to right. */
  public record State(Apex apex, Point left, Point right, Segment portal) {}

  /** A point of the funnel, and the index of the portal that it is an end of. */
  private record End(Point at, int portal) {}

  private final Recorder recorder;
  private Apex apex;
  private End left;
  private End right;

  private Funnel(Point start, Recorder recorder) {
    this.recorder = recorder;
    apex = new Apex(start, null);
    left = new End(start, -1);
    right = left;
  }

  /**
   * Returns the shortest route through portals that each run from left to right. Neither the start
   * nor the goal may lie on a portal.
   */
  static List<Point> pull(Point start, List<Segment> portals, Point goal, Recorder recorder) {
    return new Funnel(start, recorder).pull(portals, new Segment(goal, goal));
  }

  private List<Point> pull(List<Segment> portals, Segment goal) {
    recorder.step(
        START,
        state(new Segment(apex.at(), apex.at())),
        apex.at(),
        Narration.count(portals.size(), "portal"));
    for (int i = 0; i <= portals.size(); i++) {
      Segment portal = i < portals.size() ? portals.get(i) : goal;
      recorder.step(
          PORTAL,
          state(portal),
          i < portals.size()
              ? "portal " + (i + 1) + " of " + portals.size()
              : "the goal, which counts as a portal with both ends at one point");
      boolean bent = meetLeftEnd(portal, i) || meetRightEnd(portal, i);
      if (bent) {
        // Both sides are at the new apex, so restart with the portal after the apex's own.
        i = left.portal();
      }
    }
    bendAt(new End(goal.to(), portals.size()));
    List<Point> route = apex.route();
    recorder.step(DONE, state(goal), Narration.count(Math.max(0, route.size() - 2L), "bend"));
    return route;
  }

  /** Deals with the left end of a portal, and returns whether the route bends. */
  private boolean meetLeftEnd(Segment portal, int index) {
    Point end = portal.from();
    if (end.equals(left.at())) {
      recorder.step(LEFT_SAME, state(portal));
    } else if (isLeftOf(left, end)) {
      recorder.step(LEFT_OUTSIDE, state(portal));
    } else if (isRightOf(right, end)) {
      bendAt(right);
      recorder.step(LEFT_BENDS, state(portal));
      return true;
    } else {
      left = new End(end, index);
      recorder.step(LEFT_NARROWS, state(portal));
    }
    return false;
  }

  /** Deals with the right end of a portal, and returns whether the route bends. */
  private boolean meetRightEnd(Segment portal, int index) {
    Point end = portal.to();
    if (end.equals(right.at())) {
      recorder.step(RIGHT_SAME, state(portal));
    } else if (isRightOf(right, end)) {
      recorder.step(RIGHT_OUTSIDE, state(portal));
    } else if (isLeftOf(left, end)) {
      bendAt(left);
      recorder.step(RIGHT_BENDS, state(portal));
      return true;
    } else {
      right = new End(end, index);
      recorder.step(RIGHT_NARROWS, state(portal));
    }
    return false;
  }

  /**
   * Whether a point is left of a side of the funnel. Nothing is, while that side is at the apex.
   */
  private boolean isLeftOf(End side, Point point) {
    return Turn.of(apex.at(), side.at(), point) < 0;
  }

  private boolean isRightOf(End side, Point point) {
    return Turn.of(apex.at(), side.at(), point) > 0;
  }

  private void bendAt(End corner) {
    apex = corner.at().equals(apex.at()) ? apex : new Apex(corner.at(), apex);
    left = corner;
    right = corner;
  }

  private State state(Segment portal) {
    return new State(apex, left.at(), right.at(), portal);
  }
}
