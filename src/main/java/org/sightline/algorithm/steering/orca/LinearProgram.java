package org.sightline.algorithm.steering.orca;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;

/**
 * Finds the velocity nearest to a wanted one that lies in some half-planes, and is no faster than a
 * speed.
 */
final class LinearProgram {
  private static final double ROUNDING = 1e-9;
  private static final int HALVINGS = 14;

  /** The amount by which each half-plane is widened, except for the first few, which are hard. */
  private record Widening(int hard, double by) {
    static final Widening NONE = new Widening(0, 0);

    double of(int plane) {
      return plane < hard ? 0 : by;
    }
  }

  private LinearProgram() {}

  /**
   * Returns the nearest velocity, or nothing if the half-planes have none in common. They are added
   * one by one: if the best velocity so far is outside the next, the new best is on its line.
   */
  static Optional<Point> nearest(Point wanted, double speed, List<HalfPlane> planes) {
    return nearest(wanted, speed, planes, Widening.NONE);
  }

  private static Optional<Point> nearest(
      Point wanted, double speed, List<HalfPlane> planes, Widening widening) {
    Point best = wanted.limited(speed);
    for (int i = 0; i < planes.size() && best != null; i++) {
      if (planes.get(i).shortfall(best, widening.of(i)) > ROUNDING) {
        best = nearestOnLine(wanted, speed, planes, widening, i);
      }
    }
    return Optional.ofNullable(best);
  }

  private static @Nullable Point nearestOnLine(
      Point wanted, double speed, List<HalfPlane> planes, Widening widening, int index) {
    HalfPlane line = planes.get(index).widened(widening.of(index));
    double fromZero = line.point().dot(line.normal());
    if (Math.abs(fromZero) > speed) {
      return null;
    }
    Point middle = line.normal().times(fromZero);
    Point along = line.normal().quarterTurned();
    double most = Math.sqrt(speed * speed - fromZero * fromZero);
    double least = -most;
    for (int earlier = 0; earlier < index; earlier++) {
      HalfPlane other = planes.get(earlier);
      double gain = along.dot(other.normal());
      double needed = other.shortfall(middle, widening.of(earlier));
      if (gain > ROUNDING) {
        least = Math.max(least, needed / gain);
      } else if (gain < -ROUNDING) {
        most = Math.min(most, needed / gain);
      } else if (needed > ROUNDING) {
        return null;
      }
    }
    return least > most
        ? null
        : middle.plus(along.times(Math.max(least, Math.min(most, wanted.dot(along)))));
  }

  /**
   * Widens the soft half-planes equally, by the least amount that leaves a velocity, and returns
   * that velocity. This is the paper's program in three dimensions, solved by bisection. The hard
   * half-planes must permit standing still.
   */
  static Point leastOutside(
      Point wanted, double speed, List<HalfPlane> hard, List<HalfPlane> soft) {
    List<HalfPlane> planes = new ArrayList<>(hard);
    planes.addAll(soft);
    Point best = Point.ZERO;
    double tooLittle = 0;
    double enough = soft.stream().mapToDouble(plane -> plane.shortfall(Point.ZERO)).max().orElse(0);
    for (int i = 0; i < HALVINGS; i++) {
      double by = (tooLittle + enough) / 2;
      Optional<Point> found = nearest(wanted, speed, planes, new Widening(hard.size(), by));
      if (found.isPresent()) {
        best = found.get();
        enough = by;
      } else {
        tooLittle = by;
      }
    }
    return best;
  }
}
