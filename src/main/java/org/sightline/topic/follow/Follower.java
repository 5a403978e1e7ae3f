package org.sightline.topic.follow;

import org.jspecify.annotations.Nullable;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.world.PaintedPath;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.FollowPath;
import org.sightline.world.behaviour.Rules;

/** What the two path followers have in common, for the overlay. */
public interface Follower extends Controller {
  int NO_TARGET = -1;

  FollowPath settings();

  FollowedPath followed();

  /** Returns the index of the target in the path, or {@link #NO_TARGET} before the first frame. */
  int target();

  /** Returns the last arc that the probe swept. */
  @Nullable ProbeSweep arc();

  @Override
  default boolean isEndless() {
    return !settings().stopAtEnd() || followed().loop();
  }

  static Follower of(FollowPath settings, Scenario scenario) {
    FollowedPath followed =
        FollowedPath.of((PaintedPath) scenario.item(settings.path()).orElseThrow());
    return settings.rules() == Rules.ORIGINAL
        ? OriginalFollower.of(settings, followed)
        : RepairedFollower.of(settings, followed);
  }

  @Override
  default Controller begunLate(AgentContext context) {
    return ReturnToPath.to(this, context);
  }
}
