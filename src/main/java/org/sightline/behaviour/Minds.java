package org.sightline.behaviour;

import org.sightline.world.Behaviour;
import org.sightline.world.Chase;
import org.sightline.world.Circumnavigate;
import org.sightline.world.FollowPath;
import org.sightline.world.PaintedPath;
import org.sightline.world.Pathfind;
import org.sightline.world.Rules;
import org.sightline.world.Scenario;

/** Makes the mind that each behaviour's settings start with. */
public final class Minds {
  private Minds() {}

  public static Mind of(Behaviour settings, Scenario scenario) {
    return switch (settings.type()) {
      case STAND -> new Stander();
      case FOLLOW_PATH -> follower((FollowPath) settings, scenario);
      case PATHFIND, CIRCUMNAVIGATE, BUG2, DIRECT ->
          new Pursuit(((Chase) settings).target(), chaser((Chase) settings));
    };
  }

  private static Follower follower(FollowPath settings, Scenario scenario) {
    Course course = Course.of((PaintedPath) scenario.item(settings.path()).orElseThrow());
    return settings.rules() == Rules.CLASSIC
        ? ClassicFollower.of(settings, course)
        : ImprovedFollower.of(settings, course);
  }

  static Chaser chaser(Chase settings) {
    return switch (settings.type()) {
      case PATHFIND -> Pathfinding.of((Pathfind) settings);
      case CIRCUMNAVIGATE -> Circumnavigation.of((Circumnavigate) settings);
      case BUG2 -> BugWalk.start();
      case DIRECT -> new Beeline();
      case STAND, FOLLOW_PATH -> throw new IllegalArgumentException(settings + " chases no one");
    };
  }
}
