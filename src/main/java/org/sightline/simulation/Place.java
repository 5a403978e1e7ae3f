package org.sightline.simulation;

import org.jspecify.annotations.Nullable;
import org.sightline.world.Bookmark;

/** A position, and the lane whose steps it counts; null is the first lane. */
public record Place(Position position, @Nullable String lane) {
  public static final Place START = new Place(Position.START, null);

  public static Place of(Bookmark bookmark) {
    Integer step = bookmark.step();
    return new Place(
        new Position(bookmark.frame(), step == null ? Position.LAST : step - 1), bookmark.lane());
  }
}
