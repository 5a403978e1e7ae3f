package org.sightline.bench;

import org.sightline.api.Cell;

/** Finds shortest paths on one map, with all that can be prepared built beforehand. */
interface Solver {
  double length(Cell start, Cell goal);
}
