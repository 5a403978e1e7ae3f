package org.sightline.course.process;

import org.sightline.world.Cancellation;

/** On a JVM, work is cancelled by interrupting its thread. */
public final class Interrupts {
  private Interrupts() {}

  /** Makes long loops notice an interrupt. Call this before any work that may be interrupted. */
  public static void stopLongLoops() {
    Cancellation.detectWith(() -> Thread.currentThread().isInterrupted());
  }
}
