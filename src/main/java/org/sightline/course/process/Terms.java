package org.sightline.course.process;

import java.time.Duration;
import java.time.temporal.ChronoUnit;

/**
 * The terms on which one student's code is run. The clock only stops what the count of work cannot,
 * such as one endless call into a library, and no mark rests on it.
 *
 * @param confined false if the code keeps the rights of whoever runs it
 * @param forAnAnswer the processor's time for one search or frame
 * @param inAll the time by the clock for all of them together, from when these terms were made
 * @param began as {@link System#nanoTime} told it
 */
public record Terms(boolean confined, Duration forAnAnswer, Duration inAll, long began) {
  private static final Duration USUAL_ANSWER = Duration.ofSeconds(20);

  /** Code that waits, or a machine that is busy, is given this many times as long by the clock. */
  private static final int BY_THE_CLOCK = 4;

  /** For code that its author runs. */
  public static Terms ofAuthor() {
    return new Terms(false, USUAL_ANSWER, ChronoUnit.CENTURIES.getDuration(), System.nanoTime());
  }

  /** For all of one student's code, from now on. */
  public static Terms ofMarker() {
    return new Terms(true, USUAL_ANSWER, Duration.ofMinutes(15), System.nanoTime());
  }

  Duration longestWait() {
    return forAnAnswer.multipliedBy(BY_THE_CLOCK);
  }

  /** After this a child that is still busy knows that Sightline has died, and ends itself. */
  long orphanSeconds() {
    return 2 * longestWait().toSeconds() + 1;
  }

  boolean isOver() {
    return System.nanoTime() - began > inAll.toNanos();
  }
}
