package org.sightline.topic.follow;

import org.jspecify.annotations.Nullable;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.world.behaviour.FollowPath;

/** What the two path followers have in common, for the overlay. */
public interface Follower extends Controller {
  int NO_TARGET = -1;

  FollowPath settings();

  FollowedPath followed();

  /** The index of its target in the path, or {@link #NO_TARGET} before the first frame. */
  int target();

  /** The last arc that the probe swept. */
  @Nullable ProbeSweep arc();

  @Override
  default boolean isEndless() {
    return true;
  }
}
