package org.sightline.session.edit;

import java.util.List;

/** The part of a map that stays put when it is resized, in reading order. */
public enum Anchor {
  TOP_LEFT,
  TOP,
  TOP_RIGHT,
  LEFT,
  CENTRE,
  RIGHT,
  BOTTOM_LEFT,
  BOTTOM,
  BOTTOM_RIGHT;

  private static final List<Anchor> ALL = List.of(values());

  /** Returns 0 at the left, 1 in the middle and 2 at the right. */
  public int column() {
    return ALL.indexOf(this) % 3;
  }

  public int row() {
    return ALL.indexOf(this) / 3;
  }
}
