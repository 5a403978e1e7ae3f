package org.sightline.files.tiled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.session.edit.Stroke;
import org.sightline.world.Item;
import org.sightline.world.Limits;
import org.sightline.world.PaintedPath;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Shape;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.terrain.Obstacles;

/** Turns a Tiled map's objects into shapes, paths and players, and says what became what. */
final class TiledObjects {
  private static final int ELLIPSE_CORNERS = 24;
  private static final int MOST_PATH_TILES = 1_000_000;

  private static final int MOST_NAMED = 4;

  /** Half the thickness of the obstacle that a polyline becomes, in pixels. */
  private static final double HALF_FENCE = 1;

  private final Scenario map;
  private final TileIds wallTiles;
  private final Map<TiledNode, Point> starts = new LinkedHashMap<>();

  /** The names of the objects, blank or not, by what was done with them. */
  private final Map<String, List<String>> outcomes = new TreeMap<>();

  private final Map<String, Item> items = new LinkedHashMap<>();
  private final Map<String, Integer> timesNamed = new HashMap<>();

  private int shapePoints;
  private long pathTiles;

  TiledObjects(Scenario map, TileIds wallTiles) {
    this.map = map;
    this.wallTiles = wallTiles;
  }

  List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    outcomes.forEach(
        (outcome, names) -> {
          List<String> named =
              names.stream()
                  .filter(name -> !name.isBlank())
                  .distinct()
                  .map(Wording::quoted)
                  .toList();
          remarks.add(
              outcome
                  + ": "
                  + names.size()
                  + (named.isEmpty()
                      ? ""
                      : named.stream()
                          .limit(MOST_NAMED)
                          .collect(
                              Collectors.joining(
                                  ", ", " (", named.size() > MOST_NAMED ? " and more)" : ")")))
                  + ".");
        });
    return remarks;
  }

  /** Returns the scenario with the objects added. Players come last, since they need room. */
  Scenario addedTo(Scenario walled) {
    Obstacles obstacles = new Obstacles(walled.withItems(List.copyOf(items.values())));
    double radius = Math.max(1, Math.min(Player.DEFAULTS.radius(), 0.375 * map.tileSize()));
    starts.forEach(
        (object, at) -> {
          if (obstacles.fits(at, radius) && items.size() < Limits.AGENTS) {
            keep(Player.of(idFor(object.get("name"), "player"), at).withRadius(radius));
            note("Starts made players", object);
          } else {
            note("Left out starts with no room for a player", object);
          }
        });
    return walled.withItems(List.copyOf(items.values()));
  }

  /** Adds an object. {@code place} turns a point of the object's layer into a point of the map. */
  void add(TiledNode object, TiledPurpose ofLayer, UnaryOperator<Point> place) throws BadInput {
    // On a layer of obstacles, a mere name such as "door" does not open the way.
    TiledPurpose own =
        TiledPurpose.of(object, ofLayer == TiledPurpose.OBSTACLE ? "" : object.get("name"));
    TiledPurpose purpose = own == TiledPurpose.UNKNOWN ? ofLayer : own;
    boolean obstacle =
        purpose == TiledPurpose.OBSTACLE
            || wallTiles.ids().contains(TileData.idOf((int) NumberUtils.toLong(object.get("gid"))));
    List<Point> points = pointsOf(object).stream().map(place).map(TiledObjects::rounded).toList();
    boolean line = object.child("polyline").isPresent();
    Optional<String> unfit =
        Stream.of("point", "text", "capsule")
            .filter(kind -> object.child(kind).isPresent())
            .findFirst();
    if (!obstacle && !object.isVisible()) {
      note("Left out hidden objects", object);
    } else if (line && obstacle) {
      fence(object, points);
    } else if (line) {
      path(object, points);
    } else if (purpose == TiledPurpose.PLAYER_START && !points.isEmpty()) {
      starts.put(
          object,
          points.stream()
              .map(point -> Box.between(point, point))
              .reduce(Box::joined)
              .orElseThrow()
              .centre());
    } else if (object.has("template")) {
      note("Left out objects made from templates", object);
    } else if (object.has("gid") && !obstacle) {
      note("Left out tile objects", object);
    } else if (unfit.isPresent()) {
      note("Left out " + unfit.get() + " objects", object);
    } else if (purpose == TiledPurpose.MARKER) {
      note("Left out exits, triggers and other objects that stop no one", object);
    } else if (points.stream().distinct().count() < 3) {
      note("Left out objects with no area", object);
    } else {
      shape(object, points);
      note("Objects made obstacles", object);
    }
  }

  /** Adds a tile's collision shape, whose outline is in shares of the tile's side. */
  void addInTile(Cell cell, List<Point> outline) {
    keep(
        new Shape(
            idFor("", "tile"),
            outline.stream()
                .map(point -> rounded(point.plus(cell.x(), cell.y()).times(map.tileSize())))
                .toList()));
    shapePoints += outline.size();
    outcomes
        .computeIfAbsent("Collision shapes of tiles made obstacles", first -> new ArrayList<>())
        .add("");
  }

  private void fence(TiledNode object, List<Point> points) throws BadInput {
    for (int i = 1; i < points.size(); i++) {
      Point from = points.get(i - 1);
      Point to = points.get(i);
      if (!from.equals(to)) {
        double across = from.bearingTo(to) + 90;
        shape(
            object,
            Stream.of(
                    from.moved(across, HALF_FENCE),
                    to.moved(across, HALF_FENCE),
                    to.moved(across, -HALF_FENCE),
                    from.moved(across, -HALF_FENCE))
                .map(TiledObjects::rounded)
                .toList());
      }
    }
    note("Polylines made thin obstacles", object);
  }

  private void shape(TiledNode object, List<Point> points) throws BadInput {
    if ((shapePoints += points.size()) > Limits.SHAPE_POINTS) {
      throw object.fault(
          "the objects have too many corners: the limit is "
              + Limits.SHAPE_POINTS
              + " shape points");
    }
    keep(new Shape(idFor(object.get("name"), "shape"), points));
  }

  private void note(String outcome, TiledNode object) {
    outcomes.computeIfAbsent(outcome, first -> new ArrayList<>()).add(object.get("name"));
  }

  private static Point rounded(Point point) {
    return new Point(Math.rint(point.x() * 100) / 100, Math.rint(point.y() * 100) / 100);
  }

  /** Returns an object's corners, in the pixels of its layer. */
  static List<Point> pointsOf(TiledNode object) throws BadInput {
    Point origin = new Point(object.number("x"), object.number("y"));
    // Tiled turns an object clockwise about its own x and y.
    Point turn = Headings.unit(object.number("rotation"));
    return outline(object).stream()
        .map(
            point ->
                origin.plus(
                    point.x() * turn.x() - point.y() * turn.y(),
                    point.x() * turn.y() + point.y() * turn.x()))
        .toList();
  }

  private static List<Point> outline(TiledNode object) throws BadInput {
    TiledNode line = object.child("polygon").or(() -> object.child("polyline")).orElse(null);
    if (line != null) {
      List<Point> points = new ArrayList<>();
      for (String pair : StringUtils.split(line.get("points"))) {
        String[] parts = pair.split(",", 2);
        points.add(
            new Point(
                line.number("a point's x", parts[0]),
                line.number("a point's y", parts.length > 1 ? parts[1] : "")));
      }
      return points;
    }
    // A tile object stands on its x and y, and any other hangs from them.
    Box box =
        object.has("gid")
            ? new Box(0, -object.number("height"), object.number("width"), 0)
            : new Box(0, 0, object.number("width"), object.number("height"));
    if (object.child("ellipse").isEmpty() || box.width() * box.height() == 0) {
      return box.corners();
    }
    return IntStream.range(0, ELLIPSE_CORNERS)
        .mapToObj(corner -> Headings.unit(360.0 * corner / ELLIPSE_CORNERS))
        .map(way -> box.centre().plus(way.x() * box.width() / 2, way.y() * box.height() / 2))
        .toList();
  }

  private void path(TiledNode object, List<Point> points) throws BadInput {
    List<Cell> tiles = new ArrayList<>(points.stream().limit(1).map(map::cellAt).toList());
    for (int i = 1; i < points.size(); i++) {
      pathTiles += (long) (points.get(i - 1).distanceTo(points.get(i)) / map.tileSize());
      if (pathTiles > MOST_PATH_TILES) {
        throw object.fault(
            "the polylines are too long: the limit is " + MOST_PATH_TILES + " tiles");
      }
      Stroke.cells(map.cellAt(points.get(i - 1)), map.cellAt(points.get(i))).stream()
          .skip(1)
          .forEach(tiles::add);
    }
    boolean loop = tiles.size() > 2 && tiles.get(0).equals(tiles.get(tiles.size() - 1));
    List<Cell> kept =
        tiles.stream()
            .limit(tiles.size() - (loop ? 1L : 0))
            .filter(tile -> map.tiles().contains(tile.x(), tile.y()))
            .toList();
    if (kept.isEmpty() || kept.size() < tiles.size() - (loop ? 1 : 0)) {
      note(
          kept.isEmpty()
              ? "Left out polylines that are off the map"
              : "Left out the parts that are off the map, of polylines",
          object);
    }
    if (!kept.isEmpty()) {
      keep(new PaintedPath(idFor(object.get("name"), "path"), kept, loop));
      note("Polylines made painted paths", object);
    }
  }

  private void keep(Item item) {
    items.put(item.id(), item);
  }

  /** Returns an id that is not yet in use. Tiled's names may be missing or repeated. */
  private String idFor(String given, String kind) {
    String name = given.isBlank() ? kind : given.strip();
    String id = name;
    while (items.containsKey(id)) {
      id = name + " " + (1 + timesNamed.merge(name, 1, Integer::sum));
    }
    return id;
  }
}
