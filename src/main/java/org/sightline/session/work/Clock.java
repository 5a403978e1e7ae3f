package org.sightline.session.work;

import java.util.function.DoubleConsumer;

/** The passing of real time, which the front end supplies. It calls on the user's thread. */
public interface Clock {
  Job after(double seconds, Runnable action);

  /**
   * Calls {@code tick} before each picture, with the seconds since the last call, or 0 the first
   * time.
   */
  Job everyPicture(DoubleConsumer tick);
}
