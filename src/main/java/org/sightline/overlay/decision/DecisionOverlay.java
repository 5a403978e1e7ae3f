package org.sightline.overlay.decision;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.behaviour.Body;
import org.sightline.behaviour.Controller;
import org.sightline.behaviour.decision.Deciding;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.simulation.TankState;
import org.sightline.vision.FieldOfView;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.decision.Activity;
import org.sightline.world.decision.Condition;
import org.sightline.world.decision.ConditionType;
import org.sightline.world.decision.Decider;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.State;
import org.sightline.world.decision.Tree;
import org.sightline.world.terrain.Obstacles;

/** What machines and trees mean on the map: cones, distances tested, goals and states. */
public final class DecisionOverlay {
  /** With more tanks than this, only the watched one's are drawn. */
  private static final int MOST_TANKS = 24;

  private DecisionOverlay() {}

  /** The tanks at a moment, with the watched one in its new state as soon as it has decided. */
  public static List<TankState> statesAt(Moment moment) {
    List<TankState> tanks = new ArrayList<>(moment.tankStates());
    if (moment.watched() >= 0 && tanks.get(moment.watched()).controller() instanceof Deciding) {
      Decision decision = Decision.soFar(moment);
      TankState now = tanks.get(moment.watched());
      if (decision.current() != decision.from()) {
        Controller decided =
            moment.frameRecord().after().tanks().get(moment.watched()).controller();
        tanks.set(
            moment.watched(),
            new TankState(
                now.body(), decided, now.status(), now.since(), now.effort(), now.motion()));
      }
    }
    return tanks;
  }

  /** The states are in the order of the scenario's tanks. */
  public static void sketch(
      Sketch sketch, Scenario scenario, Obstacles obstacles, List<TankState> tanks, int watched) {
    for (int i = 0; i < tanks.size(); i++) {
      if (tanks.get(i).controller() instanceof Deciding deciding
          && (tanks.size() <= MOST_TANKS || i == watched)) {
        Body body = tanks.get(i).body();
        Decider settings = deciding.settings();
        if (settings.looks()) {
          sketch.area(
              deciding.sees() ? Role.CHASING_CONE : Role.CONE,
              FieldOfView.of(
                  obstacles, body.at(), body.heading(), settings.cone(), settings.range()));
        }
        if (i == watched) {
          distances(sketch, deciding, body.at());
          goals(sketch, settings);
        }
        if (!deciding.currentName().isEmpty()) {
          sketch.label(
              Role.BADGE,
              body.at(),
              scenario.tanks().get(i).radius() + sketch.px(4),
              deciding.currentName());
        }
      }
    }
  }

  private static void distances(Sketch sketch, Deciding deciding, Point at) {
    List<Condition> tested =
        deciding.settings() instanceof Machine machine
            ? machine.states().get(deciding.current()).next().stream()
                .map(State.Transition::when)
                .toList()
            : deciding.settings().conditions();
    tested.stream()
        .flatMap(condition -> condition.andParts().stream())
        .filter(condition -> condition.type() == ConditionType.WITHIN)
        .distinct()
        .forEach(within -> sketch.disc(Role.WITHIN, at, within.amount()));
  }

  private static void goals(Sketch sketch, Decider settings) {
    if (settings instanceof Machine machine) {
      machine.states().forEach(state -> goal(sketch, state.id(), state.action()));
    } else if (settings instanceof Tree tree) {
      tree.outline().nodes().forEach(node -> goal(sketch, node.name(), node.action()));
    }
  }

  private static void goal(Sketch sketch, String name, @Nullable Activity action) {
    if (action instanceof Chase chase && chase.goal() != null) {
      sketch.disc(Role.OWN_GOAL, chase.goal(), sketch.px(7));
      sketch.label(Role.MINOR_NAME, chase.goal(), sketch.px(10), "goal of " + name);
    }
  }
}
