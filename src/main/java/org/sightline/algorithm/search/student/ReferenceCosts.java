package org.sightline.algorithm.search.student;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;

/** What a faultless search would know, had it expanded the cells that a student's did. */
public final class ReferenceCosts {
  private final Trip trip;
  private final Map<Cell, Double> costs = new HashMap<>();
  private final Map<Cell, Cell> firstParents = new HashMap<>();
  private final Set<Cell> open = new LinkedHashSet<>();

  public ReferenceCosts(Trip trip) {
    this.trip = trip;
    costs.put(trip.start(), 0.0);
    open.add(trip.start());
  }

  public void expand(Cell cell) {
    open.remove(cell);
    for (Cell next : trip.neighbours(cell)) {
      double through = g(cell) + trip.cost(cell, next);
      if (!costs.containsKey(next)) {
        firstParents.put(next, cell);
        open.add(next);
        costs.put(next, through);
      } else if (open.contains(next) && through < g(next) - Judgement.EQUAL) {
        costs.put(next, through);
      }
    }
  }

  /** Returns the cell's cost from the start, which is infinite if the cell has not been reached. */
  public double g(Cell cell) {
    return costs.getOrDefault(cell, Double.POSITIVE_INFINITY);
  }

  /** The cells that have been reached and not expanded. */
  public Set<Cell> open() {
    return open;
  }

  public @Nullable Cell firstParent(Cell cell) {
    return firstParents.get(cell);
  }
}
