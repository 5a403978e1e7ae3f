package org.sightline.course.process;

import org.sightline.world.Cancellation;

/** On a JVM, work is cancelled by interrupting its thread. */
public final class Interrupts {
  private Interrupts() {}

  /** Whatever may interrupt Sightline's work calls this first. */
  public static void stopLongLoops() {
    Cancellation.detectWith(() -> Thread.currentThread().isInterrupted());
  }
}
