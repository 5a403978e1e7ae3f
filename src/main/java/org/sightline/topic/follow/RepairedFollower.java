package org.sightline.topic.follow;

import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.Status;
import org.sightline.simulation.behaviour.Steering;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.behaviour.FollowPath;
import org.sightline.world.setting.Settings;

/**
 * {@code follow-path} with its faults fixed: the path is ordered, so the tank knows which tile is
 * next and on which side to look for it.
 *
 * @param direction 1 along the order painted, -1 on the way back
 * @param found whether the sweep for the target is over
 */
public record RepairedFollower(
    FollowPath settings,
    FollowedPath followed,
    int target,
    int direction,
    boolean found,
    @Nullable ProbeSweep arc)
    implements Follower {
  private static final Listing CODE = new Listing("follow-path, repaired rules");
  private static final FollowedPath.Spawn SPAWN = FollowedPath.Spawn.in(CODE);
  private static final Line UNDER_WAY =
      CODE.step(
          "if the target is reached", "The target {0} is not reached: its centre is {1~} px away.");
  private static final Line NEXT =
      CODE.step(
          "  look for the next tile in order",
          "The tank is on the centre of {0}; the next tile of the path is {1}.");
  private static final Line LAP =
      CODE.or("{0} is the last tile of a loop, so the next is the first, {1}.");
  private static final Line GO_BACK =
      CODE.or("{0} is the end of the path, so it goes back the way it came, to {1}.");
  private static final Line AT_END = CODE.or(FollowedPath.ARRIVED);
  private static final Line ONLY_TILE =
      CODE.or("{0} is the path's only tile, so the tank stays on it.");
  public static final Line TOUCHED =
      CODE.text("while looking")
          .step(
              "  if the probe touches it: target it",
              "By the {1} test the probe touches {0}, so that is the target.");
  public static final Line ACROSS_GAP =
      CODE.step(
          "  else if facing it: target it anyway",
          "The tank faces {0}, though the {1} test finds no touch. It knows the order, so it drives"
              + " there anyway.");
  private static final Line SWEEP =
      CODE.step(
          "  else sweep toward its side",
          "The probe misses {0}, which lies to the {1}, so turn {2~}° {3}.");
  private static final Steering STEERING = Steering.in(CODE, "", "the target");

  public static RepairedFollower of(FollowPath settings, FollowedPath followed) {
    return new RepairedFollower(settings, followed, NO_TARGET, 1, true, null);
  }

  /**
   * The tank drives to its target, then picks the next tile, then looks for that until it is found.
   */
  @Override
  public Controller update(AgentContext context) {
    if (target == NO_TARGET) {
      FollowedPath.Start start = followed.start(context, SPAWN, settings);
      return new RepairedFollower(settings, start.path(), start.target(), 1, true, null)
          .update(context);
    }
    if (!found) {
      return look(context);
    }
    if (!context.vehicle().hasReached(centre(context))) {
      context.step(UNDER_WAY, tile(), context.at().distanceTo(centre(context)));
      STEERING.approach(context, centre(context), tile());
      return this;
    }
    if (followed.stopsAt(target, settings)) {
      context.report(Status.ARRIVED);
      context.step(AT_END, tile());
      return this;
    }
    if (followed.tiles().size() == 1) {
      context.step(ONLY_TILE, tile());
      return this;
    }
    return next(context).look(context);
  }

  private RepairedFollower next(AgentContext context) {
    int way = followed.at(target + direction).isPresent() ? direction : -direction;
    int index = Math.floorMod(target + way, followed.tiles().size());
    Line onward = index == target + way ? NEXT : LAP;
    context.step(way == direction ? onward : GO_BACK, tile(), followed.tiles().get(index));
    return new RepairedFollower(settings, followed, index, way, false, arc);
  }

  /** Sweeps the probe toward the target for one frame, and sets off as soon as it is found. */
  private RepairedFollower look(AgentContext context) {
    ProbeTest test = ProbeTest.of(context, settings, tile());
    double angle = context.vehicle().angleTo(centre(context));
    ProbeSweep swept = ProbeSweep.resumed(arc, context.vehicle().body());
    if (test.hit() || angle == 0) {
      FollowedPath.announce(context.log(), tile());
      context.step(
          test.hit() ? TOUCHED : ACROSS_GAP, test, Settings.spelling(settings.intersection()));
      STEERING.approach(context, centre(context), tile());
      return new RepairedFollower(settings, followed, target, direction, true, swept);
    }
    double by = Math.copySign(Math.min(Math.abs(angle), context.tank().turnRate()), angle);
    context.face(context.heading() + by);
    context.step(SWEEP, test, angle > 0 ? "right" : "left", Math.abs(by), Steering.sense(angle));
    return new RepairedFollower(settings, followed, target, direction, false, swept.widened(by));
  }

  private Cell tile() {
    return followed.tiles().get(target);
  }

  private Point centre(AgentContext context) {
    return context.scenario().centreOf(tile());
  }

  @Override
  public Listing listing() {
    return CODE;
  }
}
