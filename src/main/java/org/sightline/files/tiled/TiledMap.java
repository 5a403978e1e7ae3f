package org.sightline.files.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.files.Draft;
import org.sightline.files.ImportOptions;
import org.sightline.files.Imported;
import org.sightline.files.tiled.TiledLayers.Layer;
import org.sightline.geometry.Point;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;

/** A map from the Tiled editor. Its walls are whole layers, or certain tiles on any layer. */
public final class TiledMap implements Draft {
  /** A layer that covers this much of the map is the ground, whatever else is drawn into it. */
  private static final double NEARLY_FULL = 0.95;

  /** Past this many corners, tiles that collide only in part are whole walls. */
  private static final int MOST_TILE_CORNERS = 20_000;

  /** What is taken for wall, and why, if that was assumed. */
  public record Walls(List<String> layers, TileIds tiles, List<String> remarks) {}

  private final String file;
  private final TiledLayers layers;
  private final TiledGrid grid;
  private final Tilesets tilesets;
  private final TiledPicture picture;

  /** Reads a map. Tilesets in files of their own are looked for beside {@code path}, if given. */
  public TiledMap(String file, @Nullable OnDisk path, TiledNode map) throws BadInput {
    this.file = file;
    if (!map.kind().equals("map")) {
      throw map.fault("this holds a " + Wording.quoted(map.kind()) + ", not a Tiled map");
    }
    String orientation = map.get("orientation");
    if (!orientation.isEmpty() && !orientation.equalsIgnoreCase("orthogonal")) {
      throw new BadInput(
          file,
          "this map is "
              + Wording.quoted(orientation)
              + (orientation.equals("staggered") ? ", a kind of isometric" : "")
              + ", and only orthogonal maps can be opened");
    }
    layers = new TiledLayers(file, map);
    grid = new TiledGrid(map, layers);
    tilesets = new Tilesets(map, path);
    picture = new TiledPicture(map, path, layers, grid, tilesets);
  }

  public TiledLayers layers() {
    return layers;
  }

  @Override
  public List<Path> otherFilesRead() {
    return Stream.concat(tilesets.filesRead().stream(), picture.filesRead().stream()).toList();
  }

  /** Returns the walls that Sightline assumes, or nothing if the user must choose them. */
  public Optional<Walls> usualWalls() throws BadInput {
    TileIds colliding = tilesets.colliding();
    List<String> named = layers.namedAsWalls();
    if (named.size() > 1) {
      return Optional.empty();
    }
    List<String> remarks = new ArrayList<>();
    if (!colliding.ids().isEmpty()) {
      remarks.add(
          "The tiles that its tilesets say collide are walls: "
              + StringUtils.abbreviate(colliding.toString(), 80)
              + ".");
    }
    if (named.isEmpty() && (!colliding.ids().isEmpty() || layers.hasObstacleObjects())) {
      return Optional.of(new Walls(List.of(), colliding, remarks));
    }
    List<String> only = named.isEmpty() ? layers.ofTiles() : named;
    if (only.size() > 1) {
      return Optional.empty();
    }
    Map<Integer, Integer> counts = new TreeMap<>();
    grid.visit(
        layers.tileLayers(only),
        (layer, x, y, stored) -> counts.merge(TileData.idOf(stored), 1, Integer::sum));
    if (counts.values().stream().mapToLong(Integer::longValue).sum() < NEARLY_FULL * grid.cells()) {
      only.forEach(layer -> remarks.add("Every tile of " + Wording.quoted(layer) + " is a wall."));
      return Optional.of(new Walls(only, colliding, remarks));
    }
    if (!colliding.ids().isEmpty()) {
      return Optional.of(new Walls(List.of(), colliding, remarks));
    }
    int ground = Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    TileIds others =
        TileIds.of(counts.keySet().stream().mapToInt(Integer::intValue).filter(id -> id != ground));
    return Optional.of(
        new Walls(
            List.of(),
            others,
            List.of(
                "Nothing says which tiles are walls, so the commonest, "
                    + ground
                    + ", is taken as ground"
                    + (others.ids().isEmpty()
                        ? ""
                        : " and the others as walls: "
                            + StringUtils.abbreviate(others.toString(), 80))
                    + ". To choose, click tiles in the window's preview, or give --wall-tiles.")));
  }

  /** The id of the topmost tile in a cell, if it has one. */
  public OptionalInt tileAt(Cell cell) throws BadInput {
    IntStream.Builder found = IntStream.builder();
    grid.visit(
        layers.withTiles(),
        (layer, x, y, stored) -> {
          if (x == cell.x() && y == cell.y()) {
            found.add(TileData.idOf(stored));
          }
        });
    return found.build().reduce((lower, upper) -> upper);
  }

  @Override
  public Imported finish(ImportOptions options) throws BadInput {
    Walls walls =
        options.walls() == null && options.wallTiles() == null
            ? usualWalls().orElseThrow(layers::whichAreWalls)
            : new Walls(
                Objects.requireNonNullElse(options.walls(), List.of()),
                Objects.requireNonNullElse(options.wallTiles(), TileIds.NONE),
                List.of());
    TiledLayers.Picked picked =
        layers.pick(walls.layers(), options.objects(), !walls.tiles().ids().isEmpty());
    List<String> remarks = new ArrayList<>(walls.remarks());
    remarks.addAll(picked.remarks());
    Scenario blank = grid.blank();
    TiledObjects objects = new TiledObjects(blank, walls.tiles());
    Scenario scenario =
        blank.withTiles(walls(blank.tiles(), picked.walls(), walls.tiles(), objects, remarks));
    for (Layer layer : picked.objects()) {
      for (TiledNode object : layer.objects()) {
        objects.add(
            object,
            picked.obstacles().contains(layer) ? TiledPurpose.OBSTACLE : layer.purpose(),
            point -> grid.onMap(point.plus(layer.offset())));
      }
    }
    scenario = objects.addedTo(scenario);
    remarks.addAll(objects.remarks());
    remarks.addAll(grid.remarks());
    remarks.addAll(
        options.walls() == null && options.wallTiles() == null ? tilesets.remarks() : List.of());
    remarks.addAll(picture.remarks());
    return Imported.checked(file, scenario.withPicture(picture.underlay().orElse(null)), remarks);
  }

  private Tiles walls(
      Tiles blank, List<Layer> whole, TileIds ids, TiledObjects shapes, List<String> remarks)
      throws BadInput {
    Tiles.Editor tiles = blank.edit();
    Set<Layer> allWall = Set.copyOf(whole);
    Map<Layer, Integer> offMap = new LinkedHashMap<>();
    Map<Cell, List<List<Point>>> inPart = new LinkedHashMap<>();
    AtomicInteger corners = new AtomicInteger();
    grid.visit(
        ids.ids().isEmpty() ? whole : layers.withTiles(),
        (layer, x, y, stored) -> {
          if (!allWall.contains(layer) && !ids.ids().contains(TileData.idOf(stored))) {
            return;
          }
          List<List<Point>> outlines =
              allWall.contains(layer) || corners.get() > MOST_TILE_CORNERS
                  ? List.of()
                  : tilesets.outlinesOf(stored);
          if (!blank.contains(x, y)) {
            offMap.merge(layer, 1, Integer::sum);
          } else if (outlines.isEmpty()) {
            tiles.set(x, y, Tiles.WALL);
          } else {
            inPart.computeIfAbsent(new Cell(x, y), cell -> new ArrayList<>()).addAll(outlines);
            outlines.forEach(outline -> corners.addAndGet(outline.size()));
          }
        });
    if (corners.get() > MOST_TILE_CORNERS) {
      inPart.keySet().forEach(cell -> tiles.set(cell.x(), cell.y(), Tiles.WALL));
      remarks.add("Too many tiles collide only in part, so each is a whole wall.");
    } else {
      inPart.forEach(
          (cell, outlines) -> outlines.forEach(outline -> shapes.addInTile(cell, outline)));
    }
    whole.stream()
        .filter(grid::isBetweenCells)
        .forEach(
            layer ->
                remarks.add(
                    "The offset of "
                        + Wording.quoted(layer.path())
                        + " is rounded to whole tiles."));
    offMap.forEach(
        (layer, count) ->
            remarks.add(
                "Left out tiles of %s that are off the map: %s."
                    .formatted(Wording.quoted(layer.path()), count)));
    return tiles.done();
  }
}
