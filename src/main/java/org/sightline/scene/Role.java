package org.sightline.scene;

import org.jspecify.annotations.Nullable;

/**
 * What a mark means, and how that looks. Two roles are the same only if they are one constant, so
 * tests and labels can tell apart roles that look alike.
 */
public final class Role {
  private final @Nullable Layer layer;
  private final boolean mayBeCovered;
  private final Style light;
  private final Style dark;
  private final Style highContrast;
  private final Style plain;

  Role(@Nullable Layer layer, Look look) {
    this.layer = layer;
    mayBeCovered = look.mayBeCovered();
    light = look.in(Theme.LIGHT);
    dark = look.in(Theme.DARK);
    highContrast = look.in(Theme.HIGH_CONTRAST);
    plain = look.in(Theme.PLAIN);
  }

  /** Makes a role that is always shown. {@link Layer#role} makes one that can be switched off. */
  public static Role of(Look look) {
    return new Role(null, look);
  }

  /** The role's layer, or null if it is always shown. */
  public @Nullable Layer layer() {
    return layer;
  }

  boolean mayBeCovered() {
    return mayBeCovered;
  }

  Style style(Theme theme) {
    if (theme == Theme.LIGHT) {
      return light;
    }
    if (theme == Theme.DARK) {
      return dark;
    }
    return theme == Theme.PLAIN ? plain : highContrast;
  }
}
