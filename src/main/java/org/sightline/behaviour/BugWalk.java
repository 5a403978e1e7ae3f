package org.sightline.behaviour;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.outline.Outlines;
import org.sightline.outline.Ring;
import org.sightline.outline.Solid;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/**
 * {@code bug2}: drives along the line from start to goal and, where an outline is in the way,
 * follows it with the solid on its left until it meets that line nearer the goal.
 *
 * @param line from where it set out to the target; drawn afresh whenever the target moves
 * @param trip its way round an outline, while it is on one
 * @param marks the latest hit and leave points, in turn
 */
public record BugWalk(@Nullable Segment line, @Nullable Trip trip, List<Mark> marks)
    implements Chaser {
  private static final Listing CODE = new Listing("bug2");
  private static final Arrival ARRIVAL = Arrival.in(CODE);
  private static final Line DRAW =
      CODE.step("draw the line from start to goal", "The line runs from {0} to {1} at {2}.");
  private static final Line STEP_OUT =
      CODE.or(
          "It stands inside an outline, so it first drives {0~} px toward the nearest point, {1}.");
  private static final Line ALONG =
      CODE.step("drive along the line", "Drive {0~} px along the line; {1} is {2~} px away.");
  private static final Line INTO =
      CODE.or(
          "{1} is inside this outline and there is a clear run, so drive {0~} px straight at it.");
  private static final Line HIT =
      CODE.step(
          "at an outline, note the hit point",
          "Hit the outline of {0} at {1}, {2~} px from the goal.");
  private static final Line FOLLOW =
      CODE.step(
          "  follow it, solid on the left",
          "Follow the outline for {0~} px. The goal is {1~} px away, and the hit point was {2~} px"
              + " from it.");
  private static final Line LEAVE =
      CODE.step(
          "  on the line and nearer: leave",
          "Back on the line at {0}, {1~} px from the goal. That is nearer than the hit point's"
              + " {2~}, so it leaves.");
  private static final Line CIRCLED =
      CODE.step(
          "  back at the hit point: unreachable",
          "{0} is unreachable: it has been all the way round and found nowhere to leave.");
  private static final Line WEDGED =
      CODE.or("{0} is unreachable: the tank is in a gap that the outlines close.");

  /** Nearer than this, two points are the same. */
  private static final double SAME = 1e-3;

  private static final int MARKS_KEPT = 32;

  /** Following a ring from a hit point, with so many of its sides behind it. */
  public record Trip(Ring.Spot hit, int sides) {
    Segment side() {
      return hit.ring().side(hit.side() + sides);
    }

    boolean isOnLastSide() {
      return sides == hit.ring().size();
    }
  }

  /** A hit point or a leave point. */
  public record Mark(Point at, boolean hit) {}

  static BugWalk start() {
    return new BugWalk(null, null, List.of());
  }

  @Override
  public Chaser chase(Turn turn, Target target) {
    if (turn.outlines().around(target.at()).isPresent()
        && (trip != null || line == null || isInside(turn))
        && turn.run(turn.at(), target).isClear()) {
      turn.step(INTO, turn.drive(turn.arriving(turn.at(), target)), target.id());
      return new BugWalk(null, null, marks);
    }
    if (line != null && line.to().equals(target.at())) {
      return trip == null ? alongLine(turn, target, line) : alongOutline(turn, target, line, trip);
    }
    Solid around = turn.outlines().around(turn.at()).orElse(null);
    if (around != null) {
      WayOut.of(around, turn.at(), point -> turn.run(turn.at(), point).isClear())
          .ifPresentOrElse(
              edge -> turn.step(STEP_OUT, turn.drive(edge.at()), edge.at()),
              () -> giveUp(turn, WEDGED, target));
      return new BugWalk(null, null, marks);
    }
    turn.step(DRAW, turn.at(), target.id(), target.at());
    Segment fresh = new Segment(turn.at(), target.at());
    return alongLine(turn, target, fresh);
  }

  private static boolean isInside(Turn turn) {
    return turn.outlines().around(turn.at()).isPresent();
  }

  private BugWalk alongLine(Turn turn, Target target, Segment way) {
    Ring.Spot hit = turn.entry(turn.at(), target.at(), Outlines.NO_SOLID).orElse(null);
    if (hit == null) {
      turn.step(ALONG, turn.drive(target.at()), target.id(), turn.at().distanceTo(target.at()));
      return new BugWalk(way, null, marks);
    }
    boolean there = turn.at().distanceTo(hit.at()) < SAME;
    if (!there) {
      turn.drive(hit.at());
    }
    // A target that keeps moving makes every frame a fresh hit on the same outline.
    boolean fresh = trip == null || !there;
    if (fresh) {
      turn.emit(turn.event(EventType.MET));
    }
    turn.step(HIT, hit.ring(), hit.at(), hit.at().distanceTo(target.at()));
    BugWalk next = new BugWalk(way, new Trip(hit, 0), fresh ? marked(hit.at(), true) : marks);
    return there ? next.alongOutline(turn, target, way, new Trip(hit, 0)) : next;
  }

  private BugWalk alongOutline(Turn turn, Target target, Segment way, Trip round) {
    double fromHit = round.hit().at().distanceTo(way.to());
    Point end = round.isOnLastSide() ? round.hit().at() : round.side().to();
    Point leave = leavePoint(turn, way, new Segment(turn.at(), end), fromHit).orElse(null);
    if (leave == null && round.isOnLastSide() && turn.at().equals(end)) {
      giveUp(turn, CIRCLED, target);
      return this;
    }
    turn.step(
        FOLLOW, turn.drive(leave == null ? end : leave), turn.at().distanceTo(way.to()), fromHit);
    if (leave != null && turn.at().equals(leave)) {
      turn.emit(turn.event(EventType.LEFT));
      turn.step(LEAVE, leave, leave.distanceTo(way.to()), fromHit);
      return new BugWalk(way, null, marked(leave, false));
    }
    return turn.at().equals(end) && !round.isOnLastSide()
        ? new BugWalk(way, new Trip(round.hit(), round.sides() + 1), marks)
        : this;
  }

  /**
   * A point of the way ahead that is on the line, nearer than the hit, and free toward the goal.
   */
  private static Optional<Point> leavePoint(
      Turn turn, Segment line, Segment ahead, double fromHit) {
    Coordinate crossing = Jts.segment(ahead).intersection(Jts.segment(line));
    return Stream.concat(Stream.ofNullable(crossing).map(Jts::point), Stream.of(ahead.to()))
        .filter(
            point -> line.distanceTo(point) < SAME && point.distanceTo(line.to()) < fromHit - SAME)
        .filter(
            point ->
                turn.entry(point, point.toward(line.to(), 100 * SAME), Outlines.NO_SOLID).isEmpty())
        .findFirst();
  }

  private static void giveUp(Turn turn, Line why, Target target) {
    turn.report(Status.UNREACHABLE);
    turn.step(why, target.id());
  }

  private List<Mark> marked(Point at, boolean hit) {
    return Stream.concat(
            marks.stream().skip(marks.size() < MARKS_KEPT ? 0 : 1), Stream.of(new Mark(at, hit)))
        .toList();
  }

  @Override
  public Arrival arrival() {
    return ARRIVAL;
  }
}
