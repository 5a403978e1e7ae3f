package org.sightline.api;

import java.util.List;

/** The map that a {@link Pathfinder} searches. Sightline shows each call to it as a step. */
public interface Grid {
  int width();

  int height();

  /** Whether the cell is on the map and is not a wall. */
  boolean isOpen(Cell cell);

  /** The cells that one legal move reaches, in a new list. Each call is shown as an expansion. */
  List<Cell> neighbours(Cell cell);

  /**
   * The cost of one move: 1, or √2 for a diagonal, times the ground entered. Infinite unless the
   * move is legal.
   */
  double cost(Cell from, Cell to);
}
