package org.sightline.behaviour;

/** A way of getting to a target. Like a {@link Mind}, it is an immutable value. */
public interface Chaser {
  /** Works toward a target that it has not arrived at, and returns itself for the next frame. */
  Chaser chase(Turn turn, Target target);

  Arrival arrival();

  /** Whether it never arrives, but keeps at its target for as long as there is one. */
  default boolean isEndless() {
    return false;
  }

  /** See {@link Mind#decidedIn}. */
  default int decidedIn() {
    return 0;
  }
}
