package org.sightline.algorithm.search.query;

import org.sightline.trace.Narration;

/**
 * The work on which a search rests, done once for the map. It is counted and not timed, so it is
 * the same on every machine.
 *
 * @param what names what was made, such as "12 landmarks"
 * @param expanded how many cells or nodes were expanded to make it
 * @param bytes about how much memory it takes
 */
public record Beforehand(String what, long expanded, long bytes) {
  public static final Beforehand NOTHING = new Beforehand("nothing", 0, 0);

  /** Writes the memory as in "48 kB". */
  public String memory() {
    return bytes >= 1_000_000 ? Narration.rough(bytes / 1e6) + " MB" : (bytes + 999) / 1000 + " kB";
  }

  /** Writes all three, as in "12 landmarks, by expanding 6,000 cells, in 48 kB". */
  public String inWords(String noun) {
    String work = expanded == 0 ? "" : ", by expanding " + Narration.count(expanded, noun);
    return what + work + ", kept in " + memory();
  }
}
