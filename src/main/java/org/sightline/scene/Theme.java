package org.sightline.scene;

/** A set of colours for everything that is drawn. */
public enum Theme {
  LIGHT,
  DARK,
  HIGH_CONTRAST;

  public Style style(Role role) {
    return role.style(this);
  }
}
