package org.sightline.algorithm.navigation.mesh;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.sightline.geometry.Point;
import org.sightline.world.Tiles;

/**
 * Traces the outlines of a map's walls, grown by a body, with the free space on the right hand.
 *
 * <p>The outlines of a body that is narrower than a tile never cross. Those of a wider body do, and
 * the free space is then the area that they wind round clockwise, on balance.
 */
public final class WallOutlines {
  /** A step in each heading: east, south, west and north. Adding 1 to a heading turns right. */
  private static final int[] DX = {1, 0, -1, 0};

  private static final int[] DY = {0, 1, 0, -1};
  private static final int EAST = 0;

  private final Tiles tiles;
  private final int tileSize;
  private final List<Point> body;

  /** How far the body reaches along each axis. */
  private final double reach;

  /** The tiles whose top sides have been traced. */
  private final BitSet traced = new BitSet();

  /**
   * Prepares to trace. {@code body} is one point, or a regular polygon round the origin with a side
   * that faces each way, whose corners run clockwise from the lower end of its eastern side.
   */
  public WallOutlines(Tiles tiles, int tileSize, List<Point> body) {
    this.tiles = tiles;
    this.tileSize = tileSize;
    this.body = body;
    reach = body.get(0).x();
  }

  public boolean mayCross() {
    return 2 * reach >= tileSize;
  }

  /** Returns the outlines, each of which repeats its first point at its end. */
  public List<List<Point>> trace() {
    List<List<Point>> outlines = new ArrayList<>();
    for (int y = 0; y < tiles.height(); y++) {
      MeshStage.OUTLINES.reached(y, tiles.height());
      for (int x = 0; x < tiles.width(); x++) {
        if (!tiles.isWall(x, y) && tiles.isWall(x, y - 1) && !traced.get(y * tiles.width() + x)) {
          outlines.add(follow(x, y));
        }
      }
    }
    return outlines;
  }

  /** Walks once round from a tile that has a wall above it, keeping the wall on the left hand. */
  private List<Point> follow(int firstX, int firstY) {
    List<Point> outline = new ArrayList<>();
    int x = firstX;
    int y = firstY;
    int heading = EAST;
    do {
      if (heading == EAST) {
        traced.set(y * tiles.width() + x);
      }
      int left = (heading + 3) % 4;
      if (tiles.isWall(x + DX[heading], y + DY[heading])) {
        addInsideCorner(outline, cornerAheadLeft(x, y, heading), heading);
        heading = (heading + 1) % 4;
      } else if (tiles.isWall(x + DX[heading] + DX[left], y + DY[heading] + DY[left])) {
        x += DX[heading];
        y += DY[heading];
      } else {
        addOutsideCorner(outline, cornerAheadLeft(x, y, heading), heading);
        x += DX[heading] + DX[left];
        y += DY[heading] + DY[left];
        heading = left;
      }
    } while (x != firstX || y != firstY || heading != EAST);
    outline.add(outline.get(0));
    return outline;
  }

  private Point cornerAheadLeft(int x, int y, int heading) {
    return new Point(
        (x + (1 + DX[heading] + DY[heading]) / 2.0) * tileSize,
        (y + (1 + DY[heading] - DX[heading]) / 2.0) * tileSize);
  }

  /** Adds the quarter of the body that rounds off a corner which sticks out. */
  private void addOutsideCorner(List<Point> outline, Point corner, int heading) {
    if (body.size() == 1) {
      outline.add(corner);
    }
    int quarter = body.size() / 4;
    for (int i = quarter - 1; i >= 0; i--) {
      outline.add(corner.plus(body.get(heading * quarter + i)));
    }
  }

  /**
   * Adds the point where two grown walls meet. For a wide body they may not meet at all, so the
   * outline goes back to the walls' own corner, in a loop that lies inside the grown walls.
   */
  private void addInsideCorner(List<Point> outline, Point corner, int heading) {
    Point offFirst = new Point(-DY[heading] * reach, DX[heading] * reach);
    Point offSecond = offFirst.quarterTurned();
    if (mayCross()) {
      outline.addAll(List.of(corner.plus(offFirst), corner, corner.plus(offSecond)));
    } else {
      outline.add(corner.plus(offFirst).plus(offSecond));
    }
  }
}
