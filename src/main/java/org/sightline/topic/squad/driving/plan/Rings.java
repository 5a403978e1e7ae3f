package org.sightline.topic.squad.driving.plan;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.sightline.algorithm.mapf.Distances;
import org.sightline.algorithm.mapf.Floor;
import org.sightline.api.Cell;
import org.sightline.geometry.Segment;
import org.sightline.topic.squad.driving.plan.Briefing.Member;

/**
 * Chooses the cells that some tanks of one region should take round a player: the player's sides
 * first, and then ring after ring.
 */
final class Rings {
  private final Member hunter;
  private final List<Cell> starts;
  private final Ground ground;
  private final Lattice lattice;
  private final Set<Cell> taken;
  private final List<Cell> sides = new ArrayList<>();

  /**
   * Takes any one of the tanks as the {@code hunter}, and the cells of them all as the {@code
   * starts}.
   */
  Rings(Member hunter, List<Cell> starts, Ground ground, Set<Cell> taken) {
    this.hunter = hunter;
    this.starts = starts;
    this.ground = ground;
    lattice = ground.lattice();
    this.taken = taken;
  }

  /** Returns a cell for each tank, or none if the tanks cannot get beside the player. */
  List<Cell> choose() {
    Cell middle =
        lattice
            .openNear(ground.bare(), hunter.target().at())
            .filter(this::canCloseInFrom)
            .findFirst()
            .orElse(null);
    if (middle == null) {
      return List.of();
    }
    findSides(middle);
    if (sides.isEmpty()) {
      return List.of();
    }
    List<Cell> chosen = new ArrayList<>();
    spreadOver(sides, chosen);
    if (chosen.size() < starts.size()) {
      outerRings(middle).forEach(ring -> spreadOver(ring, chosen));
    }
    return chosen;
  }

  /** Whether a tank in this cell goes on to touch the player. */
  boolean isBeside(Cell cell) {
    return sides.contains(cell);
  }

  private boolean canCloseInFrom(Cell cell) {
    return hunter.approach(ground.obstacles()).aimFrom(lattice.centre(cell), lattice).isPresent();
  }

  /** A side is the first cell in each direction that the player's body leaves free. */
  private void findSides(Cell middle) {
    Floor bare = ground.bare();
    Disc player = new Disc(hunter.target().id(), hunter.target().at(), hunter.target().radius());
    for (int move = 0; move < Floor.WAIT; move++) {
      int cell = bare.number(middle);
      while (cell != Floor.NONE && covers(player, bare.cell(cell))) {
        cell = bare.after(cell, move);
      }
      if (cell != Floor.NONE && isFree(bare.cell(cell)) && !sides.contains(bare.cell(cell))) {
        sides.add(bare.cell(cell));
      }
    }
    if (sides.isEmpty()) {
      lattice
          .openNear(ground.floor(), player.at())
          .filter(cell -> isFree(cell) && canCloseInFrom(cell))
          .findFirst()
          .ifPresent(sides::add);
    }
  }

  private boolean covers(Disc player, Cell cell) {
    return player.overlaps(
        new Segment(lattice.centre(cell), lattice.centre(cell)), lattice.radius());
  }

  private boolean isFree(Cell cell) {
    return ground.region(cell) == ground.region(starts.get(0)) && !taken.contains(cell);
  }

  /**
   * The cells of one ring are equally far from the player, both by path and in a straight line. So
   * the corners come before the cells behind the sides.
   */
  private Collection<List<Cell>> outerRings(Cell middle) {
    Floor bare = ground.bare();
    Distances path = new Distances(bare, bare.number(middle));
    Comparator<Cell> nearer =
        Comparator.<Cell>comparingInt(cell -> path.from(bare.number(cell)))
            .thenComparingDouble(cell -> apart(cell, middle));
    Map<Cell, List<Cell>> rings = new TreeMap<>(nearer);
    ground
        .reachableFrom(starts.get(0))
        .mapToObj(bare::cell)
        .filter(cell -> isFree(cell) && !isBeside(cell))
        .forEach(cell -> rings.computeIfAbsent(cell, first -> new ArrayList<>()).add(cell));
    return rings.values();
  }

  /**
   * Adds cells of a ring until every tank has one. Each is the farthest from those before it, so
   * two tanks take opposite sides. A tie goes to the cell that is nearest to a tank.
   */
  private void spreadOver(List<Cell> ring, List<Cell> chosen) {
    List<Cell> left = new ArrayList<>(ring);
    List<Cell> used = new ArrayList<>();
    while (!left.isEmpty() && chosen.size() < starts.size()) {
      Cell best =
          Collections.min(
              left,
              Comparator.<Cell>comparingDouble(cell -> -toNearest(cell, used))
                  .thenComparingDouble(cell -> toNearest(cell, starts)));
      left.remove(best);
      used.add(best);
      chosen.add(best);
    }
  }

  private double toNearest(Cell cell, List<Cell> others) {
    return others.stream().mapToDouble(other -> apart(cell, other)).min().orElse(0);
  }

  private double apart(Cell one, Cell other) {
    return lattice.centre(one).distanceTo(lattice.centre(other));
  }
}
