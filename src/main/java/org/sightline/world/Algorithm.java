package org.sightline.world;

/** The searches that a file or a flag can name. */
public enum Algorithm {
  ASTAR
}
