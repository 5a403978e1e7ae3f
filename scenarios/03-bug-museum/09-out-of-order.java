import java.util.*;
import org.sightline.api.*;

public class Exhibit implements Pathfinder {
  public List<Cell> findPath(Grid grid, Cell start, Cell goal) {
    var g = new HashMap<Cell, Double>();
    var parent = new HashMap<Cell, Cell>();
    var closed = new HashSet<Cell>();
    var open = new PriorityQueue<Cell>(
        Comparator.comparingDouble(c -> g.get(c) + h(c, goal)));
    g.put(start, 0.0);
    open.add(start);
    while (!open.isEmpty()) {
      Cell cell = open.poll();
      if (cell.equals(goal)) return path(goal, parent);
      closed.add(cell);
      for (Cell next : grid.neighbours(cell)) {
        double cost = g.get(cell) + grid.cost(cell, next);
        if (!closed.contains(next)
            && cost < g.getOrDefault(next, 1e18)) {
          g.put(next, cost);
          parent.put(next, cell);
          if (!open.contains(next)) open.add(next);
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
