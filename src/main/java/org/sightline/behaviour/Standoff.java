package org.sightline.behaviour;

import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.world.KeepDistance;

/**
 * {@code keep-distance}: faces the player, holds its distance, and fires.
 *
 * @param reloading the frames until it can fire again
 */
public record Standoff(KeepDistance settings, int reloading) implements Chaser {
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
  public Chaser chase(Turn turn, Target target) {
    double angle = Steering.angleTo(turn, target.at());
    double by = Math.min(Math.abs(angle), turn.tank().turnRate());
    turn.face(turn.heading() + Math.copySign(by, angle));
    boolean facing = by == Math.abs(angle);
    turn.step(facing ? LOCK.arrived() : TURNING, target.id(), by);
    if (facing) {
      keep(turn, target, target.isPlayer() ? settings.distance() : 0);
    }
    if (!facing || reloading > 0 || !target.isPlayer()) {
      return new Standoff(settings, Math.max(0, reloading - 1));
    }
    turn.fire(settings.shellSpeed());
    turn.step(FIRE, target.id(), Narration.count(settings.reload(), "frame"));
    return new Standoff(settings, settings.reload() - 1);
  }

  private static void keep(Turn turn, Target target, double wanted) {
    double distance = turn.at().distanceTo(target.at());
    double step = Math.min(Math.abs(distance - wanted), turn.tank().speed());
    if (Math.abs(distance - wanted) < 1e-6) {
      turn.step(HOLD, target.id(), distance);
      return;
    }
    Run move = turn.move(turn.at().moved(turn.heading(), Math.copySign(step, distance - wanted)));
    if (move.isClear()) {
      turn.step(distance > wanted ? CLOSE_IN : BACK_OFF, target.id(), distance, wanted, step);
    } else {
      turn.step(BLOCKED, move, target.id(), distance, wanted);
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
}
