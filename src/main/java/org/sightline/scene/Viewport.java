package org.sightline.scene;

import org.sightline.geometry.Box;
import org.sightline.geometry.Point;

/**
 * The part of the map that is on show.
 *
 * @param scale screen pixels to one of the map's
 */
public record Viewport(Box visible, double scale) {
  /** The columns and rows on show, from {@code left} and {@code top} up to but not the others. */
  public record Span(int left, int top, int right, int bottom) {}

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
}
