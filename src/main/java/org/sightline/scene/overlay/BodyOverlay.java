package org.sightline.scene.overlay;

import java.util.List;
import java.util.stream.IntStream;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.art.Livery;
import org.sightline.scene.art.TrackMarks;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.Body;
import org.sightline.world.Agent;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;

/** The trails and bodies of a moment's tanks and players. */
public final class BodyOverlay {
  private BodyOverlay() {}

  public static void trails(Sketch sketch, Moment moment) {
    Scenario scenario = moment.scenario();
    moment
        .trails()
        .forEach(
            (tank, trail) -> {
              if (trail.stream().anyMatch(point -> !point.equals(trail.get(0)))) {
                sketch.polyline(AgentOverlay.trailRole(colourOf(scenario, tank)), trail);
              }
              TrackMarks.sketch(
                  sketch,
                  trail,
                  AgentMarks.drawnRadius(scenario.tanks().get(tank), sketch.viewport().scale()),
                  moment.trails().size());
            });
  }

  /** Draws each agent, and a ring where it started once it has left. */
  public static void bodies(Sketch sketch, Moment moment) {
    List<Agent> agents = moment.scenario().agents();
    List<Body> bodies = moment.bodies();
    List<Integer> elsewhere = inOtherPanes(sketch, moment.scenario());
    for (int i : AgentOverlay.singledOut(moment, agents)) {
      if (!elsewhere.contains(i) && !bodies.get(i).at().equals(agents.get(i).at())) {
        sketch.disc(Roles.START, agents.get(i).at(), AgentOverlay.radiusOf(sketch, agents.get(i)));
      }
    }
    for (int i = 0; i < agents.size(); i++) {
      if (elsewhere.contains(i)) {
        continue;
      }
      Body body = bodies.get(i);
      if (agents.get(i) instanceof Tank tank) {
        int colour = colourOf(moment.scenario(), i - moment.scenario().players().size());
        AgentMarks.tank(sketch, tank, Livery.ofLane(colour), body.at(), body.heading());
      } else {
        AgentMarks.player(sketch, agents.get(i), body.at(), body.heading());
      }
    }
  }

  /** A tank has the colour of its name, which in a comparison is the title of its pane. */
  private static int colourOf(Scenario scenario, int tank) {
    return scenario.compare() ? tank : AgentOverlay.colourOf(scenario, tank);
  }

  /** In a comparison, each compared tank is drawn in its own pane alone. */
  private static List<Integer> inOtherPanes(Sketch sketch, Scenario scenario) {
    List<Integer> compared = scenario.compared();
    return IntStream.range(0, compared.size())
        .filter(pane -> pane != sketch.pane())
        .mapToObj(pane -> scenario.players().size() + compared.get(pane))
        .toList();
  }
}
