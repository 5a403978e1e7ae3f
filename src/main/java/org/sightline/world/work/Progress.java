package org.sightline.world.work;

import org.sightline.world.Cancellation;

/** Lets a long build say how far it has come, and stop if it is no longer wanted. */
public final class Progress {
  /** Hears of each report, on the thread that does the work. */
  public interface Listener {
    void reached(String work, double share);
  }

  private static volatile Listener listener = (work, share) -> {};

  private Progress() {}

  /** Sets who hears of the progress of any long build in the program. */
  public static void reportTo(Listener next) {
    listener = next;
  }

  /**
   * Reports that so many parts of a piece of work are done, and checks for {@link Cancellation}.
   *
   * @param work what users are told, such as "Building the mesh"
   */
  public static void reached(String work, long done, long parts) {
    Cancellation.check();
    listener.reached(work, parts == 0 ? 1 : (double) done / parts);
  }
}
