package org.sightline.algorithm.search.query;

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
}
