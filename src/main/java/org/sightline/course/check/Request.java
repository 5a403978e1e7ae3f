package org.sightline.course.check;

import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.TankCall;
import org.sightline.algorithm.search.student.Trip;
import org.sightline.api.Cell;
import org.sightline.course.check.shape.Invocation;
import org.sightline.course.check.shape.Tap;
import org.sightline.world.behaviour.CodeUse;
import org.sightline.world.terrain.CellGrid;

/**
 * One search for a {@link Program} to run. The arrays go row by row.
 *
 * @param costs the cost of each cell, which is 0 for a wall
 * @param moves a bit for each legal move from each cell
 * @param diagonal the length of a diagonal move
 * @param usedObject whether the pathfinder first makes two other searches
 * @param invocation how to call a function of its own shape; null for one that takes Sightline's
 *     grid
 * @param tap where the variables show each expansion, if the calls to the grid do not
 */
@SuppressWarnings("ArrayRecordComponent") // Sent once, and never compared.
public record Request(
    int width,
    byte[] costs,
    byte[] moves,
    double diagonal,
    Cell start,
    Cell goal,
    boolean usedObject,
    Manner manner,
    @Nullable Invocation invocation,
    @Nullable Tap tap) {

  /**
   * The units of work that a brief search may take, in Python. A plain A* needs a tenth of it on a
   * small map.
   */
  private static final int BRIEF_WORK = 100_000;

  /** How a search is run. */
  public enum Manner {
    PLAIN,
    /** The code is loaded afresh, which resets its static fields and global variables. */
    AFRESH,
    /** As {@code AFRESH}, but the search is stopped early, since it may well never end. */
    BRIEF,
    /** As {@code AFRESH}, and every line and every call is kept. */
    WATCHED,
    /** Both brief and watched. */
    SURVEY,
    /**
     * The file is run as a script, as far as its own call of the function. The answer has that
     * call's arguments.
     */
    OWN_CALL;

    public boolean isBrief() {
      return this == BRIEF || this == SURVEY || this == OWN_CALL;
    }
  }

  public static Request of(
      Trip trip, Manner manner, @Nullable Invocation invocation, @Nullable Tap tap) {
    CellGrid grid = trip.grid();
    byte[] costs = new byte[grid.width() * grid.height()];
    byte[] moves = new byte[costs.length];
    for (int i = 0; i < costs.length; i++) {
      int cell = grid.index(i % grid.width(), i / grid.width());
      costs[i] = (byte) trip.ground(cell);
      moves[i] = (byte) trip.legalMoves(cell);
    }
    boolean isUsed = trip.query().options().myCode() == CodeUse.USED_OBJECT;
    return new Request(
        grid.width(),
        costs,
        moves,
        trip.rules().diagonal(),
        trip.start(),
        trip.goal(),
        isUsed,
        manner,
        invocation,
        tap);
  }

  Request unwatched() {
    return new Request(
        width, costs, moves, diagonal, start, goal, usedObject, Manner.AFRESH, invocation, tap);
  }

  public boolean reload() {
    return manner != Manner.PLAIN;
  }

  public boolean watched() {
    return manner == Manner.WATCHED || manner == Manner.SURVEY;
  }

  /** Whether the code must report its lines. */
  public boolean needsLines() {
    return watched() || tap != null || manner == Manner.OWN_CALL;
  }

  /**
   * The limit on expansions. It is enough for a slow but sound search, such as Bellman-Ford. A
   * program of its own shape gets fewer, since its lists are often scanned where no work is
   * counted.
   */
  public long mostExpansions() {
    return (invocation == null ? 200_000 : 10_000) + 500L * costs.length;
  }

  /** The units of work that the search may take, in Python. */
  public int mostWork() {
    if (manner.isBrief()) {
      return manner == Manner.OWN_CALL ? 10 * BRIEF_WORK : BRIEF_WORK;
    }
    return TankCall.MOST_WORK * Math.min(20, 1 + costs.length / 100_000);
  }

  public int mostCallsKept(boolean onlyExpansions) {
    return watched()
        ? Math.min(200_000, 1000 + 40 * costs.length)
        : Math.min(20_000, 200 + (onlyExpansions ? 4 : 60) * costs.length);
  }

  /** The most lines of a watched search that are kept. */
  public int mostLines() {
    return manner == Manner.SURVEY ? 8000 : Math.min(250_000, 10_000 + 1000 * costs.length);
  }
}
