package org.sightline.simulation.behaviour;

/** What a tank has spent so far: pixels driven, lines tested and cells expanded. */
public record Effort(double distance, long lines, long cells) {
  public static final Effort NONE = new Effort(0, 0, 0);

  public Effort plus(Effort more) {
    return new Effort(distance + more.distance, lines + more.lines, cells + more.cells);
  }
}
