package org.sightline.algorithm.mapf;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.sightline.api.Cell;

/** Where one agent is at each time. After its last move the agent stays at its goal for ever. */
public final class TimedPath {
  private final int[] cells;

  /** Takes the number of a cell for each time from 0. Waits at the end are dropped. */
  public TimedPath(int... cells) {
    int length = cells.length;
    while (length > 1 && cells[length - 1] == cells[length - 2]) {
      length--;
    }
    this.cells = Arrays.copyOf(cells, length);
  }

  /** Returns the time at which the agent last arrives. */
  public int cost() {
    return cells.length - 1;
  }

  public int at(int time) {
    return cells[Math.min(time, cost())];
  }

  public int waits() {
    return (int) IntStream.range(0, cost()).filter(time -> cells[time] == cells[time + 1]).count();
  }

  public List<Cell> cells(Floor floor) {
    return Arrays.stream(cells).mapToObj(floor::cell).toList();
  }

  public static long sumOfCosts(List<TimedPath> paths) {
    return paths.stream().mapToLong(TimedPath::cost).sum();
  }

  /** Returns the time at which the last agent arrives. */
  public static int makespan(List<TimedPath> paths) {
    return paths.stream().mapToInt(TimedPath::cost).max().orElse(0);
  }
}
