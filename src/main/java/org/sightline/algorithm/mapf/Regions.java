package org.sightline.algorithm.mapf;

/**
 * The parts into which a floor falls. An agent can get from one cell to another only within a part.
 */
public final class Regions {
  /** Each cell's region, counting from 1, or 0 if the cell is not open. */
  private final int[] regions;

  public Regions(Floor floor) {
    regions = new int[floor.size()];
    int[] queue = new int[floor.size()];
    int count = 0;
    for (int seed = 0; seed < regions.length; seed++) {
      if (floor.isOpen(seed) && regions[seed] == 0) {
        flood(floor, seed, ++count, queue);
      }
    }
  }

  private void flood(Floor floor, int seed, int region, int[] queue) {
    int queued = 0;
    queue[queued++] = seed;
    regions[seed] = region;
    for (int expanded = 0; expanded < queued; expanded++) {
      for (int move = 0; move < Floor.WAIT; move++) {
        int next = floor.after(queue[expanded], move);
        if (next != Floor.NONE && regions[next] == 0) {
          regions[next] = region;
          queue[queued++] = next;
        }
      }
    }
  }

  public int of(int cell) {
    return regions[cell];
  }
}
