package org.sightline.algorithm.search.graph;

import java.util.BitSet;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * What a search is asked: the way through a graph from a start to a goal.
 *
 * @param otherGoals other nodes at which the search may end
 * @param heuristic each node's h, which is at most {@link #HIGHEST_H}
 * @param weight what h is multiplied by, in thousandths so that weighted ties stay exact
 * @param one the cost that people read as 1
 */
public record SearchProblem(
    Graph graph,
    int start,
    int goal,
    BitSet otherGoals,
    IntToLongFunction heuristic,
    long weight,
    long one) {
  /** The goal of a search that is to reach every node that it can. */
  public static final int NO_GOAL = -1;

  public static final long UNWEIGHTED = 1000;

  /** The highest h that fits in one long together with a node's number. */
  public static final long HIGHEST_H = (1L << 38) - 1;

  /** Makes a problem with one goal, in the units of {@link Costs}. */
  public SearchProblem(Graph graph, int start, int goal, IntToLongFunction heuristic, long weight) {
    this(graph, start, goal, new BitSet(0), heuristic, weight, Costs.ONE);
  }

  /** Returns a problem whose h is 0 everywhere. */
  public static SearchProblem uninformed(Graph graph, int start, int goal) {
    return new SearchProblem(graph, start, goal, node -> 0, UNWEIGHTED);
  }

  /** Returns the same problem on another form of its graph. */
  public SearchProblem on(Graph other) {
    return new SearchProblem(other, start, goal, otherGoals, heuristic, weight, one);
  }

  /** Returns the search from the goal back to the start, with an h of 0 everywhere. */
  public SearchProblem backwardUninformed() {
    return new SearchProblem(
        graph.reversed(), goal, start, new BitSet(0), node -> 0, UNWEIGHTED, one);
  }

  public boolean isGoal(int node) {
    return node == goal || otherGoals.get(node);
  }

  public IntStream goals() {
    return IntStream.concat(IntStream.of(goal), otherGoals.stream());
  }

  /** The estimate of the cost from a node to the goal. */
  public long h(int node) {
    return heuristic.applyAsLong(node);
  }

  /** An h times the weight, which is 1 in plain A*. */
  public long weighted(long h) {
    return weight == UNWEIGHTED ? h : h * weight / UNWEIGHTED;
  }

  /** A cost as people read it. */
  public double shown(long cost) {
    return (double) cost / one;
  }
}
