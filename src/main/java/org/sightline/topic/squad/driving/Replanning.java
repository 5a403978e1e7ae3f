package org.sightline.topic.squad.driving;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.steering.Mover;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Arrival;
import org.sightline.simulation.behaviour.Surroundings;
import org.sightline.simulation.behaviour.Target;
import org.sightline.topic.squad.driving.Squad.Seat;
import org.sightline.topic.squad.driving.plan.Briefing;
import org.sightline.topic.squad.driving.plan.Briefing.Member;
import org.sightline.topic.squad.driving.plan.Disc;
import org.sightline.topic.squad.driving.plan.Post;
import org.sightline.topic.squad.driving.plan.SquadPlan;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Stand;

/**
 * Decides whether a squad must plan in this frame, and which bodies the plan must then go round.
 */
final class Replanning {
  /**
   * A tank waits so many frames for a body that is not in the plan, before the squad plans round
   * that body.
   */
  static final int PATIENCE = 30;

  /** A tank that is closing in waits this long for a body to leave its goal. */
  static final int MOST_PATIENCE = 150;

  private final List<Seat> seats;
  private final Set<String> memberIds;
  private final List<Surroundings.Mate> tanks;
  private final AgentContext context;
  private final Scenario scenario;

  Replanning(
      List<Seat> seats,
      Set<String> memberIds,
      List<Surroundings.Mate> tanks,
      AgentContext context) {
    this.seats = seats;
    this.memberIds = memberIds;
    this.tanks = tanks;
    this.context = context;
    scenario = context.scenario();
  }

  /** Returns what to plan, or nothing if the squad's plan still holds. */
  Optional<Briefing> briefing() {
    SquadPlan last =
        seats.stream()
            .flatMap(seat -> Optional.ofNullable(seat.chaser().plan()).stream())
            .max(Comparator.comparingInt(SquadPlan::frame))
            .orElse(null);
    Optional<String> why =
        last == null
            ? Optional.of("The squad has no plan yet.")
            : changeOfMembers(last)
                .or(this::changeOfMap)
                .or(() -> changeOfTargets(last))
                .or(() -> bodyInTheWay(last))
                .or(() -> anotherChance(last));
    return why.map(
        reason ->
            new Briefing(
                context.frame(),
                reason,
                seats.get(0).chaser().settings(),
                seats.stream().map(Replanning::member).toList(),
                standing(last),
                last == null ? null : last.lattice().origin()));
  }

  private static Member member(Seat seat) {
    Point aim = seat.chaser().doing() instanceof Doing.Driving driving ? driving.aim() : seat.at();
    return new Member(seat.tank(), seat.at(), aim, seat.target(), seat.targetMoves());
  }

  private Optional<String> changeOfMembers(SquadPlan last) {
    for (Seat seat : seats) {
      if (!last.equals(seat.chaser().plan())) {
        return Optional.of(
            seat.chaser().plan() == null
                ? seat.tank().id() + " has joined the squad, or has a new task."
                : "The squads of "
                    + last.name(0)
                    + " and "
                    + seat.tank().id()
                    + " are in each other's way, so they plan together from now on.");
      }
    }
    return last.size() == seats.size()
        ? Optional.empty()
        : last.briefing().members().stream()
            .filter(member -> !memberIds.contains(member.id()))
            .findFirst()
            .map(member -> member.id() + " no longer cooperates.");
  }

  private Optional<String> changeOfMap() {
    return seats.stream().anyMatch(seat -> seat.chaser().mapChanged())
        ? Optional.of("A door has opened or shut.")
        : Optional.empty();
  }

  private Optional<String> changeOfTargets(SquadPlan last) {
    for (int member = 0; member < seats.size(); member++) {
      Seat seat = seats.get(member);
      Member then = last.briefing().members().get(member);
      Target planned = then.target();
      Target now = seat.target();
      if (!isSame(planned, now, scenario)) {
        return Optional.of(
            now.isPlayer() && now.id().equals(planned.id())
                ? now.id() + " has moved to " + scenario.cellAt(now.at()) + "."
                : seat.tank().id() + " has a new target.");
      }
      // The plan was made for a player on the move, or whose body covered other cells.
      if (!seat.targetMoves()
          && (then.targetMoves() || now.at().distanceTo(planned.at()) > Arrival.GAP)) {
        return Optional.of(now.id() + " has stopped in " + scenario.cellAt(now.at()) + ".");
      }
    }
    return Optional.empty();
  }

  /** Whether a target is the same goal, or the same player in the same cell. */
  static boolean isSame(Target planned, Target now, Scenario scenario) {
    return now.isPlayer()
        ? now.id().equals(planned.id())
            && scenario.cellAt(now.at()).equals(scenario.cellAt(planned.at()))
        : now.equals(planned);
  }

  private Optional<String> bodyInTheWay(SquadPlan last) {
    Map<Doing.Blocked, String> overdue = new LinkedHashMap<>();
    for (Seat seat : seats) {
      if (seat.chaser().doing() instanceof Doing.Blocked block
          && block.frames() >= PATIENCE
          && !memberIds.contains(block.by())) {
        overdue.putIfAbsent(block, seat.tank().id());
      }
    }
    if (overdue.isEmpty()) {
      return Optional.empty();
    }
    Set<String> plannedRound = stillWherePlanned(last);

    return overdue.keySet().stream()
        .filter(block -> !plannedRound.contains(block.by()))
        .findFirst()
        .map(
            block ->
                block.by()
                    + " is not in the plan, and stands in the way of "
                    + overdue.get(block)
                    + ".");
  }

  /**
   * Returns the ids of the bodies that a plan went round where they are now. Another plan would do
   * no better for them.
   */
  private Set<String> stillWherePlanned(SquadPlan plan) {
    Set<Disc> known = new HashSet<>(plan.briefing().outsiders());
    return bodies().stream().filter(known::contains).map(Disc::id).collect(Collectors.toSet());
  }

  /**
   * A plan that leaves some member short of its target is tried again once what held the member
   * back has moved.
   */
  private Optional<String> anotherChance(SquadPlan last) {
    if (last.failure().isEmpty() && last.posts().stream().allMatch(Post::closesIn)) {
      return Optional.empty();
    }
    Map<String, Point> stood = new HashMap<>();
    last.briefing().standing().forEach(body -> stood.put(body.id(), body.at()));
    List<Disc> bodies = stood.isEmpty() ? List.of() : bodies();
    for (int agent = 0; agent < bodies.size(); agent++) {
      Disc body = bodies.get(agent);
      double moved = body.at().distanceTo(stood.getOrDefault(body.id(), body.at()));
      // A squad that came back at the first pixel could block the body again, and so for ever.
      if (moved >= last.lattice().pitch() || (moved > 0 && hasStopped(agent))) {
        return Optional.of(body.id() + " has moved, which may have opened a way.");
      }
    }
    return roomForTheStranded(last);
  }

  private Optional<String> roomForTheStranded(SquadPlan last) {
    boolean haveMoved = false;
    Optional<String> stranded = Optional.empty();
    for (int member = 0; member < seats.size(); member++) {
      Seat seat = seats.get(member);
      if (seat.chaser().movesDone() < last.movesOf(member).size()) {
        return Optional.empty();
      }
      haveMoved |= seat.chaser().movesDone() > 0;
      if (last.posts().get(member).cell() == null && seat.tank().speed() > 0) {
        stranded =
            Optional.of(
                "The other tanks have moved, so " + seat.tank().id() + " may have room now.");
      }
    }
    return haveMoved ? stranded : Optional.empty();
  }

  /** Returns every body as the tanks' turns begin, in the order of the scenario's agents. */
  private List<Disc> bodies() {
    List<Disc> bodies = new ArrayList<>();
    for (Player player : scenario.players()) {
      bodies.add(
          new Disc(
              player.id(),
              context.senses().player(player.id()).orElseThrow().at(),
              player.radius()));
    }
    tanks.forEach(mate -> bodies.add(new Disc(mate.tank().id(), mate.at(), mate.tank().radius())));
    return bodies;
  }

  /**
   * Returns the bodies that the plan must go round. Without {@code collide} a tank passes through
   * others, so then they are only the tanks that have paused in cooperating, such as a guard that
   * looks around.
   */
  private List<Disc> standing(@Nullable SquadPlan last) {
    Set<String> inPlan = new HashSet<>(memberIds);
    Set<String> still = new HashSet<>();
    for (Seat seat : seats) {
      if (seat.target().isPlayer()) {
        inPlan.add(seat.target().id());
      }
      if (seat.chaser().doing() instanceof Doing.Blocked block) {
        still.add(block.by());
      }
    }
    tanks.stream().filter(this::hasPaused).forEach(mate -> still.add(mate.tank().id()));
    Set<Disc> known = new HashSet<>(last == null ? List.of() : last.briefing().standing());
    List<Disc> bodies = bodies();
    List<Disc> standing = new ArrayList<>();
    for (int index = 0; index < bodies.size(); index++) {
      Disc body = bodies.get(index);
      if (!inPlan.contains(body.id())
          && (still.contains(body.id())
              || known.contains(body)
              || (scenario.collide() && isAtRest(index)))) {
        standing.add(body);
      }
    }
    return standing;
  }

  /** In the first frame no tank has had a target yet. */
  private boolean hasPaused(Surroundings.Mate mate) {
    return context.frame() > 1
        && Cooperating.in(mate.controller()).filter(chaser -> chaser.target() == null).isPresent();
  }

  private boolean hasStopped(int agent) {
    if (!scenario.collide()) {
      return true;
    }
    Mover body = context.vehicle().traffic().crowd().get(agent);
    return body.velocity().equals(Point.ZERO) && !body.stage().isUnderWay();
  }

  private boolean isAtRest(int agent) {
    Mover body = context.vehicle().traffic().crowd().get(agent);
    return body.stage().isAtRest()
        || (body.agent() instanceof Tank tank
            && (tank.speed() == 0 || tank.behaviour() instanceof Stand));
  }
}
