package org.sightline.topic.guard;

import java.util.List;

/** What a guard is doing. */
public enum GuardState {
  IDLE,
  /** It or a squad-mate sees the player. */
  CHASING,
  /** No one does, and it has not calmed down yet. */
  SEARCHING,
  TAKEN_OUT;

  public boolean isAlert() {
    return this == CHASING || this == SEARCHING;
  }

  /** Its place in the guard's chart. */
  int number() {
    return List.of(values()).indexOf(this);
  }

  public static GuardState numbered(int number) {
    return List.of(values()).get(number);
  }
}
