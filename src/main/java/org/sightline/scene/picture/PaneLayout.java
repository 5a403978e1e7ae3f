package org.sightline.scene.picture;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Viewport;

/**
 * Where the parts of a picture lie in an area. Of the ways to divide the area, a layout is the one
 * that shows the map largest.
 *
 * @param maps one for each compared tank or search, in reading order
 * @param diagram the place of the side diagram, if there is one
 */
public record PaneLayout(List<Box> maps, Optional<Box> diagram) {
  private static final double MAP_GAP = 8;
  private static final double DIAGRAM_GAP = 2;
  private static final double DIAGRAM_SHARE = 0.42;

  /** Lays out panes that each show a map of this shape. */
  static PaneLayout of(int maps, Box shape, Box whole) {
    // Of two grids that show the map equally large, the first leaves no place empty.
    return largest(
        shape,
        IntStream.of(maps, 1, 2)
            .filter(columns -> columns <= maps)
            .mapToObj(columns -> new PaneLayout(grid(maps, columns, whole), Optional.empty()))
            .toList());
  }

  /**
   * Puts a diagram beside or below a map of this shape. The diagram also gets any room that the map
   * cannot use.
   */
  static PaneLayout withDiagram(Box shape, Box whole) {
    double scale = scaleIn(shape, whole);
    double left =
        Math.floor(
            whole.left()
                + Math.min(
                    (1 - DIAGRAM_SHARE) * whole.width(),
                    scale * shape.width() + 2 * Viewport.MARGIN + DIAGRAM_GAP + 1));
    double top =
        Math.floor(
            whole.top()
                + Math.min(
                    (1 - DIAGRAM_SHARE) * whole.height(),
                    scale * shape.height() + 2 * Viewport.MARGIN + DIAGRAM_GAP + 1));
    return largest(
        shape,
        List.of(
            new PaneLayout(
                List.of(new Box(whole.left(), whole.top(), left - DIAGRAM_GAP, whole.bottom())),
                Optional.of(new Box(left, whole.top(), whole.right(), whole.bottom()))),
            new PaneLayout(
                List.of(new Box(whole.left(), whole.top(), whole.right(), top - DIAGRAM_GAP)),
                Optional.of(new Box(whole.left(), top, whole.right(), whole.bottom())))));
  }

  private static PaneLayout largest(Box shape, List<PaneLayout> layouts) {
    return Collections.max(
        layouts, Comparator.comparingDouble(layout -> scaleIn(shape, layout.maps().get(0))));
  }

  private static double scaleIn(Box shape, Box pane) {
    return Viewport.fitting(shape, pane.width(), pane.height(), 1).scale();
  }

  /** A last row that is not full stands in the middle. */
  private static List<Box> grid(int panes, int columns, Box area) {
    int rows = (panes + columns - 1) / columns;
    double width = Math.floor((area.width() - (columns - 1) * MAP_GAP) / columns);
    double height = Math.floor((area.height() - (rows - 1) * MAP_GAP) / rows);
    List<Box> boxes = new ArrayList<>();
    for (int pane = 0; pane < panes; pane++) {
      int row = pane / columns;
      int empty = Math.max(0, (row + 1) * columns - panes);
      Point corner =
          new Point(
              area.left() + Math.floor((pane % columns + empty / 2.0) * (width + MAP_GAP)),
              area.top() + row * (height + MAP_GAP));
      boxes.add(Box.between(corner, corner.plus(width, height)));
    }
    return List.copyOf(boxes);
  }
}
