package org.sightline.world.behaviour;

/** The graphs that a map can be turned into, for a search to solve. */
public enum Over {
  GRID("the grid"),
  WAYPOINTS("the waypoint graph"),
  VISIBILITY("the visibility graph"),
  NAVMESH("the navigation mesh");

  private final String phrase;

  Over(String phrase) {
    this.phrase = phrase;
  }

  /** Returns the graph's name as a sentence uses it, such as "the grid". */
  public String phrase() {
    return phrase;
  }

  public boolean heedsCostlyGround() {
    return this == GRID || this == WAYPOINTS;
  }
}
