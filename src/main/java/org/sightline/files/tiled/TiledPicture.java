package org.sightline.files.tiled;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.files.PictureFiles;
import org.sightline.files.tiled.TiledLayers.Layer;
import org.sightline.world.format.BadInput;
import org.sightline.world.picture.Underlay;

/** The picture of a Tiled map's own tiles. What cannot be drawn is a remark, and never a fault. */
final class TiledPicture {
  /** In the picture of a larger map, a tile would be too few pixels to be recognised. */
  private static final int MOST_CELLS = 512 * 512;

  private final ImageFiles files = new ImageFiles();
  private final List<String> remarks = new ArrayList<>();
  private final Templates templates;
  private @Nullable Underlay underlay;

  TiledPicture(
      TiledNode map, @Nullable OnDisk file, TiledLayers layers, TiledGrid grid, Tilesets tilesets) {
    templates = new Templates(file, files);
    if (grid.cells() > MOST_CELLS) {
      remarks.add("Its own tiles are not drawn, since it has more than " + MOST_CELLS + " cells.");
      return;
    }
    try {
      TiledPainter painter = new TiledPainter(map, grid, new TileImages(tilesets, files));
      for (Layer layer : layers.bottomFirst()) {
        if (layer.visible() && !painter.isSpent()) {
          paint(painter, layer, file);
        }
      }
      if (painter.isSpent()) {
        remarks.add("Its upper layers are not drawn, since they hold too many images.");
      }
      underlay =
          painter
              .finish()
              .map(
                  picture ->
                      new Underlay(
                          0,
                          0,
                          grid.extent().width(),
                          grid.extent().height(),
                          PictureFiles.keep(picture)))
              .orElse(null);
    } catch (BadInput bad) {
      remarks.add("Its own tiles are not drawn. " + bad.getMessage() + ".");
    }
    remarks.addAll(files.remarks());
    remarks.addAll(templates.remarks());
  }

  private void paint(TiledPainter painter, Layer layer, @Nullable OnDisk file) throws BadInput {
    switch (layer.node().kind()) {
      case "layer" -> painter.tiles(layer);
      case "objectgroup" -> painter.objects(layer, templates);
      default -> {
        Optional<BufferedImage> image = files.of(layer.node(), file);
        if (image.isPresent()) {
          painter.image(layer, image.get());
        }
      }
    }
  }

  Optional<Underlay> underlay() {
    return Optional.ofNullable(underlay);
  }

  List<Path> filesRead() {
    return Stream.concat(files.filesRead().stream(), templates.filesRead().stream()).toList();
  }

  List<String> remarks() {
    return remarks;
  }
}
