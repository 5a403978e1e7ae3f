package org.sightline.files.tiled;

import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.lang3.math.NumberUtils;
import org.sightline.files.tiled.Tilesets.Tileset;

/** The image of each tile of a Tiled map: cut from its tileset's sheet, or a file of its own. */
final class TileImages {
  /** A tile's pixels, and its tileset, which says how the tile is placed. */
  record Tile(BufferedImage pixels, TiledNode tileset) {}

  private final Tilesets tilesets;
  private final ImageFiles files;
  private final Map<Integer, Optional<Tile>> tiles = new HashMap<>();
  private final Map<TiledNode, Map<String, TiledNode>> entries = new HashMap<>();

  TileImages(Tilesets tilesets, ImageFiles files) {
    this.tilesets = tilesets;
    this.files = files;
  }

  /** Returns the tile with this id, unless its tileset or its image is missing. */
  Optional<Tile> withId(int id) {
    return tiles.computeIfAbsent(
        id,
        first ->
            Optional.ofNullable(tilesets.byFirstId().floorEntry(id))
                .flatMap(
                    entry ->
                        entry.getValue().flatMap(tileset -> cut(tileset, id - entry.getKey()))));
  }

  private Optional<Tile> cut(Tileset tileset, int index) {
    TiledNode node = tileset.node();
    Optional<BufferedImage> pixels =
        node.child("image").isPresent()
            ? files.of(node, tileset.home()).flatMap(sheet -> fromSheet(sheet, node, index))
            : entryOf(node, index)
                .flatMap(
                    tile ->
                        files.of(tile, tileset.home()).flatMap(image -> fromOwnImage(image, tile)));
    return pixels.map(found -> new Tile(found, node));
  }

  private Optional<TiledNode> entryOf(TiledNode tileset, int index) {
    return Optional.ofNullable(
        entries
            .computeIfAbsent(
                tileset,
                first ->
                    first.children().stream()
                        .filter(child -> child.kind().equals("tile"))
                        .collect(
                            Collectors.toMap(
                                tile -> tile.get("id"), tile -> tile, (one, later) -> one)))
            .get(Integer.toString(index)));
  }

  private static Optional<BufferedImage> fromSheet(
      BufferedImage sheet, TiledNode tileset, int index) {
    long width = whole(tileset, "tilewidth", 0);
    long height = whole(tileset, "tileheight", 0);
    long margin = whole(tileset, "margin", 0);
    long spacing = whole(tileset, "spacing", 0);
    // As in Tiled, the image decides the number of columns, and needs no margin on its right.
    long columns =
        width + spacing <= 0 ? 0 : (sheet.getWidth() - margin + spacing) / (width + spacing);
    return columns <= 0
        ? Optional.empty()
        : part(
            sheet,
            margin + index % columns * (width + spacing),
            margin + index / columns * (height + spacing),
            width,
            height);
  }

  private static Optional<BufferedImage> fromOwnImage(BufferedImage image, TiledNode tile) {
    return part(
        image,
        whole(tile, "x", 0),
        whole(tile, "y", 0),
        whole(tile, "width", image.getWidth()),
        whole(tile, "height", image.getHeight()));
  }

  private static Optional<BufferedImage> part(
      BufferedImage image, long x, long y, long width, long height) {
    return x >= 0
            && y >= 0
            && width > 0
            && height > 0
            && x + width <= image.getWidth()
            && y + height <= image.getHeight()
        ? Optional.of(image.getSubimage((int) x, (int) y, (int) width, (int) height))
        : Optional.empty();
  }

  private static int whole(TiledNode node, String key, int usual) {
    return NumberUtils.toInt(node.get(key), usual);
  }
}
