package org.sightline.world;

import java.util.List;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.behaviour.Intersection;
import org.sightline.world.setting.Setting;
import org.sightline.world.setting.SettingsRecord;

/** A case in the segment lab: the segment AB against the segment CD, or against a tile. */
@SettingsRecord
public record Lab(
    @Setting(
            label = "A",
            help = "Where the first segment, the probe, starts.",
            unit = "px",
            required = true)
        Point a,
    @Setting(label = "B", help = "Where the first segment ends.", unit = "px", required = true)
        Point b,
    @Setting(
            label = "C",
            help = "Where the second segment starts, or a corner of the tile.",
            unit = "px",
            required = true)
        Point c,
    @Setting(
            label = "D",
            help = "Where the second segment ends, or the tile's opposite corner.",
            unit = "px",
            required = true)
        Point d,
    @Setting(
            label = "Tile",
            help = "Whether C and D are the corners of a tile, not the ends of a segment.")
        boolean tile,
    @Setting(label = "Method", help = "The test whose steps are shown first.") Intersection method)
    implements LabSettings {
  public static final Lab DEFAULTS =
      new Lab(
          new Point(0, 0),
          new Point(0, 0),
          new Point(0, 0),
          new Point(0, 0),
          false,
          Intersection.ORIENTATION);

  /** The keys of the four points. */
  public static final List<String> ENDS = List.of("a", "b", "c", "d");

  public Segment first() {
    return new Segment(a, b);
  }

  public Segment second() {
    return new Segment(c, d);
  }

  public Box box() {
    return Box.between(c, d);
  }

  /** Returns the four points in the order of {@link #ENDS}. */
  public List<Point> points() {
    return List.of(a, b, c, d);
  }

  /** Returns a copy with one point moved. {@code end} is an index into {@link #ENDS}. */
  public Lab withPoint(int end, Point to) {
    return switch (end) {
      case 0 -> withA(to);
      case 1 -> withB(to);
      case 2 -> withC(to);
      case 3 -> withD(to);
      default -> throw new IndexOutOfBoundsException(end);
    };
  }

  public Box bounds() {
    return first().bounds().joined(box());
  }
}
