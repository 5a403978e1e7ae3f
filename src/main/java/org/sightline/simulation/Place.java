package org.sightline.simulation;

import org.jspecify.annotations.Nullable;

/** A position, and the lane whose steps it counts; null is the first lane. */
public record Place(Position position, @Nullable String lane) {
  public static final Place START = new Place(Position.START, null);
}
