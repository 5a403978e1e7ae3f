package org.sightline.api;

import java.util.List;

/** The map that a {@link Pathfinder} searches. Sightline shows each call to it as a step. */
public interface Grid {
  int width();

  int height();

  /** Whether the cell is on the map and is not a wall. */
  boolean isOpen(Cell cell);

  /**
   * Returns a new list of the cells that one legal move reaches. Sightline shows each call as an
   * expansion.
   */
  List<Cell> neighbours(Cell cell);

  /**
   * Returns the cost of one move: 1, or √2 for a diagonal, times the cost of the ground entered. A
   * move that is not legal costs infinity.
   */
  double cost(Cell from, Cell to);
}
