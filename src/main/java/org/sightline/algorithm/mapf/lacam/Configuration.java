package org.sightline.algorithm.mapf.lacam;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.mapf.Agents;
import org.sightline.algorithm.mapf.TimedPath;

/**
 * A cell for every agent, which is one node of LaCAM's search. Two are equal if their cells are,
 * however they were reached.
 */
public final class Configuration {
  private final int[] cells;
  private final @Nullable Configuration parent;
  private final int time;
  private final long movesLeft;
  private final int hash;

  Configuration(Agents agents, int[] cells, @Nullable Configuration parent) {
    this.cells = cells;
    this.parent = parent;
    time = parent == null ? 0 : parent.time + 1;
    hash = spreadHash(cells);
    long sum = 0;
    for (int agent = 0; agent < cells.length; agent++) {
      sum += agents.distance(agent, cells[agent]);
    }
    movesLeft = sum;
  }

  /**
   * The multiplier of {@link Arrays#hashCode} is smaller than most cells' numbers, so its hashes
   * would collide.
   */
  private static int spreadHash(int[] cells) {
    int hash = 0;
    for (int cell : cells) {
      hash = hash * 1_000_003 + cell;
    }
    return hash;
  }

  public int cell(int agent) {
    return cells[agent];
  }

  /** Returns the configuration from which this one was first reached. */
  public @Nullable Configuration parent() {
    return parent;
  }

  /** Returns the number of moves from the start. */
  public int time() {
    return time;
  }

  /** Returns the sum of the agents' distances from their goals. */
  public long movesLeft() {
    return movesLeft;
  }

  /** Returns how many agents are not at their goals. */
  public int awayFromGoals(Agents agents) {
    int away = 0;
    for (int agent = 0; agent < cells.length; agent++) {
      away += cells[agent] == agents.goal(agent) ? 0 : 1;
    }
    return away;
  }

  /** Returns each agent's path from the start to this configuration. */
  public List<TimedPath> paths() {
    return IntStream.range(0, cells.length).mapToObj(this::pathOf).toList();
  }

  public TimedPath pathOf(int agent) {
    int[] path = new int[time + 1];
    for (Configuration each = this; each != null; each = each.parent) {
      path[each.time] = each.cells[agent];
    }
    return new TimedPath(path);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Configuration that
        && hash == that.hash
        && Arrays.equals(cells, that.cells);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
