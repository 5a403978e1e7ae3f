package org.sightline.files.tiled;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sightline.api.Cell;
import org.sightline.files.tiled.TiledLayers.Layer;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.world.Cancellation;
import org.sightline.world.Limits;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.setting.Settings;

/** Where the tiles of a Tiled map's layers lie. */
final class TiledGrid {
  /** The most tiles in all layers together, so that repeated chunks cannot keep the reader busy. */
  private static final long MOST_TILES_UNPACKED = 8L * Limits.TILES_A_SIDE * Limits.TILES_A_SIDE;

  /** Receives each tile as its layer stores it. The cell may be off the map. */
  interface Visitor {
    void tile(Layer layer, int x, int y, int stored);
  }

  /** A layer's tiles or one chunk of them, and where they lie, in cells. */
  private record Patch(
      TiledNode data, TiledNode holder, int left, int top, int width, int height) {}

  private final TiledNode map;
  private final int tileWidth;
  private final int tileHeight;

  /** The area of the map, in Tiled's cells. */
  private final Box extent;

  TiledGrid(TiledNode map, TiledLayers layers) throws BadInput {
    this.map = map;
    tileWidth = map.whole("tilewidth", 1, 1024);
    tileHeight = map.whole("tileheight", 1, 1024);
    Optional<Box> drawn = isInfinite() ? drawnOn(layers) : Optional.empty();
    extent =
        drawn.isPresent()
            ? drawn.get()
            : new Box(
                0,
                0,
                map.whole("width", 1, Limits.TILES_A_SIDE),
                map.whole("height", 1, Limits.TILES_A_SIDE));
  }

  private boolean isInfinite() {
    return List.of("1", "true").contains(map.get("infinite"));
  }

  /** Returns the area of an infinite map, which is the box round its chunks and objects. */
  private Optional<Box> drawnOn(TiledLayers layers) throws BadInput {
    List<Box> parts = new ArrayList<>();
    for (Layer layer : layers.withTiles()) {
      patches(layer)
          .forEach(
              patch ->
                  parts.add(
                      new Box(
                          patch.left(),
                          patch.top(),
                          patch.left() + patch.width(),
                          patch.top() + patch.height())));
    }
    for (Layer layer : layers.withObjects()) {
      for (TiledNode object : layer.objects()) {
        List<Point> points =
            TiledObjects.pointsOf(object).stream().map(layer.offset()::plus).toList();
        points.stream()
            .map(point -> Box.between(point, point))
            .reduce(Box::joined)
            .ifPresent(
                box -> {
                  double left = Math.floor(box.left() / tileWidth);
                  double top = Math.floor(box.top() / tileHeight);
                  parts.add(
                      new Box(
                          left,
                          top,
                          Math.max(left + 1, Math.ceil(box.right() / tileWidth)),
                          Math.max(top + 1, Math.ceil(box.bottom() / tileHeight))));
                });
      }
    }
    Optional<Box> drawn = parts.stream().reduce(Box::joined);
    if (drawn.isPresent()
        && Math.max(drawn.get().width(), drawn.get().height()) > Limits.TILES_A_SIDE) {
      throw map.fault(
          "its chunks and objects span %s by %s tiles, and the limit is %s a side"
              .formatted(
                  Settings.plain(drawn.get().width()),
                  Settings.plain(drawn.get().height()),
                  Limits.TILES_A_SIDE));
    }
    return drawn;
  }

  private List<Patch> patches(Layer layer) throws BadInput {
    TiledNode data =
        layer
            .node()
            .child("data")
            .orElseThrow(
                () ->
                    layer
                        .node()
                        .fault("the layer " + Wording.quoted(layer.path()) + " has no data"));
    boolean whole = data.children().isEmpty() && !isInfinite();
    List<Patch> patches = new ArrayList<>();
    for (TiledNode holder : whole ? List.of(data) : data.children()) {
      TiledNode sized = !whole ? holder : layer.node().has("width") ? layer.node() : map;
      patches.add(
          new Patch(
              data,
              holder,
              sized.whole("x", -Limits.COORDINATE, Limits.COORDINATE)
                  + (int) Math.round(layer.offset().x() / tileWidth),
              sized.whole("y", -Limits.COORDINATE, Limits.COORDINATE)
                  + (int) Math.round(layer.offset().y() / tileHeight),
              sized.whole("width", 1, Limits.TILES_A_SIDE),
              sized.whole("height", 1, Limits.TILES_A_SIDE)));
    }
    return patches;
  }

  void visit(List<Layer> layers, Visitor visitor) throws BadInput {
    long unpacked = 0;
    for (Layer layer : layers) {
      for (Patch patch : patches(layer)) {
        Cancellation.check();
        if ((unpacked += (long) patch.width() * patch.height()) > MOST_TILES_UNPACKED) {
          throw patch
              .holder()
              .fault("the layers picked hold too many tiles: the limit is " + MOST_TILES_UNPACKED);
        }
        IntBuffer tiles =
            TileData.tiles(patch.data(), patch.holder(), patch.width() * patch.height());
        for (int cell = 0; cell < tiles.limit(); cell++) {
          if (TileData.idOf(tiles.get(cell)) != 0) {
            visitor.tile(
                layer,
                patch.left() + cell % patch.width() - (int) extent.left(),
                patch.top() + cell / patch.width() - (int) extent.top(),
                tiles.get(cell));
          }
        }
      }
    }
  }

  /** Returns a scenario of the map's size that is all ground. */
  Scenario blank() {
    return Scenario.of(Tiles.filled((int) extent.width(), (int) extent.height(), Tiles.GROUND))
        .withTileSize(tileWidth);
  }

  /** Returns the area of the map, in Tiled's cells. */
  Box extent() {
    return extent;
  }

  long cells() {
    return (long) (extent.width() * extent.height());
  }

  /** Turns a point of Tiled's into one of the scenario. */
  Point onMap(Point point) {
    return new Point(
        point.x() - extent.left() * tileWidth, (point.y() / tileHeight - extent.top()) * tileWidth);
  }

  boolean isBetweenCells(Layer layer) {
    return layer.offset().x() % tileWidth != 0 || layer.offset().y() % tileHeight != 0;
  }

  List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (tileWidth != tileHeight) {
      remarks.add(
          "Its tiles of " + tileWidth + " by " + tileHeight + " px are stretched to be square.");
    }
    if (extent.left() != 0 || extent.top() != 0) {
      remarks.add(
          "Cell (0, 0) here is "
              + new Cell((int) extent.left(), (int) extent.top())
              + " in Tiled.");
    }
    return remarks;
  }
}
