package org.sightline.topic.squad.driving.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.algorithm.mapf.Distances;
import org.sightline.algorithm.mapf.Floor;
import org.sightline.algorithm.mapf.Regions;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.topic.squad.driving.plan.Briefing.Member;
import org.sightline.world.terrain.Obstacles;
import org.sightline.world.terrain.Terrain;

/**
 * Where a squad can drive, and the cells from which its members set out.
 *
 * @param bare the floor as the map alone makes it
 * @param floor the floor that is left round the fixed bodies
 * @param fixed the bodies that stay where they are, which include members that cannot get to a cell
 * @param starts see {@link LineUp#of}
 */
record Ground(
    Lattice lattice,
    Obstacles obstacles,
    Floor bare,
    Floor floor,
    Regions regions,
    List<Disc> fixed,
    Map<Integer, Cell> starts) {

  static Ground of(Briefing briefing, Terrain terrain) {
    Lattice lattice = Lattice.of(briefing, terrain);
    Floor bare = lattice.floor(terrain);
    List<Member> members = briefing.members();
    List<Disc> others = briefing.outsiders();
    Set<Integer> stranded = new TreeSet<>();
    // A member that finds no cell stays put, and may then cover the cell that another has found.
    while (true) {
      List<Disc> fixed = new ArrayList<>(others);
      stranded.forEach(member -> fixed.add(members.get(member).body()));
      Floor floor = lattice.avoiding(bare, fixed);
      Map<Integer, Cell> starts = LineUp.of(members, others, lattice, floor, terrain.obstacles());
      starts.keySet().removeAll(stranded);
      if (starts.size() + stranded.size() == members.size()) {
        return new Ground(
            lattice, terrain.obstacles(), bare, floor, new Regions(floor), fixed, starts);
      }
      IntStream.range(0, members.size())
          .filter(member -> !starts.containsKey(member))
          .forEach(stranded::add);
    }
  }

  Cell start(int member) {
    return Objects.requireNonNull(starts.get(member));
  }

  int region(Cell cell) {
    return regions.of(floor.number(cell));
  }

  Distances distancesTo(Cell cell) {
    return new Distances(floor, floor.number(cell));
  }

  /** Returns the cells round a point that a member can get to, nearest first. */
  Stream<Cell> reachableNear(int member, Point point) {
    int own = region(start(member));
    return lattice.openNear(floor, point).filter(cell -> region(cell) == own);
  }

  /** Returns the numbers of all the cells that can be reached from a cell. */
  IntStream reachableFrom(Cell cell) {
    int own = region(cell);
    return IntStream.range(0, floor.size()).filter(other -> regions.of(other) == own);
  }
}
