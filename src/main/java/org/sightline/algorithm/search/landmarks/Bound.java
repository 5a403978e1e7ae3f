package org.sightline.algorithm.search.landmarks;

/**
 * What one landmark says of the cost from a node to the goal: that it is at least one true cost
 * minus another.
 *
 * @param landmark the landmark's number, from 0
 * @param isBehind whether the costs are those from the landmark, to the goal and then to the node;
 *     if not, they are those to the landmark, from the node and then from the goal
 */
public record Bound(int landmark, boolean isBehind, long longer, long shorter) {
  public long value() {
    return longer - shorter;
  }
}
