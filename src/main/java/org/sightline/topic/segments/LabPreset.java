package org.sightline.topic.segments;

import org.sightline.geometry.Point;
import org.sightline.world.Lab;
import org.sightline.world.behaviour.Intersection;

/** Cases that are worth showing and hard to hit by hand. */
@SuppressWarnings("ImmutableEnumChecker") // Records of doubles are immutable.
public enum LabPreset {
  CROSSING("Crossing", 32, 160, 288, 32, 96, 32, 224, 176),
  APART("Apart", 32, 160, 160, 96, 192, 32, 288, 176),
  VERTICAL("Vertical", 160, 16, 160, 176, 64, 64, 256, 128),
  PARALLEL("Parallel", 32, 128, 224, 32, 96, 160, 288, 64),
  COLLINEAR("Collinear", 32, 160, 224, 64, 128, 112, 288, 32),
  END_TOUCHING("End touching", 32, 160, 160, 96, 112, 32, 208, 160),
  NEAR_MISS("Near miss", 32, 160, 288, 32, 112, 16, 160, 92),
  PROBE_ON_TILE("Probe on a tile", 48, 32, 192, 112, 160, 80, 224, 144),
  PROBE_SOUTH("Probe facing south", 160, 16, 160, 144, 128, 96, 192, 160);

  private final String label;
  private final Ends shown;

  private record Ends(Point a, Point b, Point c, Point d) {}

  LabPreset(String label, int ax, int ay, int bx, int by, int cx, int cy, int dx, int dy) {
    this.label = label;
    this.shown =
        new Ends(new Point(ax, ay), new Point(bx, by), new Point(cx, cy), new Point(dx, dy));
  }

  public String label() {
    return label;
  }

  public Lab lab() {
    return new Lab(
        shown.a(),
        shown.b(),
        shown.c(),
        shown.d(),
        this == PROBE_ON_TILE || this == PROBE_SOUTH,
        Intersection.ORIENTATION);
  }
}
