package org.sightline.topic.decision;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.vision.FieldOfView;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Tags;
import org.sightline.simulation.Moment;
import org.sightline.simulation.TankState;
import org.sightline.simulation.behaviour.Body;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.topic.decision.controller.DecisionController;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.decision.Activity;
import org.sightline.world.decision.Condition;
import org.sightline.world.decision.ConditionType;
import org.sightline.world.decision.DecisionBehaviour;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.Outline;
import org.sightline.world.decision.State;
import org.sightline.world.decision.Tree;
import org.sightline.world.terrain.Obstacles;

/** What machines and trees mean on the map: cones, distances tested, goals and states. */
final class DecisionOverlay {
  /** With more tanks than this, only the watched tank's cone and state are drawn. */
  private static final int MOST_TANKS = 24;

  private DecisionOverlay() {}

  /** The tanks at a moment, with the watched one in its new state as soon as it has decided. */
  private static List<TankState> statesAt(Moment moment) {
    List<TankState> tanks = new ArrayList<>(moment.tankStates());
    if (moment.watched() >= 0
        && tanks.get(moment.watched()).controller() instanceof DecisionController) {
      DecisionProgress decision = DecisionProgress.soFar(moment);
      TankState now = tanks.get(moment.watched());
      if (decision.current() != decision.from()) {
        Controller decided =
            moment.frameRecord().after().tanks().get(moment.watched()).controller();
        tanks.set(
            moment.watched(),
            new TankState(
                now.body(),
                decided,
                now.status(),
                now.since(),
                now.effort(),
                now.motion(),
                now.target()));
      }
    }
    return tanks;
  }

  /**
   * Draws each deciding tank's cone and state. Before the run, the first tank stands for the
   * watched one.
   */
  static void sketch(Sketch sketch, Moment moment) {
    Scenario scenario = moment.scenario();
    Obstacles obstacles = moment.terrain().obstacles();
    List<TankState> tanks = statesAt(moment);
    int watched = Math.max(0, moment.watched());
    for (int i = 0; i < tanks.size(); i++) {
      if (tanks.get(i).controller() instanceof DecisionController machineOrTree
          && (tanks.size() <= MOST_TANKS || i == watched)) {
        Body body = tanks.get(i).body();
        DecisionBehaviour settings = machineOrTree.settings();
        if (settings.looks()) {
          sketch.area(
              machineOrTree.sees() ? Roles.CHASING_CONE : Roles.CONE,
              FieldOfView.of(
                  obstacles, body.at(), body.heading(), settings.cone(), settings.range()));
        }
        if (i == watched) {
          goals(sketch, settings);
        }
        if (!machineOrTree.currentName().isEmpty()) {
          sketch.label(
              Tags.NOTE,
              body.at(),
              scenario.tanks().get(i).radius() + sketch.px(4),
              machineOrTree.currentName());
        }
      }
    }
  }

  /**
   * Circles the distances that the watched tank tests in the frame shown, around where it stood. A
   * change of state waits for the next frame, so the circle is the one that the narration names.
   */
  static void distances(Sketch sketch, Moment moment) {
    if (!moment.scenario().tanks().isEmpty()) {
      TankState before = moment.frameRecord().before().tanks().get(Math.max(0, moment.watched()));
      if (moment.frame() > 0
          && before.controller() instanceof DecisionController machineOrTree
          && machineOrTree.settings() instanceof Tree tree) {
        circle(sketch, before, conditionsReached(tree.outline(), DecisionProgress.ofFrame(moment)));

      } else if (before.controller() instanceof DecisionController machineOrTree) {
        circle(sketch, before, conditionsAhead(machineOrTree));
      }
    }
  }

  private static void circle(Sketch sketch, TankState tank, List<Condition> tested) {
    withins(tested).forEach(reach -> sketch.disc(DecisionRoles.WITHIN, tank.body().at(), reach));
  }

  private static List<Condition> conditionsAhead(DecisionController machineOrTree) {
    return machineOrTree.settings() instanceof Machine machine
        ? machine.states().get(machineOrTree.current()).next().stream()
            .map(State.Transition::when)
            .toList()
        : machineOrTree.settings().conditions();
  }

  private static List<Condition> conditionsReached(Outline outline, DecisionProgress decision) {
    return IntStream.range(0, outline.nodes().size())
        .filter(decision::reached)
        .mapToObj(node -> outline.node(node).condition())
        .filter(Objects::nonNull)
        .toList();
  }

  private static List<Double> withins(List<Condition> conditions) {
    return conditions.stream()
        .flatMap(condition -> condition.andParts().stream())
        .filter(condition -> condition.type() == ConditionType.WITHIN)
        .map(Condition::amount)
        .distinct()
        .toList();
  }

  private static void goals(Sketch sketch, DecisionBehaviour settings) {
    if (settings instanceof Machine machine) {
      machine.states().forEach(state -> goal(sketch, state.id(), state.action()));
    } else if (settings instanceof Tree tree) {
      tree.outline().nodes().forEach(node -> goal(sketch, node.name(), node.action()));
    }
  }

  private static void goal(Sketch sketch, String name, @Nullable Activity action) {
    if (action instanceof Chase chase && chase.goal() != null) {
      sketch.disc(Roles.OWN_GOAL, chase.goal(), sketch.px(7));
      sketch.label(Roles.MINOR_NAME, chase.goal(), sketch.px(10), "goal of " + name);
    }
  }
}
