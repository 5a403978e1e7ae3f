package org.sightline.algorithm.mapf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Consumer;
import org.sightline.api.Cell;
import org.sightline.world.Scenario;

/**
 * The lowest sum of costs by brute force: Dijkstra over every agent's cell at once. An agent pays
 * for each move until it declares that it stays at its goal.
 */
final class JointSearch {
  private record State(List<Cell> cells, int staying) {}

  private record Entry(State state, int cost) {}

  private JointSearch() {}

  static OptionalInt lowestCost(Scenario map, Instance instance) {
    int count = instance.agents().size();
    PriorityQueue<Entry> open = new PriorityQueue<>(Comparator.comparingInt(Entry::cost));
    Set<State> closed = new HashSet<>();
    open.add(
        new Entry(new State(instance.agents().stream().map(Instance.Agent::start).toList(), 0), 0));
    while (!open.isEmpty()) {
      Entry entry = open.remove();
      State state = entry.state();
      if (!closed.add(state)) {
        continue;
      }
      int paying = count - Integer.bitCount(state.staying());
      if (paying == 0) {
        return OptionalInt.of(entry.cost());
      }
      for (int agent = 0; agent < count; agent++) {
        if (state.cells().get(agent).equals(instance.agents().get(agent).goal())) {
          open.add(new Entry(new State(state.cells(), state.staying() | 1 << agent), entry.cost()));
        }
      }
      forEachJointMove(
          map,
          state,
          new ArrayList<>(),
          cells -> {
            State next = new State(List.copyOf(cells), state.staying());
            if (!closed.contains(next)
                && Instances.isLegal(map, state.cells(), cells, instance.allowsRings())) {
              open.add(new Entry(next, entry.cost() + paying));
            }
          });
    }
    return OptionalInt.empty();
  }

  private static void forEachJointMove(
      Scenario map, State state, List<Cell> chosen, Consumer<List<Cell>> action) {
    int agent = chosen.size();
    if (agent == state.cells().size()) {
      action.accept(chosen);
      return;
    }
    Cell own = state.cells().get(agent);
    List<Cell> choices =
        (state.staying() >> agent & 1) == 1
            ? List.of(own)
            : List.of(
                own,
                new Cell(own.x() + 1, own.y()),
                new Cell(own.x() - 1, own.y()),
                new Cell(own.x(), own.y() + 1),
                new Cell(own.x(), own.y() - 1));
    for (Cell next : choices) {
      if (!map.tiles().isWall(next.x(), next.y()) && !chosen.contains(next)) {
        chosen.add(next);
        forEachJointMove(map, state, chosen, action);
        chosen.remove(agent);
      }
    }
  }
}
