package org.sightline.scene;

/** A {@link Look} in one theme. Colours are ARGB, and 0 is none. */
public record Style(int fill, int stroke, double width, double dash) {

  /** Whether the style has no colour, so that a mark in it need not be drawn. */
  boolean isBlank() {
    return fill == 0 && stroke == 0;
  }

  /** Returns this style for high contrast, with thicker lines in a stronger colour. */
  Style bolder() {
    int alpha = Math.min(255, (stroke >>> 24) * 5 / 2);
    return new Style(
        fill, alpha << 24 | (stroke & 0xFFFFFF), width <= 1 ? width : width * 1.3, dash);
  }
}
