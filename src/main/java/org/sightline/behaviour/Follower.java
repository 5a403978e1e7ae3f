package org.sightline.behaviour;

import org.jspecify.annotations.Nullable;
import org.sightline.world.FollowPath;

/** What the two path followers have in common, for the overlay. */
public interface Follower extends Mind {
  int NO_TARGET = -1;

  FollowPath settings();

  Course course();

  /** The index of its target in the course, or {@link #NO_TARGET} before the first frame. */
  int target();

  /** The last arc that the probe swept. */
  @Nullable Arc arc();

  @Override
  default boolean isEndless() {
    return true;
  }
}
