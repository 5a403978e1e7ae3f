package org.sightline.world.graph;

/** The order in which a search tries the neighbours of a node. */
public enum Neighbours {
  /** In the order of their ids. */
  NAME,
  /** In the order in which the graph lists the edges that lead to them. */
  LISTED
}
