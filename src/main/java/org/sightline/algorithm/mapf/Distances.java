package org.sightline.algorithm.mapf;

import java.util.Arrays;

/**
 * The fewest moves from each cell to one goal, for an agent that is alone. This is every planner's
 * heuristic.
 */
public final class Distances {
  public static final int UNREACHABLE = Character.MAX_VALUE;

  /**
   * A thousand agents need a thousand tables, so each entry has two bytes. Longer distances are cut
   * to this, which leaves the heuristic consistent.
   */
  private static final int LONGEST = UNREACHABLE - 1;

  private final char[] moves;

  /** Searches breadth-first from the goal. */
  public Distances(Floor floor, int goal) {
    moves = new char[floor.size()];
    Arrays.fill(moves, (char) UNREACHABLE);
    int[] queue = new int[floor.size()];
    int queued = 0;
    queue[queued++] = goal;
    moves[goal] = 0;
    for (int expanded = 0; expanded < queued; expanded++) {
      int cell = queue[expanded];
      char farther = (char) Math.min(LONGEST, moves[cell] + 1);
      for (int move = 0; move < Floor.WAIT; move++) {
        int next = floor.after(cell, move);
        if (next != Floor.NONE && moves[next] == UNREACHABLE) {
          moves[next] = farther;
          queue[queued++] = next;
        }
      }
    }
  }

  public int from(int cell) {
    return moves[cell];
  }
}
