package org.sightline.algorithm.search.graph;

/** A cursor over the edges that leave one node. It begins before the first. */
public interface Edges {
  /** Moves to the next edge, and returns whether there was one. */
  boolean next();

  int to();

  /** In the units of {@link Costs}, and never negative. */
  long cost();

  /** Whether it cannot be taken, as a move into a wall cannot. It is listed only to be shown. */
  default boolean isBlocked() {
    return false;
  }
}
