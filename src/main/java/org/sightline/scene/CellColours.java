package org.sightline.scene;

import java.util.List;

/**
 * Finds out whether a picture's fields of cell colours show a layer, which only drawing them would
 * otherwise tell.
 */
final class CellColours {
  /** With more cells in view than this, looking through them would slow the picture down. */
  private static final int MOST_CELLS = 4096;

  private CellColours() {}

  /**
   * Returns false only if no cell in view has a colour of the layer, and there is no image that
   * could have.
   */
  static boolean mayShow(Layer layer, List<Mark> marks, Viewport viewport) {
    return marks.stream()
        .anyMatch(
            mark ->
                mark instanceof Mark.Cells cells
                    ? mayShow(layer, cells, viewport)
                    : mark instanceof Mark.Pixels || mark instanceof Mark.Image);
  }

  private static boolean mayShow(Layer layer, Mark.Cells cells, Viewport viewport) {
    Viewport.Span span = viewport.span(cells.width(), cells.height(), cells.tileSize());
    if (span.cells() > MOST_CELLS) {
      return true;
    }
    for (Mark.CellRoles field : cells.fields()) {
      for (int y = span.top(); y < span.bottom(); y++) {
        for (int x = span.left(); x < span.right(); x++) {
          Role role = field.at(x, y);
          if (role != null && layer.equals(role.layer())) {
            return true;
          }
        }
      }
    }
    return false;
  }
}
