package org.sightline.scene;

import org.sightline.geometry.Box;
import org.sightline.geometry.Point;

/**
 * The part of the map that is shown.
 *
 * @param scale screen pixels to one of the map's
 */
public record Viewport(Box visible, double scale) {
  /** The columns and rows shown, from {@code left} and {@code top} up to but not the others. */
  public record Span(int left, int top, int right, int bottom) {
    public int cells() {
      return (right - left) * (bottom - top);
    }
  }

  /** Room round a fitted map for the numbers of its rows and columns. */
  public static final double MARGIN = 24;

  private static final double LARGEST_FITTED_CELL = 120;
  private static final double NARROW_PANE = 160;

  /** The view of this size on the screen that shows all of a box. */
  public static Viewport fitting(Box shown, double width, double height, int tileSize) {
    // A pane on a phone has none to spare.
    double margin = Math.min(MARGIN, Math.min(width, height) / 8);
    // A narrow pane keeps its margin below, where its title is, and gives up those at its sides.
    double side = Math.min(margin, Math.max(4, (width - NARROW_PANE) / 8));
    double scale =
        Math.min(
            LARGEST_FITTED_CELL / tileSize,
            Math.min((width - 2 * side) / shown.width(), (height - 2 * margin) / shown.height()));
    Point half = new Point(width, height).times(0.5 / scale);
    return new Viewport(Box.between(shown.centre().minus(half), shown.centre().plus(half)), scale);
  }

  public Span span(int width, int height, int tileSize) {
    return new Span(
        (int) Math.max(0, Math.floor(visible.left() / tileSize)),
        (int) Math.max(0, Math.floor(visible.top() / tileSize)),
        (int) Math.min(width, Math.ceil(visible.right() / tileSize)),
        (int) Math.min(height, Math.ceil(visible.bottom() / tileSize)));
  }

  public Point toScreen(Point point) {
    return new Point((point.x() - visible.left()) * scale, (point.y() - visible.top()) * scale);
  }

  public Point toMap(Point onScreen) {
    return new Point(visible.left() + onScreen.x() / scale, visible.top() + onScreen.y() / scale);
  }
}
