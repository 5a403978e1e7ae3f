package org.sightline.algorithm.search.journal;

/** A number that a search keeps for a node. */
public enum Field {
  /** The cost from the start. */
  G(0),
  /** The node from which it was reached. */
  PARENT(1),
  /** The node's priority in the open list. */
  F(2),
  /** The heuristic's estimate, unweighted, which settles a tie on f. */
  H(3),
  /** What settles a tie on f, where that is not h. */
  TIE(4),
  /** In D* Lite, the g that the node should have, going by its neighbours. */
  RHS(5);

  static final int CODE_BITS = 3;

  final int code;

  Field(int code) {
    this.code = code;
  }
}
