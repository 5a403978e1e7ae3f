package org.sightline.algorithm.navigation;

import org.locationtech.jts.algorithm.CGAlgorithmsDD;
import org.sightline.geometry.Point;

/** Which way three points turn, decided exactly. */
final class Turn {
  private Turn() {}

  /**
   * Looking from {@code eye} toward a point on the screen: 1 if the other is on the right, -1 on
   * the left, 0 in line.
   */
  static int of(Point eye, Point toward, Point other) {
    return CGAlgorithmsDD.orientationIndex(
        eye.x(), eye.y(), toward.x(), toward.y(), other.x(), other.y());
  }
}
