package org.sightline.world.format.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.world.Cancellation;
import org.sightline.world.Limits;
import org.sightline.world.Tiles;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.recording.Header;
import org.sightline.world.recording.Series;
import org.sightline.world.recording.WallChange;

/**
 * Reads the keys of a line that describe the map: those of the header, and those that change the
 * walls.
 */
record MapKeys(String file, int line, Map<String, @Nullable Object> keys) {
  static final String VERSION = "recording";
  static final String TILE = "tile";
  static final String CELL = "cell";

  /** The keys, in small letters. */
  static final Set<String> ALL =
      Set.of(
          VERSION,
          TILE,
          "title",
          "tiles",
          "tilesize",
          "tile_size",
          "origin",
          "shapes",
          "walls",
          "map",
          "picture",
          "yup",
          "y_up",
          "radians",
          "axes");

  /** In rows that have no #, these are the symbols that games use for walls. */
  private static final String OTHER_WALLS = "1XxWw%*█";

  /** Returns a header with this line's keys in place of its own. */
  Header header(Header before) throws BadLine, BadInput {
    if (keys.get(VERSION) instanceof Double version && version > 1) {
      throw new BadInput(
          file,
          line,
          "\"recording\" is "
              + Series.say(version)
              + ", which needs a newer Sightline; this one reads 1");
    }
    Object size = keys.getOrDefault("tilesize", keys.get("tile_size"));
    if (size != null && !(size instanceof Double number && number >= 1e-6 && number <= 1e6)) {
      throw new BadLine("\"tileSize\" must be a number above 0");
    }
    return new Header(
        text("title", before.title()),
        size == null ? before.tileSize() : (Double) size,
        keys.get("origin") == null ? before.origin() : point(keys.get("origin"), "origin"),
        keys.getOrDefault("yup", keys.get("y_up")) instanceof Boolean up ? up : before.yUp(),
        keys.get("radians") instanceof Boolean radians ? radians : before.radians(),
        text("map", before.map()),
        text("picture", before.picture()),
        keys.get("walls") == null ? before.walls() : symbols(keys.get("walls")),
        keys.get("axes") == null ? before.onXz() : text("axes", "").equalsIgnoreCase("xz"));
  }

  private String text(String key, String otherwise) {
    return keys.get(key) instanceof String text ? RecordingLimits.shortened(text) : otherwise;
  }

  List<WallChange> changes(Header header) throws BadLine {
    List<WallChange> changes = new ArrayList<>();
    Object rows = keys.get("map") instanceof List<?> inPlace ? inPlace : keys.get("tiles");
    if (rows != null) {
      changes.add(new WallChange.AllTiles(tiles(rows, header)));
    }
    if (keys.get("shapes") != null) {
      changes.add(new WallChange.AllShapes(polygons(keys.get("shapes"))));
    }
    if (keys.get(CELL) instanceof Cell cell) {
      String symbol = symbols(keys.get(TILE)).stream().findFirst().orElse(".");
      changes.add(
          new WallChange.OneTile(
              cell, costOf(symbol, keys.get(TILE) instanceof String, symbol.equals("#"), header)));
    }
    return changes;
  }

  /** Returns the tiles of a row, or of the list of walls, each as its symbol or its number. */
  private static List<String> symbols(@Nullable Object row) {
    if (row instanceof String text) {
      return StringUtils.stripEnd(text, "\r\n")
          .chars()
          .mapToObj(symbol -> String.valueOf((char) symbol))
          .toList();
    }
    return row instanceof List<?> list
        ? list.stream().map(Series::say).toList()
        : List.of(Series.say(row));
  }

  private static Tiles tiles(Object given, Header header) throws BadLine {
    List<?> rows =
        given instanceof String text
            ? List.of(StringUtils.split(text, "\r\n"))
            : listOf(given, "tiles");
    if (rows.stream().anyMatch(row -> row instanceof Double || row instanceof Boolean)) {
      throw new BadLine(
          "\"tiles\" is one flat list, but must be a list of rows, as in [[1, 0], [0, 1]]");
    }
    int width =
        rows.stream()
            .mapToInt(
                row ->
                    row instanceof List<?> list
                        ? list.size()
                        : StringUtils.stripEnd(String.valueOf(row), "\r\n").length())
            .max()
            .orElse(0);
    if (width == 0 || Math.max(width, rows.size()) > Limits.TILES_A_SIDE) {
      throw new BadLine(
          "\"tiles\" must have from 1 to " + Limits.TILES_A_SIDE + " rows and columns");
    }
    boolean hasHashes = rows.stream().anyMatch(row -> String.valueOf(row).contains("#"));
    Tiles.Editor tiles = Tiles.filled(width, rows.size(), Tiles.GROUND).edit();
    for (int y = 0; y < rows.size(); y++) {
      Cancellation.check();
      Object row = rows.get(y);
      boolean isText =
          !(row instanceof List<?> list) || list.stream().anyMatch(String.class::isInstance);
      List<String> symbols = symbols(row);
      for (int x = 0; x < symbols.size(); x++) {
        tiles.set(x, y, costOf(symbols.get(x), isText, hasHashes, header));
      }
    }
    return tiles.done();
  }

  private static int costOf(String symbol, boolean isText, boolean hasHashes, Header header) {
    boolean isWall;
    if (!header.walls().isEmpty()) {
      isWall = header.walls().contains(symbol) || symbol.equals("#");
    } else if (isText) {
      isWall = symbol.length() == 1 && (hasHashes ? "#" : OTHER_WALLS).contains(symbol);
    } else {
      isWall = !List.of("0", "false", "none").contains(symbol);
    }
    if (isWall) {
      return Tiles.WALL;
    }
    return hasHashes && symbol.length() == 1
        ? Math.max(Tiles.GROUND, Tiles.SYMBOLS.indexOf(symbol))
        : Tiles.GROUND;
  }

  /**
   * Reads shapes that are lists of corners, boxes, or objects with "points" as a scenario has them.
   */
  private static List<List<Point>> polygons(@Nullable Object shapes) throws BadLine {
    List<List<Point>> polygons = new ArrayList<>();
    int corners = 0;
    for (Object shape : listOf(shapes, "shapes")) {
      List<?> parts =
          listOf(shape instanceof Map<?, ?> object ? object.get("points") : shape, "shapes");
      List<Point> polygon = new ArrayList<>();
      if (parts.size() == 4 && parts.get(0) instanceof Double) {
        Point corner = point(parts.subList(0, 2), "shapes");
        polygon.addAll(
            Box.between(corner, corner.plus(point(parts.subList(2, 4), "shapes"))).corners());
      } else {
        for (Object corner : parts) {
          polygon.add(point(corner, "shapes"));
        }
      }
      corners += polygon.size();
      if (polygon.size() < 3 || corners > Limits.SHAPE_POINTS) {
        throw new BadLine(
            polygon.size() < 3
                ? "a shape must be three or more corners, or [x, y, width, height]"
                : Wording.tooMany("shape points", Limits.SHAPE_POINTS));
      }
      polygons.add(polygon);
    }
    return polygons;
  }

  private static List<?> listOf(@Nullable Object value, String key) throws BadLine {
    if (!(value instanceof List<?> list)) {
      throw new BadLine(Wording.quoted(key) + " must hold lists in square brackets");
    }
    return list;
  }

  private static Point point(@Nullable Object value, String key) throws BadLine {
    if (value instanceof List<?> pair
        && pair.size() == 2
        && pair.get(0) instanceof Double x
        && pair.get(1) instanceof Double y
        && Math.abs(x) <= Limits.COORDINATE
        && Math.abs(y) <= Limits.COORDINATE) {
      return new Point(x, y);
    }
    throw new BadLine("a point in " + Wording.quoted(key) + " must be two numbers, as in [16, 16]");
  }
}
