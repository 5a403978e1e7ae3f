package org.sightline.topic.crowd;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.steering.Crowd;
import org.sightline.algorithm.steering.Mover;
import org.sightline.algorithm.steering.orca.ReciprocalAvoidance.Constraint;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.overlay.AgentMarks;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.Arrival;
import org.sightline.trace.Step;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;

/** Draws the tanks' goals, and the bodies that the watched tank avoids or runs into. */
final class CrowdOverlay {
  private static final int MOST_GOALS = 200;

  private CrowdOverlay() {}

  static void goals(Sketch sketch, Scenario scenario, @Nullable Tank watched) {
    List<Tank> tanks = scenario.tanks();
    for (Tank tank : tanks.stream().filter(t -> t.goal().isPresent()).limit(MOST_GOALS).toList()) {
      Point goal = tank.goal().orElseThrow();
      boolean own = tank.equals(watched);
      Role role = own ? Roles.OWN_GOAL : CrowdRoles.GOAL_POINT;
      sketch.disc(role, goal, Math.max(Arrival.GAP, sketch.px(own ? 7 : 4)));
      if (own || tanks.size() <= 2) {
        String name = tanks.size() == 1 ? "goal" : "goal of " + tank.id();
        sketch.label(Roles.MINOR_NAME, goal, sketch.px(8), name, "goal");
      }
    }
  }

  /** Draws the watched tank's neighbours, contacts and forces, which lie above the bodies. */
  static void sketch(Sketch sketch, Moment moment) {
    if (moment.watched() < 0 || !Crowd.isIn(moment.scenario())) {
      return;
    }
    Point at = moment.tankState(moment.watched()).body().at();
    double radius = AgentMarks.drawnRadius(moment.tank().orElseThrow(), sketch.viewport().scale());
    if (moment.scenario().tanks().size() > 2) {
      sketch.disc(CrowdRoles.WATCHED, at, radius + sketch.px(3));
    }
    moment
        .step()
        .flatMap(step -> step.subject(Constraint.class))
        .ifPresent(
            constraint -> {
              Mover neighbour = constraint.neighbour();
              sketch.disc(
                  CrowdRoles.NEIGHBOUR_BODY, neighbour.at(), neighbour.radius() + sketch.px(3));
              sketch.line(
                  CrowdRoles.NEIGHBOUR_BODY,
                  at.toward(neighbour.at(), radius),
                  neighbour.at().toward(at, neighbour.radius()));
            });
    for (Step step : moment.stepsSoFar()) {
      step.subject(Crowd.Contact.class)
          .ifPresent(
              contact -> {
                sketch.disc(CrowdRoles.CONTACT, contact.otherAt(), contact.otherRadius());
                sketch.cross(
                    CrowdRoles.CONTACT,
                    contact.otherAt().toward(contact.stop(), contact.otherRadius()));
              });
    }
    ForceOverlay.sketch(sketch, moment, at);
  }
}
