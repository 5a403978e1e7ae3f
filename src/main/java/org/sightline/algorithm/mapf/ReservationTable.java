package org.sightline.algorithm.mapf;

import static org.sightline.algorithm.mapf.Floor.NONE;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Which agent is in each cell at each time. An agent keeps its goal from the time at which it
 * arrives.
 */
public final class ReservationTable implements Restrictions {
  /** One link of a cell's list of reservations, which lasts from one time until another. */
  private record Reservation(int agent, int from, int until, @Nullable Reservation next) {}

  /** About how much memory one move of a reserved path takes. */
  public static final int BYTES_A_MOVE = 40;

  private static final int FOR_EVER = Integer.MAX_VALUE;

  private final Agents agents;
  private final @Nullable Reservation[] byCell;
  private final @Nullable TimedPath[] paths;
  private int horizon;

  public ReservationTable(Agents agents) {
    this.agents = agents;
    byCell = new Reservation[agents.floor().size()];
    paths = new TimedPath[agents.count()];
  }

  /** Reserves a path, in place of any that the agent had. */
  public void reserve(int agent, TimedPath path) {
    if (path.equals(paths[agent])) {
      return;
    }
    release(agent);
    paths[agent] = path;
    horizon = Math.max(horizon, path.cost());
    for (int time = 0; time <= path.cost(); time++) {
      int cell = path.at(time);
      byCell[cell] =
          new Reservation(agent, time, time == path.cost() ? FOR_EVER : time, byCell[cell]);
    }
  }

  public void release(int agent) {
    TimedPath path = paths[agent];
    for (int time = 0; path != null && time <= path.cost(); time++) {
      Reservation kept = null;
      for (Reservation each = byCell[path.at(time)]; each != null; each = each.next()) {
        if (each.agent() != agent) {
          kept = new Reservation(each.agent(), each.from(), each.until(), kept);
        }
      }
      byCell[path.at(time)] = kept;
    }
    paths[agent] = null;
  }

  private int holder(int cell, int time) {
    for (Reservation each = byCell[cell]; each != null; each = each.next()) {
      if (each.from() <= time && time <= each.until()) {
        return each.agent();
      }
    }
    return NONE;
  }

  @Override
  public int forbidder(int from, int to, int time) {
    int holder = holder(to, time);
    return holder != NONE || from == to ? holder : lastOfRing(from, to, time);
  }

  /**
   * Follows the agents that each move into the next one's cell, and returns the one that moves into
   * {@code from}. A swap is a ring of two.
   */
  private int lastOfRing(int from, int to, int time) {
    int longest = agents.allowsRings() ? 1 : agents.count();
    int cell = to;
    for (int followed = 0; followed < longest; followed++) {
      int ahead = holder(cell, time - 1);
      if (ahead == NONE || pathOf(ahead).at(time) == cell) {
        return NONE;
      }
      cell = pathOf(ahead).at(time);
      if (cell == from) {
        return ahead;
      }
    }
    return NONE;
  }

  @Override
  public String reason(int forbidder, int from, int to, int time) {
    TimedPath path = pathOf(forbidder);
    String name = agents.name(forbidder);
    if (path.at(time) == to) {
      return time >= path.cost()
          ? name + " stays there for ever, from t = " + path.cost()
          : name + " has reserved that cell for that time";
    }
    return path.at(time - 1) == to
        ? "it would swap cells with " + name
        : "it would close a ring of tanks with " + name + ", in which each waits for the next";
  }

  /** No other agent has the same goal, so the reservations of a goal all end. */
  @Override
  public int freeFrom(int cell) {
    int free = 0;
    for (Reservation each = byCell[cell]; each != null; each = each.next()) {
      free = Math.max(free, each.from() + 1);
    }
    return free;
  }

  @Override
  public int horizon() {
    return horizon;
  }

  private TimedPath pathOf(int agent) {
    return Objects.requireNonNull(paths[agent]);
  }
}
