package org.sightline.simulation;

import org.sightline.behaviour.Body;
import org.sightline.behaviour.Mind;
import org.sightline.behaviour.Minds;
import org.sightline.behaviour.Status;
import org.sightline.geometry.Headings;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;

/** A tank between two frames. */
public record TankState(Body body, Mind mind, Status status) {
  static TankState start(Tank tank, Scenario scenario) {
    return new TankState(
        new Body(tank.at(), Headings.normal(tank.heading())),
        Minds.of(tank.behaviour(), scenario),
        Status.ACTIVE);
  }
}
