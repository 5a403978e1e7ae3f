package org.sightline.algorithm.mapf;

import java.util.function.BooleanSupplier;
import org.sightline.world.Cancellation;

/**
 * What one run of a planner may spend. Work and memory are counted, and not measured, so a planner
 * gives up at the same point on every machine.
 */
public final class Budget {
  /** The things that can run out. */
  public enum Limit {
    WORK,
    MEMORY,
    TIME
  }

  /** Ends a planner's run. */
  public static final class Spent extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final Limit limit;

    Spent(Limit limit) {
      super(limit.name());
      this.limit = limit;
    }

    public Limit limit() {
      return limit;
    }
  }

  private static final int WORK_BETWEEN_CHECKS = 4096;

  private final BooleanSupplier isOutOfTime;
  private long work;
  private long bytes;
  private long unchecked;

  /** Makes a budget. One unit of {@code work} is about one step of the pseudocode. */
  public Budget(long work, long bytes, BooleanSupplier isOutOfTime) {
    this.work = work;
    this.bytes = bytes;
    this.isOutOfTime = isOutOfTime;
  }

  public void work(int steps) {
    work -= steps;
    if (work < 0) {
      throw new Spent(Limit.WORK);
    }
    checkNowAndThen(steps);
  }

  /** Counts memory that the planner keeps until it calls {@link #free}. */
  public void keep(long more) {
    bytes -= more;
    if (bytes < 0) {
      throw new Spent(Limit.MEMORY);
    }
    checkNowAndThen(more / Long.SIZE);
  }

  void free(long fewer) {
    bytes += fewer;
  }

  private void checkNowAndThen(long done) {
    unchecked += done;
    if (unchecked >= WORK_BETWEEN_CHECKS) {
      unchecked = 0;
      Cancellation.check();
      if (isOutOfTime.getAsBoolean()) {
        throw new Spent(Limit.TIME);
      }
    }
  }
}
