package org.sightline.scene.art;

import org.sightline.scene.Viewport;
import org.sightline.world.Tiles;

/**
 * Gives walls depth: a face to the south, a lit rim and a shadow. All but the shadow lies inside
 * the wall's own cells, so a wall looks exactly as large as it is.
 *
 * @param size the side of a cell on the map
 * @param pixel the size of a screen pixel on the map
 */
record WallArt(Drawing drawing, Tiles tiles, double size, double pixel) {
  /** The height of a face and the length of a shadow, as shares of a cell. */
  static final double FACE = 0.3;

  static final double SHADOW = 0.14;

  void draw(Viewport.Span span, boolean detailed) {
    Runs runs = new Runs(span);
    shadows(runs);
    runs.inRows(
        (x, y) -> endsAt(x, y, 0, 1),
        (y, from, to) -> {
          double foot = (y + 1) * size;
          double brink = foot - FACE * size;
          drawing.box(ArtRoles.WALL_FACE, from * size, brink, to * size, foot);
          if (detailed) {
            drawing.box(ArtRoles.WALL_LIGHT, from * size, brink - pixel, to * size, brink);
            bricks(from, to, brink);
          }
          drawing.box(ArtRoles.WALL_EDGE, from * size, foot - pixel, to * size, foot);
        });
    runs.inRows(
        (x, y) -> endsAt(x, y, 0, -1),
        (y, from, to) -> {
          double top = y * size;
          if (detailed) {
            drawing.box(
                ArtRoles.WALL_LIGHT, from * size, top, to * size, top + pixel + 0.05 * size);
          }
          drawing.box(ArtRoles.WALL_EDGE, from * size, top, to * size, top + pixel);
        });
    runs.inColumns((x, y) -> endsAt(x, y, -1, 0), (x, from, to) -> side(x * size, from, to));
    runs.inColumns(
        (x, y) -> endsAt(x, y, 1, 0), (x, from, to) -> side((x + 1) * size - pixel, from, to));
    if (detailed) {
      runs.inRows(this::isWall, this::stones);
    }
  }

  private boolean isWall(int x, int y) {
    return tiles.contains(x, y) && tiles.isWall(x, y);
  }

  /** Whether a cell is a wall and its neighbour is not. */
  private boolean endsAt(int x, int y, int east, int south) {
    return isWall(x, y) && !isWall(x + east, y + south);
  }

  private void shadows(Runs runs) {
    double length = SHADOW * size;
    runs.inRows(
        (x, y) -> !tiles.isWall(x, y) && isWall(x, y - 1),
        (y, from, to) ->
            drawing.box(
                ArtRoles.SHADOW,
                from * size + (isWall(from - 1, y - 1) && !isWall(from - 1, y) ? 0 : length),
                y * size,
                to * size + (tiles.isWall(to, y) || isWall(to, y - 1) ? 0 : length),
                y * size + length));
    runs.inColumns(
        (x, y) -> !tiles.isWall(x, y) && isWall(x - 1, y),
        (x, from, to) ->
            drawing.box(
                ArtRoles.SHADOW,
                x * size,
                from * size + (isWall(x - 1, from - 1) ? 0 : length),
                x * size + length,
                to * size));
  }

  private void side(double left, int from, int to) {
    drawing.box(ArtRoles.WALL_EDGE, left, from * size, left + pixel, to * size);
  }

  /** Lays two courses of bricks on a face, each brick as long as a cell. */
  private void bricks(int from, int to, double brink) {
    double middle = brink + FACE * size / 2;
    drawing.box(ArtRoles.MORTAR, from * size, middle - pixel, to * size, middle);
    for (int x = from; x < to; x++) {
      double upper = (x + 0.25) * size;
      double lower = (x + 0.75) * size;
      drawing.box(ArtRoles.MORTAR, upper, brink, upper + pixel, middle - pixel);
      drawing.box(ArtRoles.MORTAR, lower, middle, lower + pixel, brink + FACE * size);
    }
  }

  /** Shows a stone here and there on the top of a wall. */
  private void stones(int y, int from, int to) {
    for (int x = from; x < to; x++) {
      int lot = GroundArt.lotOf(x, y);
      if (lot % 4 < 2) {
        double left = (x + 0.12 + lot / 4 % 8 * 0.05) * size;
        double top = (y + 0.16 + lot / 32 % 8 * 0.035) * size;
        drawing.box(
            lot % 4 == 0 ? ArtRoles.DARK_STONE : ArtRoles.PALE_STONE,
            left,
            top,
            left + 0.4 * size,
            top + 0.2 * size);
      }
    }
  }
}
