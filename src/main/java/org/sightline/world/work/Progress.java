package org.sightline.world.work;

import org.sightline.world.Cancellation;

/** Lets a long build say how far it has come, and stop if it is no longer wanted. */
public final class Progress {
  /** Hears of each report, on the thread that does the work. */
  public interface Listener {
    Listener NONE = (work, share) -> {};

    void reached(String work, double share);
  }

  private static volatile Listener listener = Listener.NONE;

  private Progress() {}

  /**
   * Sets who hears of the progress of any long build in the program, and returns who heard of it
   * until now. A front end with threads sets one listener, which tells the threads apart.
   */
  public static Listener reportTo(Listener next) {
    Listener last = listener;
    listener = next;
    return last;
  }

  /**
   * Reports that so many parts of a piece of work are done, and checks for {@link Cancellation}.
   * The last report has all the parts done, which takes the work's name off the screen.
   *
   * @param work what users are told, such as "Building the mesh"
   */
  public static void reached(String work, long done, long parts) {
    Cancellation.check();
    listener.reached(work, parts == 0 ? 1 : (double) done / parts);
  }
}
