package week3;

import java.util.*;
import org.sightline.api.*;

/** A sorted set, with the entry taken out before its key changes; ties go to the larger g. */
public final class DecreaseKey implements Pathfinder {
  public List<Cell> findPath(Grid grid, Cell start, Cell goal) {
    Map<Cell, Double> g = new HashMap<>(Map.of(start, 0.0));
    Map<Cell, Cell> parent = new HashMap<>();
    TreeSet<Cell> open = new TreeSet<>(
        Comparator.<Cell>comparingDouble(c -> g.get(c) + Math.max(Math.abs(c.x() - goal.x()), Math.abs(c.y() - goal.y())))
            .thenComparingDouble(c -> -g.get(c)).thenComparingInt(c -> -c.x()).thenComparingInt(Cell::y));
    open.add(start);
    while (!open.isEmpty()) {
      Cell cell = open.pollFirst();
      if (cell.equals(goal)) return path(goal, parent);
      for (Cell next : grid.neighbours(cell)) {
        double cost = g.get(cell) + grid.cost(cell, next);
        if (g.containsKey(next) && cost >= g.get(next)) continue;
        if (g.containsKey(next)) open.remove(next);
        g.put(next, cost);
        parent.put(next, cell);
        open.add(next);
      }
    }
    return Collections.emptyList();
  }

  static List<Cell> path(Cell end, Map<Cell, Cell> parent) {
    LinkedList<Cell> path = new LinkedList<>();
    for (Cell c = end; c != null; c = parent.get(c)) path.addFirst(c);
    return path;
  }
}
