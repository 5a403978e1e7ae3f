package org.sightline.behaviour;

import org.sightline.world.Behaviour;
import org.sightline.world.Chase;
import org.sightline.world.Circumnavigate;
import org.sightline.world.FollowPath;
import org.sightline.world.Guard;
import org.sightline.world.KeepDistance;
import org.sightline.world.PaintedPath;
import org.sightline.world.Pathfind;
import org.sightline.world.Rules;
import org.sightline.world.Scenario;
import org.sightline.world.Wander;

/** Makes the mind that each behaviour's settings start with. */
public final class Minds {
  private Minds() {}

  public static Mind of(Behaviour settings, Scenario scenario, String tank) {
    return switch (settings.type()) {
      case STAND -> new Stander();
      case FOLLOW_PATH -> follower((FollowPath) settings, scenario);
      case WANDER -> Wandering.of((Wander) settings, scenario, tank);
      case GUARD -> Guarding.of((Guard) settings, scenario, tank);
      case PATHFIND, CIRCUMNAVIGATE, BUG2, DIRECT, KEEP_DISTANCE ->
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
      case KEEP_DISTANCE -> new Standoff((KeepDistance) settings, 0);
      case STAND, FOLLOW_PATH, WANDER, GUARD ->
          throw new IllegalArgumentException(settings + " chases no one");
    };
  }
}
