package org.sightline.topic.squad.driving.plan;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.sightline.algorithm.mapf.Floor;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.topic.squad.driving.plan.Briefing.Member;
import org.sightline.world.terrain.Obstacles;

/**
 * A plan begins with each tank at the centre of its own cell, and real tanks stand anywhere. This
 * finds each tank a cell, and an order in which they can all drive straight there.
 */
final class LineUp {
  /**
   * A tank prefers the cell that it was driving to. It would otherwise turn back at every new plan,
   * and never catch a player.
   */
  private static final double AIM_WEIGHT = 1.5;

  private final List<Member> members;
  private final Lattice lattice;
  private final Floor floor;
  private final Obstacles obstacles;
  private final Bodies bodies;
  private final Map<Integer, Cell> starts = new LinkedHashMap<>();
  private final Set<Cell> taken = new HashSet<>();

  private LineUp(
      List<Member> members, List<Disc> others, Lattice lattice, Floor floor, Obstacles obstacles) {
    this.members = members;
    this.lattice = lattice;
    this.floor = floor;
    this.obstacles = obstacles;
    bodies =
        new Bodies(Stream.concat(members.stream().map(Member::body), others.stream()).toList());
  }

  /**
   * Returns the cell of each member that can get to one, by the member's index, in the order of
   * driving.
   */
  static Map<Integer, Cell> of(
      List<Member> members, List<Disc> others, Lattice lattice, Floor floor, Obstacles obstacles) {
    return new LineUp(members, others, lattice, floor, obstacles).placeAll();
  }

  private Map<Integer, Cell> placeAll() {
    Map<Integer, List<Cell>> unplaced = new LinkedHashMap<>();
    for (int member = 0; member < members.size(); member++) {
      if (members.get(member).canMove()) {
        unplaced.put(member, choices(members.get(member)));
      }
    }
    // A tank settles for another cell only when no tank can get to its best.
    while (placeInBest(unplaced) || placeOneAnywhere(unplaced)) {
      unplaced.keySet().removeIf(starts::containsKey);
    }
    return starts;
  }

  private List<Cell> choices(Member member) {
    return lattice
        .openNear(floor, member.at())
        .sorted(Comparator.comparingDouble(cell -> reluctance(member, lattice.centre(cell))))
        .toList();
  }

  private static double reluctance(Member member, Point centre) {
    return centre.distanceTo(member.at()) + AIM_WEIGHT * centre.distanceTo(member.aim());
  }

  private boolean placeInBest(Map<Integer, List<Cell>> unplaced) {
    int before = starts.size();
    unplaced.forEach(
        (member, cells) ->
            usable(member, cells).findFirst().ifPresent(best -> place(member, best)));
    return starts.size() > before;
  }

  private boolean placeOneAnywhere(Map<Integer, List<Cell>> unplaced) {
    for (Map.Entry<Integer, List<Cell>> choices : unplaced.entrySet()) {
      int member = choices.getKey();
      if (usable(member, choices.getValue()).anyMatch(cell -> place(member, cell))) {
        return true;
      }
    }
    return false;
  }

  private Stream<Cell> usable(int member, List<Cell> cells) {
    Disc body = bodies.get(member);
    return cells.stream()
        .filter(cell -> !taken.contains(cell))
        .filter(cell -> obstacles.isClear(body.at(), lattice.centre(cell), body.radius()));
  }

  /** Puts a member in a cell unless a body is in its way, and returns whether it did. */
  private boolean place(int member, Cell cell) {
    if (bodies.blocker(member, lattice.centre(cell)).isPresent()) {
      return false;
    }
    bodies.move(member, lattice.centre(cell));
    starts.put(member, cell);
    taken.add(cell);
    return true;
  }
}
