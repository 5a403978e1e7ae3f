package org.sightline.scene;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.recording.Backdrop;

/** A drawing primitive, placed in the map's pixels. */
public sealed interface Mark {
  /** The role of each cell, or null where there is nothing to show. Any thread may ask. */
  interface CellRoles {
    @Nullable Role at(int x, int y);
  }

  /** The whole grid, as fields of cell colours laid one over another. */
  record Cells(int width, int height, int tileSize, List<CellRoles> fields) implements Mark {
    /** Whether some field besides the map itself colours a cell. */
    boolean isColoured(int x, int y) {
      for (int i = 1; i < fields.size(); i++) {
        if (fields.get(i).at(x, y) != null) {
          return true;
        }
      }
      return false;
    }
  }

  /** An image, for what is too much to draw as shapes. Where it has no role, it is ground. */
  record Pixels(Box covers, int width, int height, CellRoles roles) implements Mark {}

  /** A user's picture. */
  record Image(Box covers, Backdrop picture) implements Mark {}

  /**
   * Marks that only the game's look has. They tell nothing that the plain look leaves out, so
   * labels need not keep clear of them.
   */
  record Art(List<Mark> marks) implements Mark {}

  /**
   * {@link Art} or an {@link Image} that lies on the ground: above the first field of the {@link
   * Cells}, which is the map itself, and under the other fields, such as a search's colours.
   */
  record OnGround(Mark mark) implements Mark {}

  /** A part of the {@link Art} on the ground that is left out while its cell is coloured. */
  record Plant(int x, int y, Mark mark) implements Mark {}

  record Polyline(Role role, List<Point> points) implements Mark {
    public Stream<Segment> segments() {
      return IntStream.range(1, points.size())
          .mapToObj(i -> new Segment(points.get(i - 1), points.get(i)));
    }
  }

  /** A polygon, filled and then outlined. */
  record Area(Role role, List<Point> corners) implements Mark {}

  record Disc(Role role, Point centre, double radius) implements Mark {}

  /** One line of text, centred on a point, its size in the map's pixels. */
  record Caption(Role role, Point at, String text, double size, boolean bold) implements Mark {
    /** Roughly the area that the text covers. Fonts differ, so this errs on the large side. */
    public Box bounds() {
      Point half =
          bold
              ? new Point(0.33 * text.length() + 0.25, 0.7)
              : new Point(0.29 * text.length() + 0.1, 0.58);
      return Box.between(at.minus(half.times(size)), at.plus(half.times(size)));
    }
  }
}
