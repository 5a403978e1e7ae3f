package org.sightline.topic.squad.planning;

import static org.sightline.algorithm.mapf.cbs.ConflictBasedSearch.ran;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.mapf.cbs.ConflictBasedSearch;
import org.sightline.algorithm.mapf.cbs.Constraint;
import org.sightline.algorithm.mapf.cbs.ConstraintNode;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Step;

/** CBS's constraint tree, as far as it has grown by one step. */
final class ConstraintTree {
  /** One node, with what has become of it. */
  static final class Branch {
    private ConstraintNode node;
    private final @Nullable Branch parent;
    private final List<Branch> children = new ArrayList<>();
    private final int begunAt;
    private boolean expanded;

    /** The constraint of a child whose search is under way. Such a branch has its parent's node. */
    private @Nullable Constraint trying;

    private Branch(ConstraintNode node, @Nullable Branch parent, int begunAt) {
      this.node = node;
      this.parent = parent;
      this.begunAt = begunAt;
    }

    ConstraintNode node() {
      return node;
    }

    @Nullable Branch parent() {
      return parent;
    }

    List<Branch> children() {
      return children;
    }

    /** Returns the step at which the search for this node's own path begins. */
    int begunAt() {
      return begunAt;
    }

    @Nullable Constraint trying() {
      return trying;
    }

    boolean isExpanded() {
      return expanded;
    }
  }

  private final SortedMap<Integer, Branch> byNumber = new TreeMap<>();
  private @Nullable Branch inHand;
  private @Nullable Branch tried;

  /** Grows the tree by one of CBS's own steps. */
  void add(FrameTrace.Own own) {
    Step step = own.step();
    ConstraintNode node = step.subject(ConstraintNode.class).orElse(null);
    if (node == null) {
      return;
    }
    int begunAt = dropTried();
    if (ran(step, ConflictBasedSearch.ROOT) || ran(step, ConflictBasedSearch.CHILD)) {
      grow(node, begunAt);
    }
    Branch branch = Objects.requireNonNull(byNumber.get(node.number()));
    inHand = branch;
    if (ran(step, ConflictBasedSearch.EXPAND)) {
      branch.expanded = true;
    } else if (ran(step, ConflictBasedSearch.CONSTRAIN)) {
      Branch child = new Branch(node, branch, own.start());
      child.trying = step.fact(1, Constraint.class);
      branch.children.add(child);
      tried = child;
      inHand = child;
    } else if (ran(step, ConflictBasedSearch.BYPASS)) {
      branch.children.forEach(dropped -> byNumber.remove(dropped.node.number()));
      branch.children.clear();
      branch.node = node;
      branch.expanded = false;
    }
  }

  /**
   * Takes away the child that was being tried, and returns the step at which its search began, or 0
   * if there was none.
   */
  private int dropTried() {
    Branch child = tried;
    tried = null;
    if (child == null) {
      return 0;
    }
    Objects.requireNonNull(child.parent).children.remove(child);
    return child.begunAt;
  }

  private void grow(ConstraintNode node, int begunAt) {
    ConstraintNode above = node.parent();
    Branch parent = above == null ? null : byNumber.get(above.number());
    Branch branch = new Branch(node, parent, begunAt);
    byNumber.put(node.number(), branch);
    if (parent != null) {
      parent.children.add(branch);
    }
  }

  /** Returns the node that the last step was about, or nothing until there is a root. */
  Optional<Branch> inHand() {
    return Optional.ofNullable(inHand);
  }

  int size() {
    return byNumber.size();
  }

  /** Returns the open nodes, in the order in which CBS would expand them. */
  List<ConstraintNode> open() {
    return byNumber.values().stream()
        .filter(branch -> !branch.expanded)
        .map(Branch::node)
        .sorted(ConstraintNode.BEST_FIRST)
        .toList();
  }
}
