package org.sightline.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;

/** A drawing primitive, placed in the map's pixels. */
public sealed interface Mark {
  /** The role of each cell, or null where there is nothing to show. Any thread may ask. */
  interface CellRoles {
    @Nullable Role at(int x, int y);
  }

  /** The whole grid, as fields of cell colours laid one over another. */
  record Cells(int width, int height, int tileSize, List<CellRoles> fields) implements Mark {}

  record Polyline(Role role, List<Point> points) implements Mark {}

  /** A polygon, filled and then outlined. */
  record Area(Role role, List<Point> corners) implements Mark {}

  record Disc(Role role, Point centre, double radius) implements Mark {}

  /** One line of text, centred on a point, its size in the map's pixels. */
  record Caption(Role role, Point at, String text, double size, boolean bold) implements Mark {}
}
