package org.sightline.algorithm.search.landmarks;

/**
 * A node whose true cost to and from every other node is known.
 *
 * @param outward the costs from the landmark
 * @param inward the costs to the landmark; the same table if costs are the same both ways
 */
record Landmark(int node, CostTable outward, CostTable inward) {
  /** Returns how far a node is from the landmark: the mean of the costs there and back. */
  long apart(int other) {
    return (outward.costs[other] + inward.costs[other]) / 2;
  }

  /** Returns the least that the way between two nodes can cost, by this landmark's tables. */
  long bound(int from, int to) {
    return Math.max(outward.costs[to] - outward.costs[from], inward.costs[from] - inward.costs[to]);
  }

  /** Returns how many nodes were expanded to fill the tables. */
  long expanded() {
    return (long) outward.expanded() + (inward.equals(outward) ? 0 : inward.expanded());
  }

  /** Returns the landmark as a search of the reversed graph sees it. */
  Landmark reversed() {
    return new Landmark(node, inward, outward);
  }
}
