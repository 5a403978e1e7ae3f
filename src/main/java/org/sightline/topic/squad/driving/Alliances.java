package org.sightline.topic.squad.driving;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.topic.squad.driving.Squad.Seat;
import org.sightline.topic.squad.driving.plan.Post;
import org.sightline.topic.squad.driving.plan.SquadPlan;

/**
 * Decides which tanks are planned together. They are those of one squad and, from the moment that
 * two squads are in each other's way, those of both. Two plans that ignore each other would wedge.
 */
final class Alliances {
  private final List<Seat> seats;

  /**
   * For each squad that has joined another, that other squad. The tanks with no squad's name are
   * one squad.
   */
  private final Map<Optional<String>, Optional<String>> joined = new HashMap<>();

  private Alliances(List<Seat> seats) {
    this.seats = seats;
  }

  /** Returns the groups, each in the scenario's order. */
  static Collection<List<Seat>> among(List<Seat> seats) {
    if (seats.stream()
        .allMatch(seat -> Objects.equals(seat.tank().squad(), seats.get(0).tank().squad()))) {
      return List.of(seats);
    }
    Alliances alliances = new Alliances(seats);
    alliances.joinThoseThatMeet();
    Map<Optional<String>, List<Seat>> groups = new LinkedHashMap<>();
    seats.forEach(
        seat ->
            groups.computeIfAbsent(alliances.leaderOf(seat), first -> new ArrayList<>()).add(seat));
    return groups.values();
  }

  private void joinThoseThatMeet() {
    Map<String, Seat> byId = new HashMap<>();
    seats.forEach(seat -> byId.put(seat.tank().id(), seat));
    Map<SquadPlan, Seat> firstHolders = new HashMap<>();
    for (Seat seat : seats) {
      if (seat.chaser().doing() instanceof Doing.Blocked block
          && block.frames() >= Replanning.PATIENCE) {
        join(seat, byId.get(block.by()));
      }
      SquadPlan plan = seat.chaser().plan();
      Seat first = plan == null ? null : firstHolders.putIfAbsent(plan, seat);
      join(seat, first);
      if (plan != null && first == null && isCutOff(plan)) {
        plan.briefing().standing().forEach(body -> join(seat, byId.get(body.id())));
      }
    }
  }

  private static boolean isCutOff(SquadPlan plan) {
    return plan.failure().isPresent()
        || plan.posts().stream().anyMatch(post -> post.kind() == Post.Kind.UNREACHABLE);
  }

  private void join(Seat one, @Nullable Seat other) {
    if (other != null && !leaderOf(one).equals(leaderOf(other))) {
      joined.put(leaderOf(one), leaderOf(other));
    }
  }

  /** Returns the one squad that stands for all those with which a tank's squad is joined. */
  private Optional<String> leaderOf(Seat seat) {
    Optional<String> squad = Optional.ofNullable(seat.tank().squad());
    while (joined.containsKey(squad)) {
      squad = Objects.requireNonNull(joined.get(squad));
    }
    return squad;
  }
}
