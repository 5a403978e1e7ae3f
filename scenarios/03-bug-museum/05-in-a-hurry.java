import java.util.*;
import org.sightline.api.*;

public class Exhibit implements Pathfinder {
  record Entry(Cell cell, double f) {}

  public List<Cell> findPath(Grid grid, Cell start, Cell goal) {
    var g = new HashMap<Cell, Double>();
    var parent = new HashMap<Cell, Cell>();
    var closed = new HashSet<Cell>();
    var open = new PriorityQueue<Entry>(
        Comparator.comparingDouble(Entry::f));
    g.put(start, 0.0);
    open.add(new Entry(start, 0));
    while (!open.isEmpty()) {
      Cell cell = open.poll().cell();
      if (cell.equals(goal)) return path(goal, parent);
      if (!closed.add(cell)) continue;
      for (Cell next : grid.neighbours(cell)) {
        double cost = g.get(cell) + grid.cost(cell, next);
        if (!closed.contains(next)
            && cost < g.getOrDefault(next, 1e18)) {
          g.put(next, cost);
          parent.put(next, cell);
          open.add(new Entry(next, h(next, goal)));
        }
      }
    }
    return List.of();
  }

  double h(Cell cell, Cell goal) {
    int dx = Math.abs(cell.x() - goal.x());
    int dy = Math.abs(cell.y() - goal.y());
    return Math.sqrt(dx * dx + dy * dy);
  }

  List<Cell> path(Cell goal, Map<Cell, Cell> parent) {
    var path = new LinkedList<Cell>();
    for (Cell c = goal; c != null; c = parent.get(c)) {
      path.addFirst(c);
    }
    return path;
  }
}
