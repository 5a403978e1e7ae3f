package org.sightline.topic.squad.planning;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.sightline.algorithm.mapf.SpaceTimeAStar;
import org.sightline.algorithm.mapf.SpaceTimeLog;
import org.sightline.algorithm.mapf.TimedPath;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.topic.search.SearchRoles;

/** One agent's search in space and time, as far as the step shown. */
final class SearchSoFar {
  /** A cell at a time. */
  record State(int cell, int time) {}

  private final int agent;
  private final SpaceTimeLog.Entry shown;

  /** Each state that has been opened, with the cell from which it was reached. */
  private final Map<State, Integer> cameFrom = new LinkedHashMap<>();

  private final Set<State> closed = new HashSet<>();
  private State current;

  private SearchSoFar(SpaceTimeLog log, int index) {
    agent = log.agent();
    shown = log.entry(index);
    current = new State(log.entry(0).cell(), 0);
    for (int i = 0; i <= index; i++) {
      SpaceTimeLog.Entry entry = log.entry(i);
      if (entry.is(SpaceTimeAStar.START) || entry.is(SpaceTimeAStar.OPEN)) {
        cameFrom.put(new State(entry.cell(), entry.time()), entry.from());
      } else if (entry.is(SpaceTimeAStar.EXPAND)) {
        current = new State(entry.cell(), entry.time());
        closed.add(current);
      }
    }
  }

  static Optional<SearchSoFar> in(PlanMoment plan) {
    return plan.inside(SpaceTimeLog.class)
        .map(inside -> new SearchSoFar(inside.log(), inside.index()));
  }

  int agent() {
    return agent;
  }

  /** Returns the step shown. */
  SpaceTimeLog.Entry shown() {
    return shown;
  }

  /** Returns the state that was expanded last. */
  State current() {
    return current;
  }

  Set<State> reached() {
    return cameFrom.keySet();
  }

  Role roleOf(State state) {
    return closed.contains(state) ? SearchRoles.CLOSED : Roles.OPEN;
  }

  /** Returns the way from the start to the current state. */
  TimedPath way() {
    int[] cells = new int[current.time() + 1];
    int cell = current.cell();
    for (int time = current.time(); time >= 0; time--) {
      cells[time] = cell;
      cell = Objects.requireNonNull(cameFrom.get(new State(cell, time)));
    }
    return new TimedPath(cells);
  }
}
