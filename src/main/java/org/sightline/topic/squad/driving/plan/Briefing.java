package org.sightline.topic.squad.driving.plan;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.Target;
import org.sightline.world.Tank;
import org.sightline.world.squad.Cooperate;
import org.sightline.world.terrain.Obstacles;

/**
 * All that a squad's plan depends on, apart from the map.
 *
 * @param why the sentence that says why the squad plans
 * @param members in the scenario's order
 * @param standing the bodies that the plan must go round, apart from the members' own targets
 * @param lastOrigin the origin of the last plan's {@link Lattice}, or null if this is the first
 *     plan
 */
public record Briefing(
    int frame,
    String why,
    Cooperate settings,
    List<Member> members,
    List<Disc> standing,
    @Nullable Cell lastOrigin) {

  /**
   * One tank of the squad.
   *
   * @param aim where the tank was driving to, or where it is if it was not driving
   * @param targetMoves whether the target is a player that has moved in this frame
   */
  public record Member(Tank tank, Point at, Point aim, Target target, boolean targetMoves) {
    public String id() {
      return tank.id();
    }

    Disc body() {
      return new Disc(tank.id(), at, tank.radius());
    }

    boolean canMove() {
      return tank.speed() > 0;
    }

    Approach approach(Obstacles obstacles) {
      return new Approach(obstacles, tank.radius(), target);
    }

    /** Whether no obstacle keeps the tank from driving straight from a point until it arrives. */
    boolean hasClearRun(Obstacles obstacles, Point from) {
      return approach(obstacles).isStraightFrom(from);
    }
  }

  public boolean isFirst() {
    return lastOrigin == null;
  }

  /** Returns the bodies that are no members, and that the plan goes round. */
  public List<Disc> outsiders() {
    Stream<Disc> hunted =
        players().stream().map(player -> new Disc(player.id(), player.at(), player.radius()));
    return Stream.concat(standing.stream(), hunted).toList();
  }

  /** Returns each player that some member goes after, once. */
  List<Target> players() {
    return members.stream().map(Member::target).filter(Target::isPlayer).distinct().toList();
  }
}
