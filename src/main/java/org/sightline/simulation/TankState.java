package org.sightline.simulation;

import java.util.Optional;
import org.sightline.behaviour.Body;
import org.sightline.behaviour.Effort;
import org.sightline.behaviour.GuardState;
import org.sightline.behaviour.Guarding;
import org.sightline.behaviour.Mind;
import org.sightline.behaviour.Minds;
import org.sightline.behaviour.Status;
import org.sightline.behaviour.Turn;
import org.sightline.geometry.Headings;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;

/**
 * A tank between two frames.
 *
 * @param since the frame in which its status last changed
 */
public record TankState(Body body, Mind mind, Status status, int since, Effort effort) {
  static TankState start(Tank tank, Scenario scenario) {
    return new TankState(
        new Body(tank.at(), Headings.normal(tank.heading())),
        Minds.of(tank.behaviour(), scenario, tank.id()),
        Status.ACTIVE,
        0,
        Effort.NONE);
  }

  public Optional<GuardState> guardState() {
    return mind instanceof Guarding guard ? Optional.of(guard.state()) : Optional.empty();
  }

  /** After a turn. One that changed nothing is not charged for, or no run would ever be over. */
  TankState after(Turn turn, Mind next, int frame) {
    if (turn.body().equals(body) && turn.status() == status && next.equals(mind)) {
      return this;
    }
    return new TankState(
        turn.body(),
        next,
        turn.status(),
        turn.status() == status ? since : frame,
        effort.plus(turn.effort()));
  }
}
