package org.sightline.world.squad;

/** The algorithms for multi-agent pathfinding that a file or a flag can name. */
public enum MapfAlgorithm {
  COOPERATIVE("cooperative A*"),
  CBS("CBS"),
  LACAM("LaCAM");

  private final String phrase;

  MapfAlgorithm(String phrase) {
    this.phrase = phrase;
  }

  /** Returns the algorithm's name as a sentence uses it. */
  public String phrase() {
    return phrase;
  }
}
