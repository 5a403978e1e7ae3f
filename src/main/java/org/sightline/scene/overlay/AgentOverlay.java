package org.sightline.scene.overlay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.algorithm.steering.Crowd;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Subject;
import org.sightline.scene.Tags;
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

  /**
   * Names the agents, except in a comparison, where each pane's title names its tank. While the
   * {@code working} of a step needs the room, there are no names, and its numbers show through the
   * bodies.
   */
  public static void names(Sketch sketch, Moment moment, boolean working) {
    Scenario scenario = moment.scenario();
    List<Subject> drawn = bodiesInView(sketch, moment);
    drawn.forEach(sketch.labels()::keepOff);
    // In the middle of a frame, the narration may name the numbers under the watched tank.
    Optional<Point> narrated =
        Optional.of(moment)
            .filter(any -> moment.watched() >= 0 && !moment.isFrameEnd())
            .map(any -> moment.tankState(moment.watched()).body().at());
    sketch.uncoverNumbers(drawn, body -> working || narrated.equals(Optional.of(body.centre())));
    if (working || scenario.compare()) {
      return;
    }
    List<Agent> agents = scenario.agents();
    List<Body> bodies = moment.bodies();
    for (int i : singledOut(moment, agents)) {
      int tank = i - scenario.players().size();
      sketch.label(
          tank < 0 || scenario.tanks().size() == 1
              ? Roles.NAME
              : Tags.ofLane(colourOf(scenario, tank)),
          bodies.get(i).at(),
          radiusOf(sketch, agents.get(i)) + sketch.px(3),
          agents.get(i).id());
    }
  }

  private static List<Subject> bodiesInView(Sketch sketch, Moment moment) {
    List<Agent> agents = moment.scenario().agents();
    List<Body> bodies = moment.bodies();
    List<Integer> compared = moment.scenario().compared();
    int players = moment.scenario().players().size();
    List<Subject> drawn = new ArrayList<>();
    for (int i = 0; i < agents.size(); i++) {
      int pane = compared.indexOf(i - players);
      Subject body = Subject.body(bodies.get(i).at(), radiusOf(sketch, agents.get(i)));
      if ((pane < 0 || pane == sketch.pane())
          && sketch.viewport().visible().grown(body.radius()).contains(body.centre())) {
        drawn.add(body);
      }
    }
    return drawn;
  }

  /** Draws the shells in flight and says how a game has ended. */
  public static void game(Sketch sketch, Moment moment) {
    World world = moment.frameRecord().after();
    world
        .shells()
        .forEach(shell -> sketch.disc(Roles.SHELL, shell.at(), Math.max(3.5, sketch.px(4.5))));
    WinCondition.ending(world)
        .filter(ending -> moment.isFrameEnd())
        .ifPresent(
            ending ->
                sketch
                    .labels()
                    .addBanner(
                        WinCondition.isWon(moment.scenario(), ending) ? Roles.WON : Roles.FAULT,
                        WinCondition.verdict(moment.scenario(), ending),
                        22));
  }

  /**
   * Returns the indexes of the agents that get a name and a ring: all of a few, or else the watched
   * one.
   */
  static List<Integer> singledOut(Moment moment, List<Agent> agents) {
    if (namesAll(moment.scenario())) {
      return IntStream.range(0, agents.size()).boxed().toList();
    }
    return moment.watched() < 0
        ? List.of()
        : List.of(moment.scenario().players().size() + moment.watched());
  }

  /** Whether there are few enough agents for each to be named. */
  public static boolean namesAll(Scenario scenario) {
    return scenario.players().size() + scenario.tanks().size()
        <= (Crowd.isIn(scenario) ? MOST_NAMES_IN_A_CROWD : MOST_NAMES);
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
