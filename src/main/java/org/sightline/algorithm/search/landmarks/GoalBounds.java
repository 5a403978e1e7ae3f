package org.sightline.algorithm.search.landmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The triangle inequality, for one goal and each active landmark L. It gives two bounds on the cost
 * from a node n to the goal:
 *
 * <pre>
 * cost(n, goal) ≥ cost(L, goal) − cost(L, n)   which is exact if L lies straight behind n
 * cost(n, goal) ≥ cost(n, L) − cost(goal, L)   which is exact if L lies straight beyond the goal
 * </pre>
 */
final class GoalBounds {
  /** A search consults only this many landmarks. More save fewer expansions than they cost time. */
  static final int MOST_ACTIVE = 4;

  /** Stands for the cost of a route that does not exist, so that its bound is never the highest. */
  private static final long USELESS = 1L << 60;

  private final int[] numbers;
  private final long[][] fromLandmark;
  private final long[][] toLandmark;
  private final long[] landmarkToGoal;
  private final long[] goalToLandmark;

  GoalBounds(List<Landmark> landmarks, int start, int goal) {
    numbers = mostUseful(landmarks, start, goal);
    fromLandmark = new long[numbers.length][];
    toLandmark = new long[numbers.length][];
    landmarkToGoal = new long[numbers.length];
    goalToLandmark = new long[numbers.length];
    for (int i = 0; i < numbers.length; i++) {
      CostTable outward = landmarks.get(numbers[i]).outward();
      CostTable inward = landmarks.get(numbers[i]).inward();
      fromLandmark[i] = outward.costs;
      toLandmark[i] = inward.costs;
      landmarkToGoal[i] = outward.hasRoute(goal) ? outward.costs[goal] : -USELESS;
      goalToLandmark[i] =
          inward.hasRoute(goal) && inward.hasRoute(start) ? inward.costs[goal] : USELESS;
    }
  }

  /** Returns the numbers of the landmarks that give the start the highest h. */
  private static int[] mostUseful(List<Landmark> landmarks, int start, int goal) {
    long[] atStart = new long[landmarks.size()];
    Arrays.setAll(atStart, i -> landmarks.get(i).bound(start, goal));
    int[] chosen = new int[Math.min(MOST_ACTIVE, atStart.length)];
    for (int i = 0; i < chosen.length; i++) {
      for (int other = 0; other < atStart.length; other++) {
        chosen[i] = atStart[other] > atStart[chosen[i]] ? other : chosen[i];
      }
      atStart[chosen[i]] = Long.MIN_VALUE;
    }
    Arrays.sort(chosen);
    return chosen;
  }

  /** Returns the highest bound, or {@code floor} if that is higher. */
  long highest(int node, long floor) {
    long h = floor;
    for (int i = 0; i < numbers.length; i++) {
      h = max(h, bound(i, node));
    }
    return h;
  }

  /**
   * Returns the first landmark whose bound is the highest, or -1 if none is above {@code floor}.
   */
  int giver(int node, long floor) {
    int giver = -1;
    long h = floor;
    for (int i = 0; i < numbers.length; i++) {
      giver = bound(i, node) > h ? numbers[i] : giver;
      h = max(h, bound(i, node));
    }
    return giver;
  }

  private long bound(int i, int node) {
    return max(landmarkToGoal[i] - fromLandmark[i][node], toLandmark[i][node] - goalToLandmark[i]);
  }

  /** Returns the higher number with no branch, which the processor would often mispredict. */
  private static long max(long one, long other) {
    long more = other - one;
    return one + (more & ~(more >> 63));
  }

  /** Returns the better bound of each active landmark that has a route to or from the goal. */
  List<Bound> bounds(int node) {
    List<Bound> bounds = new ArrayList<>();
    for (int i = 0; i < numbers.length; i++) {
      Bound behind = new Bound(numbers[i], true, landmarkToGoal[i], fromLandmark[i][node]);
      Bound beyond = new Bound(numbers[i], false, toLandmark[i][node], goalToLandmark[i]);
      if (landmarkToGoal[i] != -USELESS || goalToLandmark[i] != USELESS) {
        bounds.add(beyond.value() > behind.value() ? beyond : behind);
      }
    }
    return bounds;
  }
}
