package org.sightline.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.sightline.algorithm.navigation.NavMesh;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.format.BadInput;
import org.sightline.world.setting.Settings;

/**
 * A navigation mesh in the {@code .mesh} format of the Polyanya benchmarks, version 2 or 3.
 *
 * @param polygons the polygons that can be crossed, in the file's own units, with y up
 * @param walls the sides that the file forbids crossing, though both their polygons are open
 */
public record MeshFile(List<List<Point>> polygons, Set<Segment> walls) {
  private static final int TILE = Scenario.DEFAULTS.tileSize();

  /** A unit is a tile, unless that would make the longer side fewer or more tiles than these. */
  private static final int FEWEST_TILES = 16;

  private static final int MOST_TILES = 512;

  public static boolean isOne(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".mesh");
  }

  public static MeshFile read(TextFile file) throws BadInput {
    return new MeshReader(file).read();
  }

  public NavMesh mesh() {
    return NavMesh.of(polygons, walls);
  }

  /** Returns the mesh as a map, with y down and a tile of room all round. */
  Imported imported(String name) throws BadInput {
    Box extent =
        polygons.stream()
            .flatMap(List::stream)
            .map(corner -> Box.around(corner, 0))
            .reduce(Box::joined)
            .orElseThrow();
    double longer = Math.max(extent.width(), extent.height());
    // A power of two changes no digit but the exponent.
    double scale =
        Math.scalb(
            (double) TILE,
            Math.getExponent(Math.min(Math.max(longer, FEWEST_TILES), MOST_TILES) / longer));
    Point origin =
        new Point(
            TILE - Math.floor(extent.left() * scale), TILE + Math.ceil(extent.bottom() * scale));
    UnaryOperator<Point> toPixels =
        corner ->
            new Point(tidy(origin.x() + corner.x() * scale), tidy(origin.y() - corner.y() * scale));
    Scenario map =
        Scenario.of(
                Tiles.filled(
                    (int) Math.ceil((origin.x() + extent.right() * scale) / TILE) + 1,
                    (int) Math.ceil((origin.y() - extent.top() * scale) / TILE) + 1,
                    Tiles.GROUND))
            .withMesh(
                polygons.stream().map(polygon -> polygon.stream().map(toPixels).toList()).toList());
    List<String> remarks =
        new ArrayList<>(
            List.of(
                "One unit of the mesh is "
                    + Settings.plain(scale)
                    + " px, y is turned to point down, and its (0, 0) is at ("
                    + Settings.plain(origin.x())
                    + ", "
                    + Settings.plain(origin.y())
                    + ") px."));
    if (!walls.isEmpty()) {
      remarks.add(
          "Walls with no thickness are left out: there "
              + (walls.size() == 1 ? "is 1" : "are " + walls.size())
              + ".");
    }
    return Imported.checked(name, map, remarks);
  }

  private static double tidy(double pixels) {
    return Math.rint(pixels * 1e6) / 1e6;
  }
}
