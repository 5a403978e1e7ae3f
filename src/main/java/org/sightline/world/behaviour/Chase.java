package org.sightline.world.behaviour;

import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.world.decision.Activity;

/** A behaviour that goes after a player, or to a point. */
public interface Chase extends Activity {
  String TARGET_HELP = "The player that it goes after; with none named, whichever is nearest.";

  String GOAL_HELP = "A point that it goes to in place of a player.";

  /** The id of the player to chase, or null for the nearest player. */
  @Nullable String target();

  /** The point that the tank goes to in place of a player, or null if it chases a player. */
  @Nullable Point goal();

  Chase withTarget(@Nullable String player);

  Chase withGoal(@Nullable Point point);

  /** Returns a copy that has this goal and no target. */
  default Chase aimedAt(Point point) {
    return withTarget(null).withGoal(point);
  }
}
