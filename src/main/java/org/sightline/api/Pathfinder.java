package org.sightline.api;

import java.util.List;

/** A search written by a student: a public class with a constructor that takes nothing. */
public interface Pathfinder {
  /** Returns every cell from the start to the goal, or an empty list if there is no route. */
  List<Cell> findPath(Grid grid, Cell start, Cell goal);
}
