package org.sightline.algorithm.mapf;

import static org.sightline.algorithm.mapf.Floor.NONE;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Recorder;

/**
 * A* for one agent among others. A state is a cell at a time, and waiting is a move. The time is
 * also the state's g.
 */
public final class SpaceTimeAStar {
  static final Listing CODE = new Listing("A* in space and time");
  public static final Line START =
      CODE.step(
          "open the start, at t = 0",
          "Open {cell} at t = 0, where {tank} starts. A state is a cell at a time, and t is its"
              + " g.");
  public static final Line EXPAND =
      CODE.text("while some state is open")
          .step(
              "  expand the one with the lowest f",
              "Expand {cell} at t = {t}. Its f is t + h = {t} + {h} = {f}, and no open state has"
                  + " less.");
  public static final Line ARRIVE =
      CODE.detail(
          "  if it can stay at its goal: return",
          "{cell} is the goal, and {tank} can stay there from t = {t} on.");
  static final Line TOO_EARLY =
      CODE.or(
          "{cell} is the goal, but {tank} cannot stay: the cell is not free to stay in until t ="
              + " {f}.");
  public static final Line FORBIDDEN =
      CODE.text("  for each move, and for waiting")
          .detail("    if it is forbidden: skip", "{tank} cannot {move} at t = {t}: {reason}.");
  static final Line KNOWN =
      CODE.detail("    if the state is known: skip", "{cell} at t = {t} has been reached already.");
  static final Line NO_GAIN =
      CODE.or(
          "{cell} was reached at t = {t}. From now on no other tank changes what is allowed, so"
              + " being there later gains nothing.");
  public static final Line OPEN =
      CODE.detail(
          "    else open it, at t + 1",
          "{tank} can {move} at t = {t}, so open that state, with f = {t} + {h} = {f}.");
  static final Line NO_PATH =
      CODE.step("there is no path", "No state is open, so {tank} has no path.");

  /** About how many bytes a state takes, with its places in the open list and the table. */
  private static final int STATE_BYTES = 110;

  /**
   * A cell at a time. Its {@code conflicts} are those of the way to it, with the agents that it
   * would like to avoid.
   */
  private record State(
      int cell, int time, int f, int conflicts, int distance, int serial, @Nullable State parent)
      implements Comparable<State> {
    @Override
    public int compareTo(State other) {
      if (f != other.f) {
        return Integer.compare(f, other.f);
      }
      if (conflicts != other.conflicts) {
        return Integer.compare(conflicts, other.conflicts);
      }
      return distance != other.distance
          ? Integer.compare(distance, other.distance)
          : Integer.compare(serial, other.serial);
    }

    boolean isBetterThan(State other) {
      return time < other.time || (time == other.time && conflicts < other.conflicts);
    }
  }

  private final Agents agents;
  private final int agent;
  private final Restrictions restrictions;
  private final @Nullable Restrictions avoided;
  private final Budget budget;
  private final SpaceTimeLog log;
  private final int goalFreeFrom;
  private final PriorityQueue<State> open = new PriorityQueue<>();
  private final Map<Long, State> reached = new HashMap<>();
  private int opened;

  private SpaceTimeAStar(
      Agents agents,
      int agent,
      Restrictions restrictions,
      @Nullable Restrictions avoided,
      Budget budget,
      boolean records) {
    this.agents = agents;
    this.agent = agent;
    this.restrictions = restrictions;
    this.avoided = avoided;
    this.budget = budget;
    goalFreeFrom = restrictions.freeFrom(agents.goal(agent));
    log = new SpaceTimeLog(agents, agent, restrictions, records);
  }

  /**
   * Returns an agent's earliest way to its goal. Of ways that are equally early, it prefers those
   * that {@code avoided} allows.
   */
  public static Optional<TimedPath> search(
      Agents agents,
      int agent,
      Restrictions restrictions,
      @Nullable Restrictions avoided,
      Budget budget,
      Recorder recorder) {
    SpaceTimeAStar search =
        new SpaceTimeAStar(agents, agent, restrictions, avoided, budget, recorder.isOn());
    Optional<TimedPath> path = search.run();
    budget.free((long) STATE_BYTES * search.opened);
    recorder.include(search.log);
    return path;
  }

  private Optional<TimedPath> run() {
    int start = agents.start(agent);
    open(stateAt(start, 0, 0, null), START, start);
    while (!open.isEmpty()) {
      State current = open.remove();
      if (Objects.requireNonNull(reached.get(key(current))).serial() != current.serial()) {
        continue; // A better way to this state was found after this one was opened.
      }
      budget.work(1 + Floor.WAIT + 1);
      note(EXPAND, current, current.cell());
      if (current.cell() == agents.goal(agent)) {
        if (current.time() >= goalFreeFrom) {
          note(ARRIVE, current, current.cell());
          return Optional.of(pathTo(current));
        }
        note(TOO_EARLY, current, current.cell());
      }
      for (int move = 0; move <= Floor.WAIT; move++) {
        int cell = agents.floor().after(current.cell(), move);
        if (cell != NONE) {
          tryMove(current, cell);
        }
      }
    }
    log.add(NO_PATH, start, start, 0, 0);
    return Optional.empty();
  }

  private void tryMove(State from, int cell) {
    int time = from.time() + 1;
    int forbidder = restrictions.forbidder(from.cell(), cell, time);
    if (forbidder != NONE) {
      log.add(FORBIDDEN, from.cell(), cell, time, forbidder);
      return;
    }
    boolean conflicts = avoided != null && avoided.forbidder(from.cell(), cell, time) != NONE;
    State next = stateAt(cell, time, from.conflicts() + (conflicts ? 1 : 0), from);
    State known = reached.get(key(next));
    if (known == null || next.isBetterThan(known)) {
      open(next, OPEN, from.cell());
    } else {
      note(known.time() == time ? KNOWN : NO_GAIN, known, from.cell());
    }
  }

  /**
   * The heuristic is the distance to the goal or, if that is longer, the time until the goal is
   * free.
   */
  private State stateAt(int cell, int time, int conflicts, @Nullable State parent) {
    int distance = agents.distance(agent, cell);
    return new State(
        cell, time, Math.max(time + distance, goalFreeFrom), conflicts, distance, opened, parent);
  }

  private void open(State state, Line line, int from) {
    budget.keep(STATE_BYTES);
    opened++;
    reached.put(key(state), state);
    open.add(state);
    note(line, state, from);
  }

  /** All times from the horizon on count as one, so a search that has no path ends. */
  private long key(State state) {
    return (long) Math.min(state.time(), restrictions.horizon()) * agents.floor().size()
        + state.cell();
  }

  private void note(Line line, State state, int from) {
    log.add(line, from, state.cell(), state.time(), state.f());
  }

  private static TimedPath pathTo(State last) {
    int[] cells = new int[last.time() + 1];
    for (State state = last; state != null; state = state.parent()) {
      cells[state.time()] = state.cell();
    }
    return new TimedPath(cells);
  }
}
