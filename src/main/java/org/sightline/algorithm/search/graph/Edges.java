package org.sightline.algorithm.search.graph;

/** A cursor over the edges that leave one node. It begins before the first. */
public interface Edges {
  /** Moves to the next edge, and returns whether there was one. */
  boolean next();

  int to();

  /** Returns the edge's cost in the units of {@link Costs}. It is never negative. */
  long cost();

  /** Whether the edge is listed only to be shown, like a move into a wall. */
  default boolean isBlocked() {
    return false;
  }
}
