package org.sightline.topic.squad.driving.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sightline.algorithm.mapf.Distances;
import org.sightline.api.Cell;
import org.sightline.simulation.behaviour.Target;
import org.sightline.topic.squad.driving.plan.Briefing.Member;
import org.sightline.world.Cancellation;

/**
 * The cells round a player, and the tank that each is assigned to. The cells are chosen first, so
 * that they cover the player's sides, and the tanks then share them out as cheaply as they can.
 *
 * @param places within each region of the floor, those beside the player come first
 */
public record Encirclement(Target player, List<Place> places) {
  /**
   * One tank's cell.
   *
   * @param moves the length of the tank's shortest path to the cell
   */
  public record Place(int member, Cell cell, int moves, boolean isBeside) {}

  /**
   * Assigns cells to those of the hunters that can get near the player. It leaves out the cells
   * that are taken.
   */
  static Encirclement of(
      Target player, List<Integer> hunters, List<Member> members, Ground ground, Set<Cell> taken) {
    // A player in a corridor parts the floor, and each side is then filled by its own tanks.
    Map<Integer, List<Integer>> byRegion = new LinkedHashMap<>();
    for (int member : hunters) {
      byRegion
          .computeIfAbsent(ground.region(ground.start(member)), first -> new ArrayList<>())
          .add(member);
    }
    List<Place> places = new ArrayList<>();
    for (List<Integer> group : byRegion.values()) {
      List<Cell> starts = group.stream().map(ground::start).toList();
      Rings rings = new Rings(members.get(group.get(0)), starts, ground, taken);
      List<Cell> cells = rings.choose();
      if (!cells.isEmpty()) {
        int[][] moves = movesBetween(cells, starts, ground);
        int[] tankOf = Hungarian.assign(costs(moves));
        for (int i = 0; i < cells.size(); i++) {
          places.add(
              new Place(
                  group.get(tankOf[i]),
                  cells.get(i),
                  moves[i][tankOf[i]],
                  rings.isBeside(cells.get(i))));
        }
      }
    }
    return new Encirclement(player, places);
  }

  private static int[][] movesBetween(List<Cell> cells, List<Cell> starts, Ground ground) {
    int[][] moves = new int[cells.size()][];
    for (int i = 0; i < moves.length; i++) {
      Cancellation.check();
      Distances distances = ground.distancesTo(cells.get(i));
      moves[i] =
          starts.stream().mapToInt(start -> distances.from(ground.floor().number(start))).toArray();
    }
    return moves;
  }

  /**
   * Of two assignments with the same total, the one with more even paths costs less. In a corridor,
   * that is the one in which no tank must overtake.
   */
  private static long[][] costs(int[][] moves) {
    long longest =
        Arrays.stream(moves).mapToInt(row -> Arrays.stream(row).max().orElse(0)).max().orElse(0);
    long oneMove = moves.length * longest * longest + 1;
    long[][] costs = new long[moves.length][];
    for (int i = 0; i < costs.length; i++) {
      costs[i] = Arrays.stream(moves[i]).mapToLong(length -> length * (oneMove + length)).toArray();
    }
    return costs;
  }

  public int totalMoves() {
    return places.stream().mapToInt(Place::moves).sum();
  }
}
