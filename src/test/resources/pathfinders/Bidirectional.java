import java.util.*;
import org.sightline.api.*;

/** Dijkstra from both ends, until the two best open costs add up to the best meeting. */
public class Bidirectional implements Pathfinder {
  static class Side {
    Map<Cell, Double> g = new HashMap<>();
    Map<Cell, Cell> parent = new HashMap<>();
    PriorityQueue<Map.Entry<Cell, Double>> open = new PriorityQueue<>(Map.Entry.comparingByValue());

    Side(Cell from) {
      g.put(from, 0.0);
      open.add(Map.entry(from, 0.0));
    }
  }

  public List<Cell> findPath(Grid grid, Cell start, Cell goal) {
    if (start.equals(goal)) return List.of(start);
    Side ahead = new Side(start), back = new Side(goal);
    double best = Double.POSITIVE_INFINITY;
    Cell meeting = null;
    for (boolean forward = true; !ahead.open.isEmpty() && !back.open.isEmpty()
        && ahead.open.peek().getValue() + back.open.peek().getValue() < best; forward = !forward) {
      Side side = forward ? ahead : back, other = forward ? back : ahead;
      Cell cell = side.open.poll().getKey();
      for (Cell next : grid.neighbours(cell)) {
        double cost = side.g.get(cell) + (forward ? grid.cost(cell, next) : grid.cost(next, cell));
        if (cost >= side.g.getOrDefault(next, Double.POSITIVE_INFINITY)) continue;
        side.g.put(next, cost);
        side.parent.put(next, cell);
        side.open.add(Map.entry(next, cost));
        if (other.g.containsKey(next) && cost + other.g.get(next) < best) {
          best = cost + other.g.get(next);
          meeting = next;
        }
      }
    }
    if (meeting == null) return List.of();
    List<Cell> path = path(meeting, ahead.parent);
    for (Cell c = back.parent.get(meeting); c != null; c = back.parent.get(c)) path.add(c);
    return path;
  }

  static List<Cell> path(Cell end, Map<Cell, Cell> parent) {
    LinkedList<Cell> path = new LinkedList<>();
    for (Cell c = end; c != null; c = parent.get(c)) path.addFirst(c);
    return path;
  }
}
