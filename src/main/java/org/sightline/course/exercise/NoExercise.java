package org.sightline.course.exercise;

/** Why a scenario gives no search to work by hand. */
public final class NoExercise extends Exception {
  private static final long serialVersionUID = 1;

  NoExercise(String cause) {
    super(cause);
  }
}
