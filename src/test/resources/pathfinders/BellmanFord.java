import java.util.*;
import org.sightline.api.*;

/** No open list at all: it goes over every cell until nothing changes. */
public class BellmanFord implements Pathfinder {
  public List<Cell> findPath(Grid grid, Cell start, Cell goal) {
    Map<Cell, Double> g = new HashMap<>(Map.of(start, 0.0));
    Map<Cell, Cell> parent = new HashMap<>();
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Cell cell : List.copyOf(g.keySet())) {
        for (Cell next : grid.neighbours(cell)) {
          double cost = g.get(cell) + grid.cost(cell, next);
          if (cost < g.getOrDefault(next, Double.MAX_VALUE)) {
            g.put(next, cost);
            parent.put(next, cell);
            changed = true;
          }
        }
      }
    }
    return g.containsKey(goal) ? path(goal, parent) : List.of();
  }

  static List<Cell> path(Cell end, Map<Cell, Cell> parent) {
    LinkedList<Cell> path = new LinkedList<>();
    for (Cell c = end; c != null; c = parent.get(c)) path.addFirst(c);
    return path;
  }
}
