package org.sightline.scene.overlay;

import java.util.List;
import java.util.stream.IntStream;
import org.sightline.algorithm.steering.Crowd;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.simulation.WinCondition;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.Body;
import org.sightline.world.Agent;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Ruled;
import org.sightline.world.behaviour.Rules;

/** The names of a moment's tanks and players, and the game between them. */
public final class AgentOverlay {
  /** More names than this would hide the map. */
  private static final int MOST_NAMES = 24;

  private static final int MOST_NAMES_IN_A_CROWD = 6;

  private static final List<Role> TRAILS =
      List.of(
          Roles.TRAIL,
          Roles.SECOND_TRAIL,
          Roles.THIRD_TRAIL,
          Roles.FOURTH_TRAIL,
          Roles.FIFTH_TRAIL);

  /** Where there are several tanks, a name has the colour of its tank's trail. */
  private static final List<Role> NAMES =
      List.of(
          Roles.FIRST_NAME,
          Roles.SECOND_NAME,
          Roles.THIRD_NAME,
          Roles.FOURTH_NAME,
          Roles.FIFTH_NAME);

  private AgentOverlay() {}

  /** Returns the role for the name of the lane with this number. */
  public static Role nameRole(int lane) {
    return NAMES.get(lane % NAMES.size());
  }

  /** Returns the role for the trail of the lane with this number. */
  public static Role trailRole(int lane) {
    return TRAILS.get(lane % TRAILS.size());
  }

  /** Names the agents, except in a comparison, where each pane's title names its tank. */
  public static void names(Sketch sketch, Moment moment) {
    Scenario scenario = moment.scenario();
    if (scenario.compare()) {
      return;
    }
    List<Agent> agents = scenario.agents();
    List<Body> bodies = moment.bodies();
    for (int i : singledOut(moment, agents)) {
      double radius = radiusOf(sketch, agents.get(i));
      int tank = i - scenario.players().size();
      sketch.keepLabelsOff(bodies.get(i).at(), radius);
      sketch.label(
          tank < 0 || scenario.tanks().size() == 1
              ? Roles.NAME
              : nameRole(colourOf(scenario, tank)),
          bodies.get(i).at(),
          radius + sketch.px(3),
          agents.get(i).id());
    }
  }

  /** Draws the shells in flight and, across the view, how a game has ended. */
  public static void game(Sketch sketch, Moment moment) {
    World world = moment.frameRecord().after();
    world
        .shells()
        .forEach(shell -> sketch.disc(Roles.SHELL, shell.at(), Math.max(3.5, sketch.px(4.5))));
    WinCondition.ending(world)
        .filter(ending -> moment.isFrameEnd())
        .ifPresent(
            ending ->
                sketch.text(
                    WinCondition.isWon(moment.scenario(), ending) ? Roles.WON : Roles.FAULT,
                    sketch.viewport().visible().centre(),
                    WinCondition.verdict(moment.scenario(), ending),
                    sketch.px(24),
                    true));
  }

  /**
   * Returns the indexes of the agents that get a name and a ring: all of a few, or else the watched
   * one.
   */
  static List<Integer> singledOut(Moment moment, List<Agent> agents) {
    if (agents.size() <= (Crowd.isIn(moment.scenario()) ? MOST_NAMES_IN_A_CROWD : MOST_NAMES)) {
      return IntStream.range(0, agents.size()).boxed().toList();
    }
    return moment.watched() < 0
        ? List.of()
        : List.of(moment.scenario().players().size() + moment.watched());
  }

  static double radiusOf(Sketch sketch, Agent agent) {
    return AgentMarks.drawnRadius(agent, sketch.viewport().scale());
  }

  /**
   * The second colour is that of a hull under the original rules, so of two twins the original has
   * it.
   */
  static int colourOf(Scenario scenario, int tank) {
    boolean swapped =
        scenario.tanks().size() == 2
            && scenario.tanks().get(0).behaviour() instanceof Ruled first
            && first.rules() == Rules.ORIGINAL;
    return swapped ? 1 - tank : tank;
  }
}
