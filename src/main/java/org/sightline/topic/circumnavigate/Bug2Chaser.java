package org.sightline.topic.circumnavigate;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Arrival;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.simulation.behaviour.Status;
import org.sightline.simulation.behaviour.Target;
import org.sightline.topic.circumnavigate.detour.WayOut;
import org.sightline.topic.circumnavigate.outline.MapOutlines;
import org.sightline.topic.circumnavigate.outline.ObstacleGroup;
import org.sightline.topic.circumnavigate.outline.Outlines;
import org.sightline.topic.circumnavigate.outline.Ring;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/**
 * {@code bug2}: drives along the line from start to goal and, where an outline is in the way,
 * follows it with the obstacle on its left until it meets that line nearer the goal.
 *
 * @param line the line from where the tank set out to the target; it is drawn again when the target
 *     has moved and the tank is on no outline
 * @param trip the tank's way round an outline, while it is on one
 * @param marks the latest hit and leave points, in turn
 */
public record Bug2Chaser(@Nullable Segment line, @Nullable Trip trip, List<Mark> marks)
    implements Chaser {
  private static final Listing CODE = new Listing("bug2");
  private static final Arrival ARRIVAL = Arrival.in(CODE);
  private static final Line DRAW =
      CODE.step("draw the line from start to goal", "The line runs from {0} to {1} at {2}.");
  private static final Line PUSHED =
      CODE.or("Other bodies have pushed it off the line, so it will draw a new one.");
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
          "  follow it, obstacle on the left",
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

  /** A way round a ring from a hit point, of which so many sides have been driven. */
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

  public static Bug2Chaser start() {
    return new Bug2Chaser(null, null, List.of());
  }

  @Override
  public Chaser chase(AgentContext context, Target target) {
    if (MapOutlines.of(context).around(target.at()).isPresent()
        && (trip != null || line == null || isInside(context))
        && context.senses().testRunTo(target).isClear()) {
      context.step(
          INTO,
          context.vehicle().drive(context.vehicle().arriving(context.at(), target)),
          target.id());
      return new Bug2Chaser(null, null, marks);
    }
    if (line != null && line.to().equals(target.at())) {
      return trip == null
          ? alongLine(context, target, line)
          : alongOutline(context, target, line, trip);
    }
    // A new line in every frame would undo the way round, so the tank keeps the old line.
    if (line != null
        && trip != null
        && !(trip.isOnLastSide() && context.at().equals(trip.hit().at()))) {
      return alongOutline(context, target, line, trip);
    }
    ObstacleGroup around = MapOutlines.of(context).around(context.at()).orElse(null);
    if (around != null) {
      WayOut.of(around, context.at(), point -> context.senses().testRunTo(point).isClear())
          .ifPresentOrElse(
              edge -> context.step(STEP_OUT, context.vehicle().drive(edge.at()), edge.at()),
              () -> giveUp(context, WEDGED, target));
      return new Bug2Chaser(null, null, marks);
    }
    context.step(DRAW, context.at(), target.id(), target.at());
    Segment fresh = new Segment(context.at(), target.at());
    return alongLine(context, target, fresh);
  }

  private static boolean isInside(AgentContext context) {
    return MapOutlines.of(context).around(context.at()).isPresent();
  }

  private Bug2Chaser alongLine(AgentContext context, Target target, Segment way) {
    Ring.Spot hit =
        MapOutlines.entry(context, context.at(), target.at(), Outlines.NO_GROUP).orElse(null);
    if (hit == null) {
      context.step(
          ALONG,
          context.vehicle().drive(target.at()),
          target.id(),
          context.at().distanceTo(target.at()));
      return new Bug2Chaser(way, null, marks);
    }
    if (context.vehicle().heedsBodies()
        && (way.distanceTo(context.at()) > SAME || isInside(context))) {
      // Other bodies have pushed the tank off the line, and a hit point must be on the line.
      context.step(PUSHED);
      return new Bug2Chaser(null, null, marks);
    }
    boolean there =
        context.at().distanceTo(hit.at()) < SAME || context.vehicle().hasReached(hit.at());
    if (!there) {
      context.vehicle().drive(hit.at());
    }
    // A tank that is back at its hit point, with a target that has moved, goes round again.
    boolean fresh = trip == null || !there;
    if (fresh) {
      context.log().emit(EventType.MET);
    }
    context.step(HIT, hit.ring(), hit.at(), hit.at().distanceTo(target.at()));
    Bug2Chaser next = new Bug2Chaser(way, new Trip(hit, 0), fresh ? marked(hit.at(), true) : marks);
    return there ? next.alongOutline(context, target, way, new Trip(hit, 0)) : next;
  }

  private Bug2Chaser alongOutline(AgentContext context, Target target, Segment way, Trip round) {
    double fromHit = round.hit().at().distanceTo(way.to());
    Point end = round.isOnLastSide() ? round.hit().at() : round.side().to();
    // Other bodies can push the tank off the side, or past the point where it should leave.
    Point start = round.sides() == 0 ? round.hit().at() : round.side().from();
    Segment ahead = new Segment(context.vehicle().heedsBodies() ? start : context.at(), end);
    Point leave = leavePoint(context, way, ahead, fromHit).orElse(null);
    if (leave == null && round.isOnLastSide() && context.at().equals(end)) {
      giveUp(context, CIRCLED, target);
      return this;
    }
    Point aim = leave == null ? end : leave;
    boolean cutOff =
        context.vehicle().heedsBodies()
            && !context.obstacles().isClear(context.at(), aim, context.radius());
    context.step(
        FOLLOW,
        context.vehicle().drive(cutOff ? ahead.nearestTo(context.at()) : aim),
        context.at().distanceTo(way.to()),
        fromHit);
    if (leave != null && context.vehicle().hasReached(leave)) {
      context.log().emit(EventType.LEFT);
      context.step(LEAVE, leave, leave.distanceTo(way.to()), fromHit);
      return new Bug2Chaser(way, null, marked(leave, false));
    }
    boolean pushedPast =
        context.vehicle().wasJostled()
            && leave == null
            && context.at().distanceTo(end) < 4 * context.radius()
            && context
                .obstacles()
                .isClear(
                    context.at(),
                    new Trip(round.hit(), round.sides() + 1).side().to(),
                    context.radius());
    return (context.vehicle().hasReached(end) || pushedPast) && !round.isOnLastSide()
        ? new Bug2Chaser(way, new Trip(round.hit(), round.sides() + 1), marks)
        : this;
  }

  /**
   * Returns a point of the way ahead that is on the line, is nearer to the goal than the hit point,
   * and is free toward the goal.
   */
  private static Optional<Point> leavePoint(
      AgentContext context, Segment line, Segment ahead, double fromHit) {
    Coordinate crossing = Jts.segment(ahead).intersection(Jts.segment(line));
    return Stream.concat(
            Optional.ofNullable(crossing).stream().map(Jts::point), Stream.of(ahead.to()))
        .filter(
            point -> line.distanceTo(point) < SAME && point.distanceTo(line.to()) < fromHit - SAME)
        .filter(
            point ->
                MapOutlines.entry(
                        context, point, point.toward(line.to(), 100 * SAME), Outlines.NO_GROUP)
                    .isEmpty())
        .findFirst();
  }

  private static void giveUp(AgentContext context, Line why, Target target) {
    context.report(Status.UNREACHABLE);
    context.step(why, target.id());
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

  @Override
  public Chaser afterMapChange() {
    return start();
  }
}
