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
  /** A member's place: its group, as an index into {@link #groups}, and its index there. */
  private record Membership(int group, int member) {}

  private final List<List<Squad.Seat>> groups;
  private final Map<Integer, Squad> squads = new HashMap<>();
  private final Map<String, Membership> memberships = new HashMap<>();
  private final List<Surroundings.Mate> tanks;

  private Squads(AgentContext context) {
    tanks = context.senses().tanks().toList();
    List<Squad.Seat> seats = new ArrayList<>();
    for (Surroundings.Mate mate : tanks) {
      if (mate.controller().chasing().orElse(null) instanceof Cooperating chaser) {
        Target target = targetOf(mate, chaser, context);
        if (target != null) {
          seats.add(new Squad.Seat(mate.tank(), mate.at(), chaser, target));
        }
      }
    }
    groups = List.copyOf(Alliances.among(seats));
    for (int group = 0; group < groups.size(); group++) {
      for (int member = 0; member < groups.get(group).size(); member++) {
        memberships.put(groups.get(group).get(member).tank().id(), new Membership(group, member));
      }
    }
  }

  static Squads of(AgentContext context) {
    return context.senses().shared(Squads.class, () -> new Squads(context));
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
    return Optional.ofNullable(memberships.get(tank.id()))
        .filter(own -> groups.get(own.group()).get(own.member()).chaser().equals(chaser))
        .map(Membership::member);
  }

  /** Returns a member's squad, which plans if it needs to when its first member asks. */
  Squad squadOf(AgentContext context) {
    int group = Objects.requireNonNull(memberships.get(context.tank().id())).group();
    return squads.computeIfAbsent(group, first -> new Squad(groups.get(group), tanks, context));
  }
}
