package org.sightline.topic.circumnavigate.detour;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.Target;
import org.sightline.topic.circumnavigate.outline.Ring;

/**
 * What a circumnavigating tank is in the middle of.
 *
 * @param aimedAt where the target was when this state was worked out
 * @param runs the ends of the eight-way runs that are left of this leg
 * @param corners the ends of the legs after this one
 * @param ring the ring that the tank is rounding, has just left by a mark, or is halted at
 * @param byMarks whether the way round ends at B or C
 */
public record DetourState(
    Kind kind,
    Point aimedAt,
    List<Point> runs,
    List<Point> corners,
    @Nullable Ring ring,
    @Nullable Side side,
    boolean byMarks) {
  public enum Kind {
    /** The tank drives down a clear run to the target. */
    APPROACH,
    /** The tank heads for the target, and watches for outlines. */
    CHASE,
    /** The tank drives round an outline, or out of an outline that it stands in. */
    ROUND,
    HALT
  }

  static DetourState of(Kind kind, Target target, List<Point> runs, @Nullable Ring ring) {
    return new DetourState(kind, target.at(), runs, List.of(), ring, null, false);
  }

  static DetourState round(
      Target target, List<Point> corners, Ring ring, @Nullable Side side, boolean byMarks) {
    return new DetourState(Kind.ROUND, target.at(), List.of(), corners, ring, side, byMarks);
  }

  /**
   * Begins the next leg. A tank that has been pushed off its way may find no runs for the leg, and
   * then drives it straight.
   */
  DetourState nextLeg(ClearanceTester tester) {
    List<Point> leg = tester.leg(tester.context().at(), corners.get(0), ClearanceTester.FINEST);
    return new DetourState(
        kind,
        aimedAt,
        leg.isEmpty() ? corners.subList(0, 1) : leg,
        rest(corners),
        ring,
        side,
        byMarks);
  }

  DetourState straightToNextCorner() {
    return new DetourState(
        kind, aimedAt, corners.subList(0, 1), rest(corners), ring, side, byMarks);
  }

  private static List<Point> rest(List<Point> points) {
    return points.subList(1, points.size());
  }

  DetourState nextRun() {
    return new DetourState(kind, aimedAt, rest(runs), corners, ring, side, byMarks);
  }
}
