package org.sightline.scene.art;

import java.util.List;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;

/** The prints that a tank's tracks leave along the newest part of its trail. */
public final class TrackMarks {
  /** The pairs of prints that all trails share, and the most that one trail has. */
  private static final int MOST_IN_ALL = 120;

  private static final int MOST_IN_A_TRAIL = 48;

  /** The distance from one print to the next, in the tank's radii. */
  private static final double APART = 0.45;

  /** A tank of a smaller radius than this on the screen leaves no prints. */
  private static final double SMALLEST = 7.5;

  private TrackMarks() {}

  /** Draws the prints of one of {@code trails} trails. They are switched off with the trail. */
  public static void sketch(Sketch sketch, List<Point> trail, double radius, int trails) {
    if (!sketch.shows(Roles.TRAIL)
        || !GroundArt.isDrawnIn(sketch)
        || radius * sketch.viewport().scale() < SMALLEST) {
      return;
    }
    double apart = APART * radius;
    double length = 0;
    for (int i = 1; i < trail.size(); i++) {
      length += trail.get(i - 1).distanceTo(trail.get(i));
    }
    // Prints are counted from the start of the trail, so that each stays where it was made.
    int last = (int) (length / apart);
    int count = Math.min(MOST_IN_A_TRAIL, MOST_IN_ALL / trails);
    int print = Math.max(0, last - count + 1);
    Drawing drawing = new Drawing();
    double driven = 0;
    for (int i = 1; i < trail.size(); i++) {
      Point from = trail.get(i - 1);
      double piece = from.distanceTo(trail.get(i));
      for (; print * apart < driven + piece; print++) {
        Point way = trail.get(i).minus(from).times(1 / piece);
        Axes axes = new Axes(from.plus(way.times(print * apart - driven)), way.times(radius));
        Role role = last - print < count * 2 / 3 ? ArtRoles.PRINT : ArtRoles.OLD_PRINT;
        for (double side : new double[] {-TankArt.GAUGE, TankArt.GAUGE}) {
          drawing.area(role, axes.block(-0.11, 0.11, side - 0.16, side + 0.16));
        }
      }
      driven += piece;
    }
    drawing.layOnGround(sketch);
  }
}
