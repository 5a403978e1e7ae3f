package org.sightline.scene;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.sightline.geometry.Box;

/**
 * The visible cells as one image: a pixel for each cell or, far out, for each block of cells, so
 * the work never exceeds the screen's size.
 *
 * @param covers where the image lies on the map
 */
public record CellRaster(int width, int height, IntBuffer pixels, Box covers) {
  private static final int MOST_FOR_ONE_CORE = 1 << 15;

  /** Gives the ARGB of a cell, or of the block of cells that begins at the cell. */
  private interface Shader {
    int at(int x, int y, boolean isBlock);
  }

  /** The rows of a large image go through {@code spread}, which may share them among cores. */
  public static CellRaster of(
      Mark.Cells cells, Viewport viewport, Theme theme, UnaryOperator<IntStream> spread) {
    return of(
        cells,
        viewport,
        spread,
        (x, y, isBlock) ->
            overlaid(
                isBlock ? meanAround(cells, x, y, theme) : mapAt(cells, x, y, theme),
                cells,
                x,
                y,
                theme));
  }

  /** Returns the map alone, which is the first field. */
  static CellRaster ofMap(
      Mark.Cells cells, Viewport viewport, Theme theme, UnaryOperator<IntStream> spread) {
    return of(cells, viewport, spread, (x, y, isBlock) -> mapAt(cells, x, y, theme));
  }

  /** Returns {@link #ofGlaze} laid over {@link #ofMap}. */
  static CellRaster ofGlazedMap(
      Mark.Cells cells, Viewport viewport, Theme theme, UnaryOperator<IntStream> spread) {
    return of(
        cells,
        viewport,
        spread,
        (x, y, isBlock) -> over(glazeAt(cells, false, x, y, theme), mapAt(cells, x, y, theme)));
  }

  /**
   * Returns the fields as a translucent image, to be laid over art or a picture.
   *
   * @param withMap whether the first field is part of the image
   */
  static CellRaster ofGlaze(
      Mark.Cells cells,
      boolean withMap,
      Viewport viewport,
      Theme theme,
      UnaryOperator<IntStream> spread) {
    return of(cells, viewport, spread, (x, y, isBlock) -> glazeAt(cells, withMap, x, y, theme));
  }

  private static CellRaster of(
      Mark.Cells cells, Viewport viewport, UnaryOperator<IntStream> spread, Shader shader) {
    int size = cells.tileSize();
    Viewport.Span span = viewport.span(cells.width(), cells.height(), size);
    int block = (int) Math.max(1, Math.ceil(1 / (size * viewport.scale()) - 0.3));
    // Blocks keep their place on the map, or panning would make the picture shimmer.
    int left = span.left() / block * block;
    int top = span.top() / block * block;
    int width = Math.max(0, (span.right() - left + block - 1) / block);
    int height = Math.max(0, (span.bottom() - top + block - 1) / block);
    int[] pixels = new int[width * height];
    IntStream rows = IntStream.range(0, height);
    (pixels.length > MOST_FOR_ONE_CORE ? spread.apply(rows) : rows)
        .forEach(
            row -> {
              for (int column = 0; column < width; column++) {
                int x = left + column * block;
                int y = top + row * block;
                pixels[row * width + column] = shader.at(x, y, block > 1);
              }
            });
    Box covers =
        new Box(
            (double) left * size,
            (double) top * size,
            (double) Math.min(cells.width(), left + width * block) * size,
            (double) Math.min(cells.height(), top + height * block) * size);
    return new CellRaster(width, height, IntBuffer.wrap(pixels), covers);
  }

  public static CellRaster of(Mark.Pixels image, Theme theme) {
    Mark.Cells cells = new Mark.Cells(image.width(), image.height(), 1, List.of(image.roles()));
    int[] pixels = new int[image.width() * image.height()];
    Arrays.setAll(pixels, at -> mapAt(cells, at % image.width(), at / image.width(), theme));
    return new CellRaster(image.width(), image.height(), IntBuffer.wrap(pixels), image.covers());
  }

  /** Returns the colour of a cell in the first field, which is the map itself. */
  private static int mapAt(Mark.Cells cells, int x, int y, Theme theme) {
    Role role = cells.fields().isEmpty() ? null : cells.fields().get(0).at(x, y);
    int ground = theme.style(Roles.GROUND).fill();
    return role == null ? ground : over(theme.style(role).fill(), ground);
  }

  private static int overlaid(int map, Mark.Cells cells, int x, int y, Theme theme) {
    int colour = map;
    for (int i = 1; i < cells.fields().size(); i++) {
      Role role = cells.fields().get(i).at(x, y);
      colour = role == null ? colour : over(theme.style(role).fill(), colour);
    }
    return colour;
  }

  /**
   * Returns the mean colour of four cells. Every second cell of a maze is a wall, so one cell alone
   * would show only walls.
   */
  private static int meanAround(Mark.Cells cells, int x, int y, Theme theme) {
    int right = Math.min(x + 1, cells.width() - 1);
    int below = Math.min(y + 1, cells.height() - 1);
    return mean(
        mean(mapAt(cells, x, y, theme), mapAt(cells, right, y, theme)),
        mean(mapAt(cells, x, below, theme), mapAt(cells, right, below, theme)));
  }

  private static int mean(int one, int other) {
    return (one & other) + (((one ^ other) & 0xFEFEFEFE) >>> 1);
  }

  /**
   * A coloured cell gets a veil of paper first, which keeps its hue true and its numbers legible.
   */
  private static int glazeAt(Mark.Cells cells, boolean withMap, int x, int y, Theme theme) {
    Role map = cells.fields().get(0).at(x, y);
    int colour = withMap && map != null ? theme.style(map).fill() : 0;
    boolean needsVeil = map != Roles.WALL && map != Roles.WALL_OVER_PICTURE;
    for (int i = 1; i < cells.fields().size(); i++) {
      Role role = cells.fields().get(i).at(x, y);
      if (role != null) {
        if (needsVeil) {
          Role veil =
              withMap ? Roles.PICTURE_VEIL : (x + y) % 2 == 0 ? Roles.VEIL : Roles.GREY_VEIL;
          colour = glazed(theme.style(veil).fill(), colour);
          needsVeil = false;
        }
        colour = glazed(theme.style(role).fill(), colour);
      }
    }
    return colour;
  }

  /** Lays one translucent colour over another. */
  private static int glazed(int top, int under) {
    int topAlpha = top >>> 24;
    int alpha = topAlpha + (under >>> 24) * (255 - topAlpha) / 255;
    return alpha == 0
        ? 0
        : alpha << 24 | (over((topAlpha * 255 / alpha) << 24 | (top & 0xFFFFFF), under) & 0xFFFFFF);
  }

  private static int over(int top, int opaque) {
    int alpha = top >>> 24;
    if (alpha == 255) {
      return top;
    }
    int redAndBlue = ((top & 0xFF00FF) * alpha + (opaque & 0xFF00FF) * (256 - alpha)) >>> 8;
    int green = ((top & 0xFF00) * alpha + (opaque & 0xFF00) * (256 - alpha)) >>> 8;
    return 0xFF000000 | (redAndBlue & 0xFF00FF) | (green & 0xFF00);
  }
}
