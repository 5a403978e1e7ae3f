package org.sightline.algorithm.mapf.solve;

import static org.sightline.algorithm.mapf.Floor.NONE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.sightline.algorithm.mapf.Floor;
import org.sightline.algorithm.mapf.Instance.Agent;
import org.sightline.api.Cell;

/**
 * A connected part of a map that has no junction, so that it is one line of cells or one loop. Its
 * agents can never change their order, however long it is and however many they are.
 */
final class Corridor {
  private Corridor() {}

  /** Whether the agents of one part are in a corridor, and their goals are in another order. */
  static boolean forbidsOrder(Floor floor, List<Agent> agents) {
    List<Integer> toOneEnd = walk(floor, floor.number(agents.get(0).start()));
    if (toOneEnd.isEmpty()) {
      return false;
    }
    int end = toOneEnd.get(toOneEnd.size() - 1);
    List<Integer> cells = walk(floor, end);
    if (cells.isEmpty()) {
      return false;
    }
    Map<Cell, Integer> places = new HashMap<>();
    cells.forEach(cell -> places.put(floor.cell(cell), places.size()));
    List<Agent> before = sorted(agents, places, Agent::start);
    List<Agent> after = sorted(agents, places, Agent::goal);
    boolean isLoop = floor.neighbours(end).size() == 2;
    if (isLoop) {
      Collections.rotate(after, -after.indexOf(before.get(0)));
    }
    return !before.equals(after);
  }

  /** Returns the cells from this one to a dead end or round a loop, or none if they branch. */
  private static List<Integer> walk(Floor floor, int first) {
    List<Integer> cells = new ArrayList<>();
    int previous = NONE;
    int cell = first;
    do {
      List<Integer> onward = floor.neighbours(cell);
      if (onward.size() > 2) {
        return List.of();
      }
      cells.add(cell);
      onward.remove(Integer.valueOf(previous));
      previous = cell;
      cell = onward.isEmpty() ? NONE : onward.get(0);
    } while (cell != NONE && cell != first);
    return cells;
  }

  private static List<Agent> sorted(
      List<Agent> agents, Map<Cell, Integer> places, Function<Agent, Cell> end) {
    List<Agent> sorted = new ArrayList<>(agents);
    sorted.sort(Comparator.comparingInt(agent -> places.getOrDefault(end.apply(agent), NONE)));
    return sorted;
  }
}
