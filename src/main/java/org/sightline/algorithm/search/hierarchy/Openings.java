package org.sightline.algorithm.search.hierarchy;

import java.util.ArrayList;
import java.util.List;
import org.sightline.api.Cell;
import org.sightline.world.terrain.CellGrid;

/**
 * Chooses where paths may cross a cluster's border. An opening is a stretch of the border that is
 * open on both sides. A narrow opening is crossed in its middle, and a wide one at its two ends.
 * Both clusters of a border come to the same choice.
 */
final class Openings {
  /** An opening of at least this many cells is wide, as in the paper. */
  static final int WIDE = 6;

  private static final int EAST = 0;
  private static final int SOUTH = 1;
  private static final int WEST = 2;
  private static final int NORTH = 3;

  private final CellGrid grid;
  private final List<Crossing> crossings = new ArrayList<>();

  private Openings(CellGrid grid) {
    this.grid = grid;
  }

  /** Returns the moves by which a path may leave an area. */
  static List<Crossing> crossingsOf(CellGrid grid, Area area, int moves) {
    Openings openings = new Openings(grid);
    Cell first = area.first();
    Cell last = area.last();
    openings.followBorder(grid.index(first), EAST, area.width(), NORTH);
    openings.followBorder(grid.index(first), SOUTH, area.height(), WEST);
    openings.followBorder(grid.index(last.x(), first.y()), SOUTH, area.height(), EAST);
    openings.followBorder(grid.index(first.x(), last.y()), EAST, area.width(), SOUTH);
    if (moves == 8 && grid.hasSqueezes()) {
      openings.addLoneDiagonals(area);
    }
    return List.copyOf(openings.crossings);
  }

  private void followBorder(int corner, int along, int length, int out) {
    int step = grid.neighbour(0, along);
    int width = 0;
    for (int i = 0, cell = corner; i < length; i++, cell += step) {
      if (grid.canMove(cell, out)) {
        width++;
        if (i == length - 1 || !goesOn(cell, along, out)) {
          cross(cell - (width - 1) * step, step, width, out);
          width = 0;
        }
      }
    }
  }

  /** Whether an opening includes the next cell, which must be reachable on both of its sides. */
  private boolean goesOn(int cell, int along, int out) {
    return canMoveTwice(cell, along, out) && canMoveTwice(cell, out, along);
  }

  private boolean canMoveTwice(int cell, int first, int second) {
    return grid.canMove(cell, first) && grid.canMove(grid.neighbour(cell, first), second);
  }

  private void cross(int first, int step, int width, int out) {
    if (width < WIDE) {
      crossings.add(Crossing.of(grid, first + (width - 1) / 2 * step, out));
    } else {
      crossings.add(Crossing.of(grid, first, out));
      crossings.add(Crossing.of(grid, first + (width - 1) * step, out));
    }
  }

  /**
   * Adds each diagonal move out of the area that two straight moves cannot replace. Only a wide
   * body between shapes has such moves, and without them a route could be missed.
   */
  private void addLoneDiagonals(Area area) {
    for (int y = area.top(); y < area.top() + area.height(); y++) {
      for (int x = area.left(); x < area.left() + area.width(); x++) {
        int cell = grid.index(x, y);
        int leaving = grid.legalMoves(cell) & ~area.movesWithin(x, y);
        // Diagonal 4 + n lies between straight moves n and n + 1.
        for (int n = 0; n < 4; n++) {
          if ((leaving >> (4 + n) & 1) != 0
              && !canMoveTwice(cell, n, (n + 1) % 4)
              && !canMoveTwice(cell, (n + 1) % 4, n)) {
            crossings.add(Crossing.of(grid, cell, 4 + n));
          }
        }
      }
    }
  }
}
