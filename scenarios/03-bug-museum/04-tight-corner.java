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
      for (Cell next : moves(grid, cell)) {
        double cost = g.get(cell) + cost(grid, cell, next);
        if (cost < g.getOrDefault(next, 1e18)) {
          g.put(next, cost);
          parent.put(next, cell);
          open.add(new Entry(next, cost + h(next, goal)));
        }
      }
    }
    return List.of();
  }

  List<Cell> moves(Grid grid, Cell cell) {
    var moves = new ArrayList<>(grid.neighbours(cell));
    for (int i = 0; i < 4; i++) {
      var next = new Cell(
          cell.x() + i % 2 * 2 - 1, cell.y() + i / 2 * 2 - 1);
      if (grid.isOpen(next)) moves.add(next);
    }
    return moves;
  }

  double cost(Grid grid, Cell cell, Cell next) {
    double cost = grid.cost(cell, next);
    return Double.isFinite(cost) ? cost : Math.sqrt(2);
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
