import java.util.*;
import org.sightline.api.*;

/** Scans a list, prints as it goes, and keeps fields that it does clear. */
public class PlainList implements Pathfinder {
  private static final Map<Cell, Float> g = new HashMap<>();
  private final Map<Cell, Cell> parent = new HashMap<>();

  public List<Cell> findPath(Grid grid, Cell start, Cell goal) {
    g.clear();
    parent.clear();
    g.put(start, 0f);
    List<Cell> open = new ArrayList<>(List.of(start));
    while (!open.isEmpty()) {
      Cell cell = Collections.min(open, Comparator.comparingDouble(c -> g.get(c) + Math.hypot(c.x() - goal.x(), c.y() - goal.y())));
      open.remove(cell);
      System.out.println("taking " + cell);
      if (cell.equals(goal)) return path(goal, parent);
      for (Cell next : grid.neighbours(cell)) {
        float cost = g.get(cell) + (float) grid.cost(cell, next);
        if (cost < g.getOrDefault(next, Float.MAX_VALUE)) {
          g.put(next, cost);
          parent.put(next, cell);
          if (!open.contains(next)) open.add(next);
        }
      }
    }
    return new ArrayList<>();
  }

  static List<Cell> path(Cell end, Map<Cell, Cell> parent) {
    LinkedList<Cell> path = new LinkedList<>();
    for (Cell c = end; c != null; c = parent.get(c)) path.addFirst(c);
    return path;
  }
}
