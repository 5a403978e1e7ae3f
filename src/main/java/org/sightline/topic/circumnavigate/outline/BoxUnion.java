package org.sightline.topic.circumnavigate.outline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.DoubleStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.sightline.geometry.Box;
import org.sightline.geometry.Jts;
import org.sightline.world.Cancellation;

/**
 * The union of many upright boxes that hang together, in time that grows with their number and no
 * faster. A general union takes half a minute for a large maze.
 */
final class BoxUnion {
  /**
   * Each box is grown by this, so that boxes which only touch overlap, and no ring meets another.
   */
  private static final double OVERLAP = 1e-6;

  private final double[] xs;
  private final double[] ys;

  /**
   * The boxes' sides cut the plane into a grid. This set has a bit for each covered cell, row by
   * row.
   */
  private final BitSet covered = new BitSet();

  /** The cells whose top side has been traced. */
  private final BitSet traced = new BitSet();

  private BoxUnion(List<Box> boxes) {
    xs =
        boxes.stream()
            .flatMapToDouble(box -> DoubleStream.of(box.left(), box.right()))
            .distinct()
            .sorted()
            .toArray();
    ys =
        boxes.stream()
            .flatMapToDouble(box -> DoubleStream.of(box.top(), box.bottom()))
            .distinct()
            .sorted()
            .toArray();
    for (Box box : boxes) {
      int left = Arrays.binarySearch(xs, box.left());
      int right = Arrays.binarySearch(xs, box.right());
      for (int row = Arrays.binarySearch(ys, box.top()); ys[row] < box.bottom(); row++) {
        covered.set(cell(left, row), cell(right, row));
      }
    }
  }

  static Polygon of(List<Box> boxes) {
    return new BoxUnion(boxes.stream().map(box -> box.grown(OVERLAP)).toList()).polygon();
  }

  private Polygon polygon() {
    List<LinearRing> rings = new ArrayList<>();
    for (int cell = covered.nextSetBit(0); cell >= 0; cell = covered.nextSetBit(cell + 1)) {
      if (!traced.get(cell) && !isCovered(cell % xs.length, cell / xs.length - 1)) {
        Cancellation.check();
        rings.add(trace(cell % xs.length, cell / xs.length));
      }
    }
    // The topmost side is on the shell, and every other ring is a hole.
    return Jts.FACTORY.createPolygon(
        rings.get(0), rings.subList(1, rings.size()).toArray(LinearRing[]::new));
  }

  /** Sets off east along a cell's top side, and keeps the covered cells on its right hand. */
  private LinearRing trace(int firstX, int firstY) {
    CoordinateList corners = new CoordinateList();
    int x = firstX;
    int y = firstY;
    int dx = 1;
    int dy = 0;
    do {
      if (dx == 1) {
        traced.set(cell(x, y));
      }
      x += dx;
      y += dy;
      int turn = turnAt(x, y, dx, dy);
      if (turn != 0) {
        corners.add(new Coordinate(xs[x], ys[y]));
        int east = dx;
        dx = -turn * dy;
        dy = turn * east;
      }
    } while (x != firstX || y != firstY || dx != 1);
    corners.closeRing();
    return Jts.FACTORY.createLinearRing(corners.toCoordinateArray());
  }

  /** Returns -1 to turn left, 0 to go straight on and 1 to turn right, at a point of the grid. */
  private int turnAt(int x, int y, int dx, int dy) {
    if (isAhead(x, y, dx + dy, dy - dx)) {
      return -1;
    }
    return isAhead(x, y, dx - dy, dy + dx) ? 0 : 1;
  }

  /** Whether the cell that lies in a diagonal direction from a point of the grid is covered. */
  private boolean isAhead(int x, int y, int across, int down) {
    return isCovered(across > 0 ? x : x - 1, down > 0 ? y : y - 1);
  }

  private boolean isCovered(int x, int y) {
    return x >= 0 && y >= 0 && covered.get(cell(x, y));
  }

  private int cell(int x, int y) {
    return y * xs.length + x;
  }
}
