package org.sightline.topic.circumnavigate.outline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Location;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;

/** One closed curve of an outline. Its corners run with the obstacle on the left hand. */
public final class Ring {
  /** A point this near to the line between its neighbours is no corner. */
  private static final double STRAIGHT = 1e-7;

  /** A point of the ring, on the side that runs from corner {@code side} to the next. */
  public record Spot(Ring ring, int side, Point at) {}

  private final int groupId;
  private final int number;
  private final boolean hole;
  private final List<Point> corners = new ArrayList<>();
  private final IndexedPointInAreaLocator locator;

  /**
   * Takes a ring of a polygon in JTS's normal form, which has the obstacle on the left as we see
   * it.
   */
  Ring(int groupId, int number, LinearRing ring, boolean hole) {
    this.groupId = groupId;
    this.number = number;
    this.hole = hole;
    this.locator = new IndexedPointInAreaLocator(ring);
    List<Point> points = Jts.corners(ring);
    for (int i = 0; i < points.size(); i++) {
      Point before =
          corners.isEmpty() ? points.get(points.size() - 1) : corners.get(corners.size() - 1);
      if (new Segment(before, points.get((i + 1) % points.size())).distanceTo(points.get(i))
          > STRAIGHT) {
        corners.add(points.get(i));
      }
    }
  }

  /** Returns the id of the ring's {@link ObstacleGroup}. */
  public int groupId() {
    return groupId;
  }

  public List<Point> corners() {
    return Collections.unmodifiableList(corners);
  }

  public int size() {
    return corners.size();
  }

  /** Returns a corner. An index past either end wraps round. */
  public Point corner(int index) {
    return corners.get(Math.floorMod(index, corners.size()));
  }

  public Segment side(int index) {
    return new Segment(corner(index), corner(index + 1));
  }

  /** Whether the obstacle is concave here, which makes the ring turn right. */
  public boolean isInsideCorner(int index) {
    return side(index - 1).sideOf(corner(index + 1)) > 0;
  }

  /**
   * Whether a point lies on the obstacle's side, so that a tank on the ring must cross to get
   * there.
   */
  public boolean cutsOff(Point point) {
    return locator.locate(Jts.coordinate(point)) == (hole ? Location.EXTERIOR : Location.INTERIOR);
  }

  public Spot nearest(Point point) {
    return spots(point)
        .min(Comparator.comparingDouble(spot -> spot.at().distanceTo(point)))
        .orElseThrow();
  }

  Stream<Spot> spots(Point point) {
    return IntStream.range(0, size())
        .mapToObj(
            side -> {
              Point at = side(side).nearestTo(point);
              // A corner belongs to the side that leaves it.
              return new Spot(this, at.equals(corner(side + 1)) ? (side + 1) % size() : side, at);
            });
  }

  /**
   * Compares the rings' numbers, so that a ring is still the same ring when a run is worked out
   * again.
   */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Ring ring && groupId == ring.groupId && number == ring.number;
  }

  @Override
  public int hashCode() {
    return 31 * groupId + number;
  }

  @Override
  public String toString() {
    return ObstacleGroup.name(groupId);
  }
}
