package org.sightline.scene;

/** A set of colours for everything that is drawn. */
public enum Theme {
  LIGHT,
  DARK,
  HIGH_CONTRAST,

  /** Flat walls on white paper, for print. */
  PLAIN;

  /** Whether the map looks like a game, so that {@link Mark.Art} is drawn. */
  public boolean hasArt() {
    return this == LIGHT || this == DARK;
  }

  public boolean isDark() {
    return this == DARK || this == HIGH_CONTRAST;
  }

  public Style style(Role role) {
    return role.style(this);
  }
}
