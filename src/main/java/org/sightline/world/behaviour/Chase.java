package org.sightline.world.behaviour;

import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.world.decision.Activity;

/** A behaviour that goes after a player, or to a point. */
public interface Chase extends Activity {
  String TARGET_HELP = "The player that it goes after; with none named, whichever is nearest.";

  String GOAL_HELP = "A point that it goes to in place of a player.";

  /** A player's id, or null for the nearest. */
  @Nullable String target();

  /** The point that it goes to in place of a player, if there is one. */
  @Nullable Point goal();

  Chase withTarget(@Nullable String player);

  Chase withGoal(@Nullable Point point);

  /** With this goal, and no target. */
  default Chase aimedAt(Point point) {
    return withTarget(null).withGoal(point);
  }
}
