package org.sightline.topic.segments;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.Lab;

/** Pulls a dragged end of a lab segment onto the cases that matter, which a hand cannot hit. */
public final class LabSnap {
  private LabSnap() {}

  /**
   * Where the end with this index goes when it is dragged to a point.
   *
   * @param reach how near a special place must be to catch it
   * @param ruling the spacing of the lattice that catches it otherwise
   */
  public static Point snapped(Lab lab, int end, Point to, double reach, double ruling) {
    Point partner = lab.points().get(end ^ 1);
    Segment other = end < 2 ? lab.second() : lab.first();
    List<Point> special = new ArrayList<>(lab.tile() && end < 2 ? lab.box().corners() : List.of());
    for (int eighths = -16; eighths <= 24 && !(lab.tile() && end < 2); eighths++) {
      // Eighths are exact in binary, so these lie exactly on, or parallel to, the other segment.
      special.add(other.at(eighths / 8.0));
      if (eighths != 0) {
        special.add(partner.plus(other.to().minus(other.from()).times(eighths / 8.0)));
      }
    }
    Point onLattice =
        new Point(
            Math.abs(to.x() - partner.x()) <= reach
                ? partner.x()
                : Math.rint(to.x() / ruling) * ruling,
            Math.abs(to.y() - partner.y()) <= reach
                ? partner.y()
                : Math.rint(to.y() / ruling) * ruling);
    return special.stream()
        .filter(point -> point.distanceTo(to) <= reach)
        .min(Comparator.comparingDouble(to::distanceTo))
        .or(() -> lab.tile() ? Optional.empty() : on(other, to, reach))
        .orElse(onLattice);
  }

  /** A point that is exactly on a segment, near to the one given. */
  private static Optional<Point> on(Segment segment, Point to, double reach) {
    return IntStream.rangeClosed(0, 64)
        .mapToObj(i -> segment.at(i / 64.0))
        .filter(point -> point.distanceTo(to) <= reach)
        .min(Comparator.comparingDouble(to::distanceTo));
  }
}
