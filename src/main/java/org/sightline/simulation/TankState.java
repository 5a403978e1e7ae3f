package org.sightline.simulation;

import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Body;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.Controllers;
import org.sightline.simulation.behaviour.Effort;
import org.sightline.simulation.behaviour.Status;
import org.sightline.simulation.crowd.Motion;
import org.sightline.world.Tank;

/**
 * A tank between two frames.
 *
 * @param since the frame in which its status last changed
 * @param target the point that the tank last tried to reach, or null if it tried to reach none
 */
public record TankState(
    Body body,
    Controller controller,
    Status status,
    int since,
    Effort effort,
    Motion motion,
    @Nullable Point target) {
  static TankState start(Tank tank, Controllers.Spawn spawn) {
    return new TankState(
        new Body(tank.at(), Headings.normal(tank.heading())),
        spawn.controller(tank.behaviour()),
        Status.ACTIVE,
        0,
        Effort.NONE,
        Motion.NONE,
        null);
  }

  TankState afterMapChange() {
    return new TankState(
        body, controller.afterMapChange(), status, since, effort, motion.afterMapChange(), target);
  }

  /**
   * Returns the tank after an update. An update that changed nothing adds no effort, or no run
   * would ever be over.
   */
  TankState after(AgentContext context, Controller updated, Motion now) {
    Controller next = context.vehicle().wasPushedOffCourse() ? updated.afterMapChange() : updated;
    if (now.equals(motion)
        && context.vehicle().body().equals(body)
        && context.log().status() == status
        && next.equals(controller)) {
      return this;
    }
    return new TankState(
        context.vehicle().body(),
        next,
        context.log().status(),
        context.log().status() == status ? since : context.frame(),
        effort.plus(context.effort()),
        now,
        context.vehicle().target());
  }
}
