package org.sightline.simulation.crowd;

/**
 * What a tank among other bodies remembers for as long as its destination stays in one place. Every
 * count has a limit, so that a run can end.
 *
 * @param reached whether the tank has arrived at the destination, or has stopped beside it
 * @param nearest the nearest that the tank has been to the destination, in pixels
 * @param strain the frames in which the tank has been hindered since it was that near, less a share
 *     of the free frames
 * @param crowded the frames that the tank has spent next to the tanks at its taken goal
 * @param pause the frames that the tank will still wait after making way
 * @param arrivals how many of the crowd had arrived when the strain was last cleared
 */
public record Journey(
    boolean reached, double nearest, double strain, int crowded, int pause, int arrivals) {
  static final Journey NEW = new Journey(false, Double.POSITIVE_INFINITY, 0, 0, 0, 0);

  /** At this strain a tank gives up. Tanks could otherwise push each other to and fro for ever. */
  static final int MOST_STRAIN = 900;

  /** At this strain a tank no longer looks for the better side of a body. */
  private static final int HELD_UP = 120;

  /** A free frame takes off this much strain, since a winding route is long in coming nearer. */
  private static final double RELIEF = 0.1;

  /** Coming nearer than before by so many pixels takes off all the strain. */
  private static final double GAIN = 8;

  /**
   * Returns the journey after a frame of trying to move, which has left the tank this far from its
   * destination.
   */
  Journey after(double distance, boolean hindered) {
    if (distance < nearest - GAIN) {
      return new Journey(reached, distance, 0, crowded, pause, arrivals);
    }
    double now = hindered || hasGivenUp() ? strain + 1 : strain - RELIEF;
    return new Journey(
        reached, nearest, Math.max(0, Math.min(MOST_STRAIN, now)), crowded, pause, arrivals);
  }

  boolean isHeldUp() {
    return strain >= HELD_UP;
  }

  boolean hasGivenUp() {
    return strain == MOST_STRAIN;
  }

  Journey refreshed() {
    return new Journey(reached, NEW.nearest, 0, crowded, pause, arrivals);
  }

  /**
   * Clears the strain if more tanks have arrived: a jam is then clearing, and it is too soon to
   * give up.
   */
  Journey seeing(int arrived) {
    return arrived > arrivals && strain > 0
        ? new Journey(reached, nearest, 0, crowded, pause, arrived)
        : this;
  }

  Journey completed() {
    return new Journey(true, nearest, strain, crowded, pause, arrivals);
  }

  Journey withCrowded(int frames) {
    return new Journey(reached, nearest, strain, frames, pause, arrivals);
  }

  Journey withPause(int frames) {
    return new Journey(reached, nearest, strain, crowded, frames, arrivals);
  }
}
