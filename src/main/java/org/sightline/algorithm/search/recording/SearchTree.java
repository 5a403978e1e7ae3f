package org.sightline.algorithm.search.recording;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.journal.ChangeLog;
import org.sightline.algorithm.search.journal.Field;

/**
 * The tree of the paths that a search makes: a branch for each time that it reaches a place. A
 * deepening search has one for each round.
 *
 * @param branches the branches, each after its parent
 */
public record SearchTree(List<Branch> branches) {
  /** A tree is read only as far as this many branches. */
  public static final int MOST_BRANCHES = 600;

  public static final int NEVER = Integer.MAX_VALUE;

  /**
   * One path, by its last place.
   *
   * @param parent the index of the parent branch; -1 for a root
   * @param expanded the step at which the path was expanded, or {@link #NEVER}
   * @param replaced the step at which a cheaper path to its place took over, or {@link #NEVER}
   */
  public record Branch(NodeRecord made, int parent, int expanded, int replaced) {}

  /** Returns the whole tree of the round that a step is in, with the branches still to come. */
  public static SearchTree at(RecordedSearch search, int step) {
    List<Branch> branches = new ArrayList<>();
    search.sides().forEach(side -> grow(branches, side, step));
    return new SearchTree(branches);
  }

  private static void grow(List<Branch> branches, RecordedSide side, int step) {
    ChangeLog changes = side.changes();
    Map<Integer, Integer> latest = new HashMap<>();
    int round = side.roundAt(step);
    int first = branches.size();
    for (int change = side.firstChangeAt(step);
        change < changes.size()
            && branches.size() - first < MOST_BRANCHES
            && side.roundAt(changes.step(change)) == round;
        change++) {
      Integer last = latest.get(changes.node(change));
      int when = changes.step(change);
      if (changes.kind(change) == Change.CLOSED) {
        Branch old = branches.get(requireNonNull(last));
        branches.set(last, new Branch(old.made(), old.parent(), when, NEVER));
        continue;
      }
      if (last != null) {
        Branch old = branches.get(last);
        branches.set(last, new Branch(old.made(), old.parent(), old.expanded(), when));
      }
      int parent = (int) changes.value(change, Field.PARENT).orElseThrow();
      branches.add(
          new Branch(side.describe(change), latest.getOrDefault(parent, -1), NEVER, NEVER));
      latest.put(changes.node(change), branches.size() - 1);
    }
  }

  /** Whether the search made more branches than were read. */
  public boolean isCutShort() {
    return branches.size() >= MOST_BRANCHES;
  }
}
