package org.sightline.world;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** Lets long loops stop when their work is no longer wanted. */
public final class Cancellation {
  private static volatile BooleanSupplier cancelled = () -> false;

  private Cancellation() {}

  /** Sets the test by which any long loop in the program learns that it has been cancelled. */
  public static void detectWith(BooleanSupplier test) {
    cancelled = test;
  }

  /** Throws {@link CancellationException} if the work that calls it has been cancelled. */
  public static void check() {
    if (cancelled.getAsBoolean()) {
      throw new CancellationException();
    }
  }
}
