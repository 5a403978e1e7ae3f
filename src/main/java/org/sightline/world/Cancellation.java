package org.sightline.world;

import java.util.concurrent.CancellationException;

/** Lets long loops stop when their thread is interrupted. */
public final class Cancellation {
  private Cancellation() {}

  /** Throws {@link CancellationException} if this thread has been interrupted. */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}
