package org.sightline.algorithm.search.landmarks;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntToLongFunction;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.trace.Narration;

/**
 * The heuristic of ALT (Goldberg and Harrelson, 2005): the highest of the {@link GoalBounds} and of
 * the plain distance. Each is consistent, since the tables hold the same whole numbers that the
 * search adds up, and so is the highest. With several goals, h is the lowest for any of them.
 */
public final class LandmarkHeuristic implements IntToLongFunction {

  private final Landmarks landmarks;
  private final IntToLongFunction plain;
  private final GoalBounds[] goals;
  private final boolean backward;

  /**
   * Makes the heuristic of one search.
   *
   * @param plain a consistent estimate that needs no landmarks
   * @param backward whether the search follows edges in reverse, as from a goal to the start
   */
  public LandmarkHeuristic(
      Landmarks landmarks, int start, int[] goals, IntToLongFunction plain, boolean backward) {
    this.landmarks = landmarks;
    this.plain = plain;
    this.backward = backward;
    List<Landmark> seen =
        backward ? landmarks.all().stream().map(Landmark::reversed).toList() : landmarks.all();
    this.goals = new GoalBounds[goals.length];
    Arrays.setAll(this.goals, goal -> new GoalBounds(seen, start, goals[goal]));
  }

  @Override
  public long applyAsLong(int node) {
    long floor = plain.applyAsLong(node);
    long h = SearchProblem.HIGHEST_H;
    for (GoalBounds goal : goals) {
      h = Math.min(h, goal.highest(node, floor));
    }
    return h;
  }

  public Landmarks landmarks() {
    return landmarks;
  }

  /** Returns what each active landmark says of the way from a node to the nearest goal. */
  public List<Bound> bounds(int node) {
    return nearestGoal(node).bounds(node);
  }

  /** Returns the landmark that gives a node's h, or -1 if none beats the plain distance. */
  public int giver(int node) {
    return nearestGoal(node).giver(node, plain(node));
  }

  /** Returns the h that a node would have with no landmarks. */
  public long plain(int node) {
    return plain.applyAsLong(node);
  }

  private GoalBounds nearestGoal(int node) {
    GoalBounds nearest = goals[0];
    for (int i = 1; i < goals.length; i++) {
      nearest = goals[i].highest(node, 0) < nearest.highest(node, 0) ? goals[i] : nearest;
    }
    return nearest;
  }

  /** Says where a node's h comes from, as in "L2 to the goal, 41, minus L2 to here, 10". */
  public String reason(int node) {
    int giver = giver(node);
    return bounds(node).stream()
        .filter(bound -> bound.landmark() == giver)
        .findFirst()
        .map(bound -> sum(bound, node))
        .orElse(
            plain(node) == 0
                ? "no active landmark gives more"
                : "no active landmark beats the plain distance");
  }

  /** Writes out the two costs of which a node's bound is the difference. */
  public String sum(Bound bound, int node) {
    String name = Landmarks.name(bound.landmark());
    Landmark landmark = landmarks.all().get(bound.landmark());
    if (!bound.isBehind() && !(backward ? landmark.outward() : landmark.inward()).hasRoute(node)) {
      return "the goal has a route to " + name + " and this has none, so it is a dead end";
    }
    String goal = backward ? "the start" : "the goal";
    boolean outward = landmarks.sites().isSymmetric() || bound.isBehind() != backward;
    BiFunction<String, Long, String> leg =
        (end, cost) ->
            (outward ? name + " to " + end : end + " to " + name)
                + ", "
                + Narration.exact(landmarks.sites().shown(cost));
    return leg.apply(bound.isBehind() ? goal : "here", bound.longer())
        + ", minus "
        + leg.apply(bound.isBehind() ? "here" : goal, bound.shorter())
        + (bound.value() > SearchProblem.HIGHEST_H
            ? ", cut down to the highest h there can be"
            : "");
  }
}
