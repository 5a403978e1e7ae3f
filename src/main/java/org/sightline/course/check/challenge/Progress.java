package org.sightline.course.check.challenge;

import java.util.HashSet;
import java.util.Set;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;

/** Follows one tank through a run, to tell in which frame the tank stopped making progress. */
final class Progress {
  /** The side of the squares by which new ground is told from old, in pixels. */
  private static final double SQUARE = 16;

  private final Set<Cell> ground = new HashSet<>();
  private Point last;
  private Point anchor;
  private int anchored;
  private int moved;
  private int explored;

  Progress(Point start) {
    last = start;
    anchor = start;
  }

  void note(int frame, Point at) {
    if (at.distanceTo(anchor) > 2 * SQUARE) {
      anchor = at;
      anchored = frame;
    }
    if (at.distanceTo(last) > 0.01) {
      moved = frame;
    }
    if (ground.add(new Cell((int) (at.x() / SQUARE), (int) (at.y() / SQUARE)))) {
      explored = frame;
    }
    last = at;
  }

  /** The frame since which the tank has stayed within two squares of one point. */
  int anchored() {
    return anchored;
  }

  /** The last frame in which the tank moved. */
  int moved() {
    return moved;
  }

  /** The last frame in which the tank came onto new ground. */
  int explored() {
    return explored;
  }
}
