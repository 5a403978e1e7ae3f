package org.sightline.scene.picture;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;

/**
 * Where the parts of a picture lie in an area.
 *
 * @param maps one for each compared search, side by side and in two rows if there are more than two
 * @param diagram the place of the side diagram, if there is one
 */
public record PaneLayout(List<Box> maps, Optional<Box> diagram) {
  private static final double NARROW = 560;
  private static final double DIAGRAM_SHARE = 0.42;
  private static final double NARROW_EDITOR_SHARE = 0.58;

  static PaneLayout of(int maps, Box whole) {
    return new PaneLayout(grid(maps, whole, 12), Optional.empty());
  }

  static PaneLayout of(int maps, SideDiagram diagram, Box whole) {
    double gap = 2;
    double share =
        diagram.isEditor() && whole.width() < NARROW ? NARROW_EDITOR_SHARE : DIAGRAM_SHARE;
    if (isUpright(whole)) {
      double top = Math.floor(whole.bottom() - share * whole.height());
      return new PaneLayout(
          grid(maps, new Box(whole.left(), whole.top(), whole.right(), top - gap), gap),
          Optional.of(new Box(whole.left(), top, whole.right(), whole.bottom())));
    }
    double left = Math.floor(whole.right() - share * whole.width());
    return new PaneLayout(
        grid(maps, new Box(whole.left(), whole.top(), left - gap, whole.bottom()), gap),
        Optional.of(new Box(left, whole.top(), whole.right(), whole.bottom())));
  }

  /** Whether the area is like a phone's, where two things fit better one above the other. */
  private static boolean isUpright(Box area) {
    return area.width() < NARROW && area.height() >= 0.7 * area.width();
  }

  private static List<Box> grid(int panes, Box area, double gap) {
    int columns = panes == 2 && isUpright(area) ? 1 : Math.min(panes, 2);
    int rows = (panes + columns - 1) / columns;
    double width = Math.floor((area.width() - (columns - 1) * gap) / columns);
    double height = Math.floor((area.height() - (rows - 1) * gap) / rows);
    return IntStream.range(0, panes)
        .mapToObj(
            pane ->
                new Point(
                    area.left() + pane % columns * (width + gap),
                    area.top() + Math.floorDiv(pane, columns) * (height + gap)))
        .map(corner -> Box.between(corner, corner.plus(width, height)))
        .toList();
  }
}
