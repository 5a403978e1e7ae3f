package org.sightline.algorithm.navigation;

import org.locationtech.jts.algorithm.CGAlgorithmsDD;
import org.sightline.geometry.Point;

/** Which way three points turn, decided exactly. */
public final class Turn {
  private Turn() {}

  /**
   * Returns 1 if {@code other} is to the right of the line from {@code eye} to {@code toward} on
   * the screen, -1 if it is to the left, and 0 if it is in line.
   */
  public static int of(Point eye, Point toward, Point other) {
    return CGAlgorithmsDD.orientationIndex(
        eye.x(), eye.y(), toward.x(), toward.y(), other.x(), other.y());
  }
}
