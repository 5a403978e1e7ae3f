package org.sightline.algorithm.mapf.cbs;

import static org.sightline.algorithm.mapf.Floor.NONE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.sightline.algorithm.mapf.Agents;
import org.sightline.algorithm.mapf.TimedPath;
import org.sightline.api.Cell;

/**
 * Two agents in one cell, two that swap cells, or a ring of agents that all move at once.
 *
 * @param parts for each agent in the conflict, the constraint that would take it out. Every plan
 *     keeps at least one of them.
 */
public record Conflict(List<Constraint> parts) {
  /** About how much memory a conflict takes. */
  static final int BYTES = 120;

  public int time() {
    return parts.get(0).time();
  }

  public boolean isInOneCell() {
    return !parts.get(0).isOnMove();
  }

  boolean involves(int agent) {
    for (Constraint part : parts) {
      if (part.agent() == agent) {
        return true;
      }
    }
    return false;
  }

  /** Returns words such as "A and B are both in (3, 1) at t = 4". */
  public String describe(Agents agents) {
    Constraint first = parts.get(0);
    Cell cell = agents.floor().cell(first.cell());
    String deed = " are both in " + cell;
    if (!isInOneCell()) {
      deed =
          parts.size() == 2
              ? " swap " + agents.floor().cell(first.from()) + " and " + cell
              : " each wait for the next, in a ring through " + cell + ",";
    }
    return agents.names(parts.stream().map(Constraint::agent).toList())
        + deed
        + " at t = "
        + time();
  }

  /** Returns the conflicts that one agent has with the others. */
  public static List<Conflict> of(int agent, List<TimedPath> paths, boolean allowsRings) {
    List<Conflict> found = new ArrayList<>();
    TimedPath own = paths.get(agent);
    for (int other = 0; other < paths.size(); other++) {
      TimedPath theirs = paths.get(other);
      int last = other == agent ? 0 : Math.max(own.cost(), theirs.cost());
      for (int time = 1; time <= last; time++) {
        int cell = own.at(time);
        if (theirs.at(time) == cell) {
          found.add(
              between(
                  List.of(
                      new Constraint(agent, NONE, cell, time),
                      new Constraint(other, NONE, cell, time))));
        } else if (theirs.at(time - 1) == cell && own.at(time - 1) != cell) {
          List<Constraint> chain =
              new ArrayList<>(List.of(moveOf(agent, own, time), moveOf(other, theirs, time)));
          if (closesRing(chain, paths, allowsRings)) {
            found.add(between(chain));
          }
        }
      }
    }
    return found;
  }

  /**
   * Lengthens a chain of moves, each into the cell that the next one leaves, and returns whether it
   * comes back to where it began.
   */
  private static boolean closesRing(
      List<Constraint> chain, List<TimedPath> paths, boolean onlySwaps) {
    Constraint last = chain.get(chain.size() - 1);
    if (last.cell() == chain.get(0).from()) {
      return true;
    }
    if (onlySwaps || chain.stream().anyMatch(move -> move.from() == last.cell())) {
      return false;
    }
    for (int ahead = 0; ahead < paths.size(); ahead++) {
      if (paths.get(ahead).at(last.time() - 1) == last.cell()) {
        chain.add(moveOf(ahead, paths.get(ahead), last.time()));
        if (closesRing(chain, paths, false)) {
          return true;
        }
        chain.remove(chain.size() - 1);
      }
    }
    return false;
  }

  private static Constraint moveOf(int agent, TimedPath path, int time) {
    return new Constraint(agent, path.at(time - 1), path.at(time), time);
  }

  private static Conflict between(List<Constraint> parts) {
    return new Conflict(parts.stream().sorted(Comparator.comparingInt(Constraint::agent)).toList());
  }
}
