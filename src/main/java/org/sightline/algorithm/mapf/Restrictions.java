package org.sightline.algorithm.mapf;

/** What the other agents forbid to one agent's search in space and time. */
public interface Restrictions {
  /**
   * Returns the number of whatever forbids a move that ends at a time, or {@link Floor#NONE} if the
   * move is allowed.
   */
  int forbidder(int from, int to, int time);

  /** Says why a move is forbidden, in words that follow a colon. */
  String reason(int forbidder, int from, int to, int time);

  /** Returns the first time from which an agent may stay in a cell for ever. */
  int freeFrom(int cell);

  /** Returns a time after which what is forbidden never changes. */
  int horizon();
}
