package org.sightline.scene;

/**
 * How a role looks in every theme. Text is written in the stroke's colour, on a plate of the
 * fill's.
 *
 * @param width of the stroke in screen pixels, whatever the zoom
 * @param dash the length of a dash and of a gap in screen pixels, or 0 for a solid stroke
 * @param mayBeCovered whether a label may be placed over a line of this look
 */
public record Look(Colour fill, Colour stroke, double width, double dash, boolean mayBeCovered) {
  public static Look fill(Colour colour) {
    return new Look(colour, Colour.NONE, 0, 0, false);
  }

  public static Look line(Colour colour, double width) {
    return new Look(Colour.NONE, colour, width, 0, false);
  }

  public Look edged(Colour colour, double edgeWidth) {
    return new Look(fill, colour, edgeWidth, dash, mayBeCovered);
  }

  public Look dashed(double length) {
    return new Look(fill, stroke, width, length, mayBeCovered);
  }

  /** Returns this look for a line so slight that labels need not keep clear of it. */
  public Look coverable() {
    return new Look(fill, stroke, width, dash, true);
  }

  /** Returns this look for a mark that {@link Mark.Art} stands in for in the game's look. */
  public Look onlyPlain() {
    return new Look(
        fill.inGame(Colour.NONE), stroke.inGame(Colour.NONE), width, dash, mayBeCovered);
  }

  Style in(Theme theme) {
    Style usual = new Style(fill.in(theme), stroke.in(theme), width, dash);
    return theme == Theme.HIGH_CONTRAST ? usual.bolder() : usual;
  }
}
