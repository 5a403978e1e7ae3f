package org.sightline.algorithm.search.landmarks;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The triangle inequality, for one goal and each landmark L that is of use. It gives two bounds on
 * the cost from a node n to the goal:
 *
 * <pre>
 * cost(n, goal) ≥ cost(L, goal) − cost(L, n)   which is exact if L lies straight behind n
 * cost(n, goal) ≥ cost(n, L) − cost(goal, L)   which is exact if L lies straight beyond the goal
 * </pre>
 */
final class GoalBounds {
  private final int[] behind;
  private final long[][] fromLandmark;
  private final long[] landmarkToGoal;

  private final int[] beyond;
  private final long[][] toLandmark;
  private final long[] goalToLandmark;

  GoalBounds(List<Landmark> landmarks, int start, int goal) {
    behind =
        IntStream.range(0, landmarks.size())
            .filter(i -> landmarks.get(i).outward().hasRoute(goal))
            .toArray();
    beyond =
        IntStream.range(0, landmarks.size())
            .filter(
                i ->
                    landmarks.get(i).inward().hasRoute(goal)
                        && landmarks.get(i).inward().hasRoute(start))
            .toArray();
    fromLandmark = new long[behind.length][];
    landmarkToGoal = new long[behind.length];
    for (int i = 0; i < behind.length; i++) {
      fromLandmark[i] = landmarks.get(behind[i]).outward().costs;
      landmarkToGoal[i] = fromLandmark[i][goal];
    }
    toLandmark = new long[beyond.length][];
    goalToLandmark = new long[beyond.length];
    for (int i = 0; i < beyond.length; i++) {
      toLandmark[i] = landmarks.get(beyond[i]).inward().costs;
      goalToLandmark[i] = toLandmark[i][goal];
    }
  }

  /** Returns the highest bound, or {@code floor} if that is higher. */
  long highest(int node, long floor) {
    long h = floor;
    for (int i = 0; i < behind.length; i++) {
      h = Math.max(h, landmarkToGoal[i] - fromLandmark[i][node]);
    }
    for (int i = 0; i < beyond.length; i++) {
      h = Math.max(h, toLandmark[i][node] - goalToLandmark[i]);
    }
    return h;
  }

  /** Returns every bound, in the order of the landmarks. */
  Stream<Bound> bounds(int node) {
    return Stream.concat(
            IntStream.range(0, behind.length)
                .mapToObj(
                    i -> new Bound(behind[i], true, landmarkToGoal[i], fromLandmark[i][node])),
            IntStream.range(0, beyond.length)
                .mapToObj(i -> new Bound(beyond[i], false, toLandmark[i][node], goalToLandmark[i])))
        .sorted(Comparator.comparingInt(Bound::landmark));
  }
}
