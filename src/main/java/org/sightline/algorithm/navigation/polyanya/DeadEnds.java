package org.sightline.algorithm.navigation.polyanya;

import java.util.BitSet;
import org.sightline.algorithm.navigation.NavMesh;

/**
 * The portals of a mesh that are the only way between its two parts, which graph theory calls
 * bridges. A route that crossed one away from the goal would have to come back by it. Immutable.
 *
 * <p>One depth-first walk finds them all (Tarjan, 1974). The walk numbers the polygons, and those
 * behind a bridge get consecutive numbers, so two comparisons tell which side the goal is on.
 */
public final class DeadEnds {
  private final NavMesh mesh;

  /** The order in which the walk comes to each polygon, from 1. */
  private final int[] numbers;

  /** The highest number that the walk has given when it leaves each polygon for the last time. */
  private final int[] lastBehind;

  /** The sides by which the walk first crosses a bridge. */
  private final BitSet inward = new BitSet();

  private final BitSet outward = new BitSet();

  public DeadEnds(NavMesh mesh) {
    this.mesh = mesh;
    numbers = new int[mesh.polygonCount()];
    lastBehind = new int[numbers.length];
    int[] entries = new int[numbers.length];
    int[] lowest = new int[numbers.length];
    int count = 0;
    for (int first = 0; first < numbers.length; first++) {
      if (numbers[first] == 0) {
        count = walk(first, count, entries, lowest);
      }
    }
  }

  /**
   * Numbers the polygons that are joined to the first, after {@code taken}, and returns the last
   * number. It loops where it might recurse, since a maze's walk is deeper than the stack.
   *
   * @param entries the side by which the walk came into each polygon
   * @param lowest the lowest number that a portal leads to from each polygon or those behind it
   */
  private int walk(int first, int taken, int[] entries, int[] lowest) {
    int count = taken + 1;
    numbers[first] = count;
    lowest[first] = count;
    entries[first] = NavMesh.WALL;
    int polygon = first;
    for (int side = mesh.firstSide(first);
        polygon != first || side < mesh.firstSide(first + 1);
        side++) {
      if (side == mesh.firstSide(polygon + 1)) {
        // Every side has been tried, so go back out, and on from the side after that one.
        side = mesh.twin(entries[polygon]);
        lastBehind[polygon] = count;
        inward.set(side, lowest[polygon] == numbers[polygon]);
        outward.set(entries[polygon], inward.get(side));
        lowest[mesh.polygonOf(side)] = Math.min(lowest[mesh.polygonOf(side)], lowest[polygon]);
        polygon = mesh.polygonOf(side);
      } else if (mesh.twin(side) != NavMesh.WALL && side != entries[polygon]) {
        int next = mesh.polygonOf(mesh.twin(side));
        if (numbers[next] == 0) {
          numbers[next] = ++count;
          lowest[next] = count;
          entries[next] = mesh.twin(side);
          polygon = next;
          side = mesh.firstSide(next) - 1;
        } else {
          lowest[polygon] = Math.min(lowest[polygon], numbers[next]);
        }
      }
    }
    return count;
  }

  /** Whether a body that leaves its polygon by a portal can reach the goal only by coming back. */
  boolean leadsAwayFrom(int portal, int goalPolygon) {
    if (inward.get(portal)) {
      return !isBehind(goalPolygon, mesh.polygonOf(mesh.twin(portal)));
    }
    return outward.get(portal) && isBehind(goalPolygon, mesh.polygonOf(portal));
  }

  private boolean isBehind(int polygon, int other) {
    return numbers[other] <= numbers[polygon] && numbers[polygon] <= lastBehind[other];
  }
}
