package org.sightline.topic.squad.driving;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Surroundings;
import org.sightline.simulation.behaviour.Target;
import org.sightline.topic.squad.driving.plan.Bodies;
import org.sightline.topic.squad.driving.plan.Briefing;
import org.sightline.topic.squad.driving.plan.Disc;
import org.sightline.topic.squad.driving.plan.PlanCache;
import org.sightline.topic.squad.driving.plan.Post;
import org.sightline.topic.squad.driving.plan.Schedule;
import org.sightline.topic.squad.driving.plan.SquadPlan;
import org.sightline.world.Tank;

/** One squad during one frame: its plan, and how far each member has got with it. */
final class Squad {
  /** A member as the frame begins. */
  record Seat(Tank tank, Point at, Cooperating chaser, Target target) {
    boolean targetMoves() {
      return chaser.target() != null && !target.equals(chaser.target());
    }
  }

  private final List<Seat> seats;
  private final SquadPlan plan;
  private final boolean hasJustPlanned;
  private final boolean hasPursuer;
  private final List<Disc> discs;
  private final Map<String, Integer> byId = new HashMap<>();

  /** The members' bodies are sorted by place only if some tank leaves the plan's cells. */
  private @Nullable Bodies bodies;

  Squad(List<Seat> seats, List<Surroundings.Mate> tanks, AgentContext context) {
    this.seats = seats;
    discs = new ArrayList<>(seats.size());
    for (Seat seat : seats) {
      byId.put(seat.tank().id(), discs.size());
      discs.add(new Disc(seat.tank().id(), seat.at(), seat.tank().radius()));
    }
    Optional<Briefing> briefing = new Replanning(seats, byId.keySet(), tanks, context).briefing();
    hasJustPlanned = briefing.isPresent();
    plan =
        briefing
            .map(task -> PlanCache.of(context).plan(task, context.planner().map().terrain()))
            .orElseGet(() -> Objects.requireNonNull(seats.get(0).chaser().plan()));
    hasPursuer = plan.posts().stream().anyMatch(Post::pursues);
  }

  SquadPlan plan() {
    return plan;
  }

  /** Whether some member may stand in cells that the plan gives to others. */
  boolean hasPursuer() {
    return hasPursuer;
  }

  boolean hasJustPlanned() {
    return hasJustPlanned;
  }

  /** Returns how many of its moves a member had ended as the frame began. */
  int movesDone(int member) {
    return hasJustPlanned ? 0 : seats.get(member).chaser().movesDone();
  }

  boolean isOver(Schedule.Use use) {
    return movesDone(use.member()) > use.move();
  }

  boolean has(String id) {
    return byId.containsKey(id);
  }

  /** Whether a body is that of a member that may yet move on. */
  boolean isUnderWay(String id) {
    Integer member = byId.get(id);
    if (member == null) {
      return false;
    }
    Doing doing = seats.get(member).chaser().doing();
    return hasJustPlanned
        || movesDone(member) < plan.movesOf(member).size()
        || doing instanceof Doing.Driving
        || doing instanceof Doing.Waiting;
  }

  /** Returns a member that bars another's way to a point, as they stand now. */
  Optional<Disc> blocker(int member, Point to) {
    if (bodies == null) {
      bodies = new Bodies(List.copyOf(discs));
    }
    return bodies.blocker(member, to);
  }

  void moved(int member, Point to) {
    Disc was = discs.get(member);
    discs.set(member, new Disc(was.id(), to, was.radius()));
    if (bodies != null) {
      bodies.move(member, to);
    }
  }
}
