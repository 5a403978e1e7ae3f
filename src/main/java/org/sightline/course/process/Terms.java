package org.sightline.course.process;

import java.time.Duration;
import java.time.temporal.ChronoUnit;

/**
 * The confinement and the time limits for one student's code. The clock only stops what the count
 * of work cannot, such as an endless call into a library. No mark rests on the clock.
 *
 * @param confined false if the code keeps the rights of whoever runs it
 * @param forAnAnswer the processor's time for one search or frame
 * @param inAll the time by the clock for all searches and frames together, from when these terms
 *     were made
 * @param began when these terms were made, by {@link System#nanoTime}
 */
public record Terms(boolean confined, Duration forAnAnswer, Duration inAll, long began) {
  private static final Duration USUAL_ANSWER = Duration.ofSeconds(20);

  /** Code that waits, or a machine that is busy, is given this many times as long by the clock. */
  private static final int BY_THE_CLOCK = 4;

  /** Returns the terms for code that its own author runs. */
  public static Terms ofAuthor() {
    return new Terms(false, USUAL_ANSWER, ChronoUnit.CENTURIES.getDuration(), System.nanoTime());
  }

  /** Returns the terms for marking all of one student's code. The clock starts now. */
  public static Terms ofMarker() {
    return new Terms(true, USUAL_ANSWER, Duration.ofMinutes(15), System.nanoTime());
  }

  Duration longestWait() {
    return forAnAnswer.multipliedBy(BY_THE_CLOCK);
  }

  /** A child that is busy for this long takes Sightline to have died, and ends itself. */
  long orphanSeconds() {
    return 2 * longestWait().toSeconds() + 1;
  }

  boolean isOver() {
    return System.nanoTime() - began > inAll.toNanos();
  }
}
