import java.util.*;
import org.sightline.api.*;

/** Arrays, no heuristic, random ties, and moves of its own that the grid prices. */
public class Dijkstra implements Pathfinder {
  public List<Cell> findPath(Grid grid, Cell start, Cell goal) {
    double[][] g = new double[grid.width()][grid.height()];
    for (double[] column : g) Arrays.fill(column, Double.POSITIVE_INFINITY);
    Map<Cell, Cell> parent = new HashMap<>();
    Random ties = new Random(4);
    PriorityQueue<double[]> open = new PriorityQueue<>(Arrays::compare);
    g[start.x()][start.y()] = 0;
    open.add(new double[] {0, 0, start.x(), start.y()});
    while (!open.isEmpty()) {
      double[] best = open.poll();
      Cell cell = new Cell((int) best[2], (int) best[3]);
      for (int way = 0; way < 9; way++) {
        Cell next = new Cell(cell.x() + way % 3 - 1, cell.y() + way / 3 - 1);
        double cost = best[0] + grid.cost(cell, next);
        if (grid.isOpen(next) && cost < g[next.x()][next.y()]) {
          g[next.x()][next.y()] = cost;
          parent.put(next, cell);
          open.add(new double[] {cost, ties.nextDouble(), next.x(), next.y()});
        }
      }
    }
    return start.equals(goal) || parent.containsKey(goal) ? path(goal, parent) : List.of();
  }

  static List<Cell> path(Cell end, Map<Cell, Cell> parent) {
    LinkedList<Cell> path = new LinkedList<>();
    for (Cell c = end; c != null; c = parent.get(c)) path.addFirst(c);
    return path;
  }
}
