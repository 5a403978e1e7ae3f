package org.sightline.scene;

/**
 * How a role looks. Colours are ARGB, and 0 is none. Text is written in the stroke colour, on a
 * plate of the fill colour.
 *
 * @param width of the stroke in screen pixels, whatever the zoom
 * @param dash the length of a dash and of a gap in screen pixels, or 0 for a solid stroke
 */
public record Style(int fill, int stroke, double width, double dash) {
  static Style fill(int colour) {
    return new Style(colour, 0, 0, 0);
  }

  static Style line(int colour, double width) {
    return new Style(0, colour, width, 0);
  }

  Style edged(int colour, double edgeWidth) {
    return new Style(fill, colour, edgeWidth, dash);
  }

  /** For high contrast: thicker lines, in a stronger colour. */
  Style bolder() {
    int alpha = Math.min(255, (stroke >>> 24) * 5 / 2);
    return new Style(
        fill, alpha << 24 | (stroke & 0xFFFFFF), width <= 1 ? width : width * 1.3, dash);
  }

  Style dashed(double length) {
    return new Style(fill, stroke, width, length);
  }
}
