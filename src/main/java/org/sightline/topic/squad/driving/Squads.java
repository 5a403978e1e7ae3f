package org.sightline.topic.squad.driving;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Surroundings;
import org.sightline.simulation.behaviour.Target;
import org.sightline.world.Tank;
import org.sightline.world.squad.Cooperate;

/** The squads of one frame. They are gathered once, by the first tank that cooperates in it. */
final class Squads {
  /** The tanks with no squad's name are one squad. */
  private final Map<Optional<String>, List<Squad.Seat>> seats = new HashMap<>();

  private final Map<Optional<String>, Squad> squads = new HashMap<>();
  private final Map<String, Integer> indexes = new HashMap<>();
  private final List<Surroundings.Mate> tanks;

  private Squads(AgentContext context) {
    tanks = context.senses().tanks().toList();
    for (int index = 0; index < tanks.size(); index++) {
      Surroundings.Mate mate = tanks.get(index);
      if (mate.controller().chasing().orElse(null) instanceof Cooperating chaser) {
        Target target = targetOf(mate, chaser, context);
        if (target != null) {
          List<Squad.Seat> own =
              seats.computeIfAbsent(nameOf(mate.tank()), first -> new ArrayList<>());
          indexes.put(mate.tank().id(), own.size());
          own.add(new Squad.Seat(index, mate.tank(), mate.at(), chaser, target));
        }
      }
    }
  }

  static Squads of(AgentContext context) {
    return context.senses().shared(Squads.class, () -> new Squads(context));
  }

  private static Optional<String> nameOf(Tank tank) {
    return Optional.ofNullable(tank.squad());
  }

  /**
   * Returns what a tank went after in the last frame, with a player where it is now. In the first
   * frame, a tank that only cooperates has the target that its settings name.
   */
  private static @Nullable Target targetOf(
      Surroundings.Mate mate, Cooperating chaser, AgentContext context) {
    Target last = chaser.target();
    if (last != null) {
      return last.isPlayer() ? context.senses().player(last.id()).orElseThrow() : last;
    }
    if (context.frame() > 1 || !(mate.tank().behaviour() instanceof Cooperate settings)) {
      return null;
    }
    if (settings.goal() != null) {
      return Target.goal(settings.goal(), mate.tank().radius());
    }
    return context.scenario().players().stream()
        .filter(player -> settings.target() == null || settings.target().equals(player.id()))
        .flatMap(player -> context.senses().player(player.id()).stream())
        .min(Comparator.comparingDouble(player -> player.at().distanceTo(mate.at())))
        .orElse(null);
  }

  /**
   * Returns a tank's index in its squad, unless it has only now begun to cooperate with this
   * chaser.
   */
  Optional<Integer> memberIndex(Tank tank, Cooperating chaser) {
    return Optional.ofNullable(indexes.get(tank.id()))
        .filter(member -> seatsOf(tank).get(member).chaser().equals(chaser));
  }

  /** Returns a member's squad, which plans if it needs to when its first member asks. */
  Squad squadOf(AgentContext context) {
    Tank tank = context.tank();
    return squads.computeIfAbsent(nameOf(tank), first -> new Squad(seatsOf(tank), tanks, context));
  }

  private List<Squad.Seat> seatsOf(Tank tank) {
    return Objects.requireNonNull(seats.get(nameOf(tank)));
  }
}
