package org.sightline.course.process.child;

import java.util.Locale;

/**
 * Counts the work that a student's Java has left. The student's classes are rewritten to call
 * {@link #spend}, so the limit is the same on every machine.
 */
public final class Work {
  /** Java does this many units in the time that Python takes for one. */
  private static final int QUICKER_THAN_PYTHON = 30;

  private static long allowed;
  private static long left;

  /** Stops the student's code. It is an Error, so that {@code catch (Exception e)} misses it. */
  static final class TooMuch extends Error {
    private static final long serialVersionUID = 1;

    TooMuch() {
      super(String.format(Locale.ROOT, "was still running after %,d units of work", allowed));
    }
  }

  private Work() {}

  /** Starts a new allowance, given as the units that Python would be allowed. */
  static void allow(int units) {
    allowed = (long) QUICKER_THAN_PYTHON * units;
    left = allowed;
  }

  /** Once the work is spent, every further call throws. */
  public static void spend(int units) {
    left -= units;
    if (left < 0) {
      throw new TooMuch();
    }
  }

  static double shareUsed() {
    return 1 - (double) left / allowed;
  }
}
