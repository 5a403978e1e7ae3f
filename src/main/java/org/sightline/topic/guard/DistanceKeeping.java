package org.sightline.topic.guard;

import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Arrival;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.ClearanceTest;
import org.sightline.simulation.behaviour.Target;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.world.behaviour.KeepDistance;

/**
 * {@code keep-distance}: faces the player, holds its distance, and fires.
 *
 * @param reloading the frames until the tank can fire again
 */
public record DistanceKeeping(KeepDistance settings, int reloading) implements Chaser {
  private static final Listing CODE = new Listing("keep-distance");
  private static final Arrival LOCK =
      new Arrival(
          CODE.step("turn toward the target", "It faces {0}, after a turn of {1~}°."),
          CODE.or(Arrival.NOBODY));
  private static final Line TURNING =
      CODE.or("Turn {1~}° toward {0}; it neither drives nor fires until it faces it.");
  private static final Line CLOSE_IN =
      CODE.step(
          "if too far: drive forwards",
          "{0} is {1~} px away, more than {2~}, so drive {3~} px forwards.");
  private static final Line BACK_OFF =
      CODE.step(
          "if too near: reverse",
          "{0} is {1~} px away, less than {2~}, so reverse {3~} px, still facing it.");
  private static final Line HOLD =
      CODE.step(
          "else, or if blocked: hold", "{0} is {1~} px away, which is the distance that it keeps.");
  private static final Line BLOCKED =
      CODE.or("{1} is {2~} px away, not {3~}, but {0} keeps it from moving.");
  private static final Line FIRE =
      CODE.step("if loaded: fire", "Fire a shell at where {0} is now. The next is ready in {1}.");

  @Override
  public Chaser chase(AgentContext context, Target target) {
    double angle = context.vehicle().angleTo(target.at());
    double by = Math.min(Math.abs(angle), context.vehicle().turnRate());
    context.face(context.heading() + Math.copySign(by, angle));
    boolean facing = by == Math.abs(angle);
    context.step(facing ? LOCK.arrived() : TURNING, target.id(), by);
    if (facing) {
      keep(context, target, target.isPlayer() ? settings.distance() : 0);
    }
    if (!facing || reloading > 0 || !target.isPlayer()) {
      return new DistanceKeeping(settings, Math.max(0, reloading - 1));
    }
    context.fire(settings.shellSpeed());
    context.step(FIRE, target.id(), Narration.count(settings.reload(), "frame"));
    return new DistanceKeeping(settings, settings.reload() - 1);
  }

  private static void keep(AgentContext context, Target target, double wanted) {
    double distance = context.at().distanceTo(target.at());
    double step = Math.min(Math.abs(distance - wanted), context.tank().speed());
    if (Math.abs(distance - wanted) < 1e-6) {
      context.step(HOLD, target.id(), distance);
      return;
    }
    ClearanceTest move =
        context.move(context.at().moved(context.heading(), Math.copySign(step, distance - wanted)));
    if (move.isClear()) {
      context.step(distance > wanted ? CLOSE_IN : BACK_OFF, target.id(), distance, wanted, step);
    } else {
      context.step(BLOCKED, move, target.id(), distance, wanted);
    }
  }

  @Override
  public Arrival arrival() {
    return LOCK;
  }

  @Override
  public boolean isEndless() {
    return true;
  }

  @Override
  public boolean closesIn() {
    return false;
  }
}
