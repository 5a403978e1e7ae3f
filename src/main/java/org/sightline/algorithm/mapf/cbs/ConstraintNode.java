package org.sightline.algorithm.mapf.cbs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.mapf.Floor;
import org.sightline.algorithm.mapf.TimedPath;
import org.sightline.trace.Narration;

/**
 * A node of the constraint tree: its constraints, and for each agent a shortest path that keeps
 * them.
 */
public final class ConstraintNode {
  /** The lowest cost, then the fewest conflicts, then the newest. */
  public static final Comparator<ConstraintNode> BEST_FIRST =
      Comparator.comparingLong(ConstraintNode::cost)
          .thenComparingInt(node -> node.conflicts.size())
          .thenComparingInt(node -> -node.number);

  private final int number;
  private final @Nullable ConstraintNode parent;
  private final @Nullable Constraint constraint;
  private final List<TimedPath> paths;
  private final List<Conflict> conflicts;
  private final long cost;

  private ConstraintNode(
      int number,
      @Nullable ConstraintNode parent,
      @Nullable Constraint constraint,
      List<TimedPath> paths,
      List<Conflict> conflicts,
      long cost) {
    this.number = number;
    this.parent = parent;
    this.constraint = constraint;
    this.paths = paths;
    this.conflicts = conflicts;
    this.cost = cost;
  }

  static ConstraintNode root(List<TimedPath> paths, List<Conflict> conflicts) {
    return new ConstraintNode(1, null, null, paths, conflicts, TimedPath.sumOfCosts(paths));
  }

  /** Returns a child, in which the constrained agent has a new path. */
  ConstraintNode child(int childNumber, Constraint added, TimedPath path, boolean allowsRings) {
    int agent = added.agent();
    List<TimedPath> changed = new ArrayList<>(paths);
    changed.set(agent, path);
    List<Conflict> left = new ArrayList<>(conflicts);
    left.removeIf(conflict -> conflict.involves(agent));
    left.addAll(Conflict.of(agent, changed, allowsRings));
    return new ConstraintNode(
        childNumber, this, added, changed, left, cost - paths.get(agent).cost() + path.cost());
  }

  /** Returns this node with a child's paths, but without the child's constraint. */
  ConstraintNode adopting(ConstraintNode child) {
    return new ConstraintNode(number, parent, constraint, child.paths, child.conflicts, cost);
  }

  /** Nodes are numbered from 1, in the order in which they are made. A bypass keeps the number. */
  public int number() {
    return number;
  }

  public @Nullable ConstraintNode parent() {
    return parent;
  }

  /** Returns the constraint that this node adds to its parent's. The root has none. */
  public @Nullable Constraint constraint() {
    return constraint;
  }

  /** Returns the constraints of this node and of all above it, newest first. */
  public List<Constraint> constraints() {
    List<Constraint> all = new ArrayList<>();
    for (ConstraintNode node = this; node != null && node.constraint != null; node = node.parent) {
      all.add(node.constraint);
    }
    return all;
  }

  List<Constraint> constraintsOn(int agent) {
    List<Constraint> own = constraints();
    own.removeIf(each -> each.agent() != agent);
    return own;
  }

  public List<TimedPath> paths() {
    return Collections.unmodifiableList(paths);
  }

  public List<Conflict> conflicts() {
    return Collections.unmodifiableList(conflicts);
  }

  /** Returns words such as "2 conflicts" or "no conflict". */
  public String conflictCount() {
    return conflicts.isEmpty() ? "no conflict" : Narration.count(conflicts.size(), "conflict");
  }

  /** Returns the sum of the costs of the node's paths. */
  public long cost() {
    return cost;
  }

  /** Returns about how much memory the node takes, apart from what it shares with its parent. */
  long bytes() {
    int agent = constraint == null ? Floor.NONE : constraint.agent();
    long ownConflicts = conflicts.stream().filter(conflict -> conflict.involves(agent)).count();
    int ownPath = agent == Floor.NONE ? 0 : paths.get(agent).cost();
    return 300
        + Conflict.BYTES * ownConflicts
        + (long) Integer.BYTES * (paths.size() + conflicts.size() + 2L * ownPath);
  }

  @Override
  public String toString() {
    return "node " + number;
  }
}
