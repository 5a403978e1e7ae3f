package org.sightline.algorithm.search.graph;

/**
 * Searches count costs in whole numbers, so that equal costs are exactly equal. With a floating √2,
 * rounding breaks ties and A* floods an empty map.
 */
public final class Costs {
  /** The cost that people read as 1. Its product with √2 is very nearly whole. */
  public static final long ONE = 15_994_428;

  private Costs() {}
}
