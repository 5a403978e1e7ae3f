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

  /** Its name in a sentence. */
  public String phrase() {
    return phrase;
  }

  public boolean heedsCostlyGround() {
    return this == GRID || this == WAYPOINTS;
  }
}
