package org.sightline.files.tiled;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.TexturePaint;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;
import org.sightline.files.PictureFiles;
import org.sightline.files.tiled.TileImages.Tile;
import org.sightline.files.tiled.TiledLayers.Layer;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.world.Cancellation;
import org.sightline.world.format.BadInput;

/** Paints a Tiled map's visible layers as Tiled shows them: tiles, tile objects and images. */
final class TiledPainter {
  /** Painting stops after this many pixels, so that piled-up images cannot keep the reader busy. */
  private static final double MOST_PAINTED = 400_000_000;

  /** Painting the smallest image takes as long as this many pixels. */
  private static final double LEAST_EFFORT = 100;

  private final TiledGrid grid;
  private final TileImages tiles;
  private final double cellWidth;
  private final double cellHeight;

  /** The map's area, in Tiled's pixels. */
  private final Box area;

  private final double scale;
  private final BufferedImage canvas;
  private final Graphics2D pen;
  private double painted;
  private Tint tint = Tint.NONE;

  TiledPainter(TiledNode map, TiledGrid grid, TileImages tiles) throws BadInput {
    this.grid = grid;
    this.tiles = tiles;
    cellWidth = map.number("tilewidth");
    cellHeight = map.number("tileheight");
    Box cells = grid.extent();
    area =
        new Box(
            cells.left() * cellWidth,
            cells.top() * cellHeight,
            cells.right() * cellWidth,
            cells.bottom() * cellHeight);
    scale = PictureFiles.scaleToKeep(area.width(), area.height());
    canvas =
        new BufferedImage(
            (int) Math.max(1, area.width() * scale),
            (int) Math.max(1, area.height() * scale),
            BufferedImage.TYPE_INT_ARGB);
    pen = canvas.createGraphics();
    ImageFiles.colourOf(map.get("backgroundcolor"))
        .ifPresent(
            colour -> {
              pen.setColor(new Color(colour, true));
              pen.fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
            });
    pen.scale(canvas.getWidth() / area.width(), canvas.getHeight() / area.height());
    pen.translate(-area.left(), -area.top());
  }

  /** Returns the picture, unless no image was painted on it. */
  Optional<BufferedImage> finish() {
    pen.dispose();
    return painted > 0 ? Optional.of(canvas) : Optional.empty();
  }

  boolean isSpent() {
    return painted > MOST_PAINTED;
  }

  void tiles(Layer layer) throws BadInput {
    begin(layer);
    // The grid has moved the layer by whole cells already.
    double left =
        area.left() + layer.offset().x() - Math.round(layer.offset().x() / cellWidth) * cellWidth;
    double top =
        area.top() + layer.offset().y() - Math.round(layer.offset().y() / cellHeight) * cellHeight;
    grid.visit(
        List.of(layer),
        (same, x, y, stored) ->
            tiles
                .withId(TileData.idOf(stored))
                .ifPresent(
                    tile ->
                        inCell(tile, stored, left + x * cellWidth, top + (y + 1) * cellHeight)));
  }

  /**
   * A tile stands on its cell's bottom left corner, and a large one reaches up and to the right.
   */
  private void inCell(Tile tile, int stored, double left, double bottom) {
    boolean fitted = tile.tileset().get("tilerendersize").equals("grid");
    boolean turned =
        TileData.flipped(stored, new Point(1, 0)).x() == TileData.flipped(stored, Point.ZERO).x();
    double width =
        fitted ? cellWidth : turned ? tile.pixels().getHeight() : tile.pixels().getWidth();
    double height =
        fitted ? cellHeight : turned ? tile.pixels().getWidth() : tile.pixels().getHeight();
    Point offset = offsetOf(tile);
    paint(
        tile.pixels(),
        stored,
        AffineTransform.getTranslateInstance(left + offset.x(), bottom - height + offset.y()),
        width,
        height);
  }

  void objects(Layer layer, Templates templates) throws BadInput {
    begin(layer);
    List<TiledNode> objects = new ArrayList<>(layer.objects());
    if (!layer.node().get("draworder").equals("index")) {
      objects.sort(Comparator.comparingDouble(object -> NumberUtils.toDouble(object.get("y"))));
    }
    for (TiledNode placed : objects) {
      Templates.Stamp stamp = templates.completed(placed, tiles);
      TiledNode object = stamp.object();
      int stored = (int) NumberUtils.toLong(object.get("gid"));
      Optional<Tile> tile =
          object.isVisible() ? stamp.tiles().withId(TileData.idOf(stored)) : Optional.empty();
      if (tile.isPresent()) {
        object(object, tile.get(), stored, layer.offset());
      }
    }
  }

  private void object(TiledNode object, Tile tile, int stored, Point layerOffset) throws BadInput {
    BufferedImage pixels = tile.pixels();
    double width = object.number("width") > 0 ? object.number("width") : pixels.getWidth();
    double height = object.number("height") > 0 ? object.number("height") : pixels.getHeight();
    Point anchor = anchorOf(tile.tileset().get("objectalignment"));
    Point offset = offsetOf(tile);
    AffineTransform place =
        AffineTransform.getTranslateInstance(
            object.number("x") + layerOffset.x(), object.number("y") + layerOffset.y());
    place.rotate(Math.toRadians(object.number("rotation")));
    place.translate(
        (offset.x() / pixels.getWidth() - anchor.x()) * width,
        (offset.y() / pixels.getHeight() - anchor.y()) * height);
    paint(pixels, stored, place, width, height);
  }

  /** Returns the point of a tile object that its x and y give, in shares of its sides. */
  private static Point anchorOf(String alignment) {
    if (alignment.isEmpty() || alignment.equals("unspecified")) {
      return new Point(0, 1);
    }
    return new Point(
        alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5,
        alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5);
  }

  private static Point offsetOf(Tile tile) {
    return tile.tileset()
        .child("tileoffset")
        .map(
            offset ->
                new Point(NumberUtils.toInt(offset.get("x")), NumberUtils.toInt(offset.get("y"))))
        .orElse(Point.ZERO);
  }

  void image(Layer layer, BufferedImage image) throws BadInput {
    begin(layer);
    Point at = layer.offset().plus(layer.node().number("x"), layer.node().number("y"));
    boolean across = List.of("1", "true").contains(layer.node().get("repeatx"));
    boolean down = List.of("1", "true").contains(layer.node().get("repeaty"));
    Rectangle2D once = new Rectangle2D.Double(at.x(), at.y(), image.getWidth(), image.getHeight());
    if (spend(image, area.width(), area.height())) {
      pen.setPaint(new TexturePaint(tint.colouring(image), once));
      pen.fill(
          new Rectangle2D.Double(
              across ? area.left() : at.x(),
              down ? area.top() : at.y(),
              across ? area.width() : image.getWidth(),
              down ? area.height() : image.getHeight()));
    }
  }

  private void begin(Layer layer) {
    tint = layer.tint();
    pen.setComposite(AlphaComposite.SrcOver.derive(tint.opacity()));
  }

  /**
   * Paints an image, flipped as {@code stored} says, over a box whose top left {@code place} gives.
   */
  private void paint(
      BufferedImage image, int stored, AffineTransform place, double width, double height) {
    if (spend(image, width, height)) {
      Point origin = TileData.flipped(stored, Point.ZERO);
      Point across = TileData.flipped(stored, new Point(1, 0)).minus(origin);
      Point down = TileData.flipped(stored, new Point(0, 1)).minus(origin);
      place.scale(width, height);
      place.concatenate(
          new AffineTransform(across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y()));
      place.scale(1.0 / image.getWidth(), 1.0 / image.getHeight());
      pen.drawImage(tint.colouring(image), place, null);
    }
  }

  private boolean spend(BufferedImage image, double width, double height) {
    Cancellation.check();
    painted +=
        LEAST_EFFORT
            + Math.min(width * height, area.width() * area.height()) * scale * scale
            + (tint.hasColour() ? (double) image.getWidth() * image.getHeight() : 0);
    return !isSpent();
  }
}
