package org.sightline.simulation.behaviour;

import org.sightline.simulation.behaviour.chase.Chaser;
import org.sightline.simulation.behaviour.chase.Pursuit;
import org.sightline.topic.circumnavigate.Bug2Chaser;
import org.sightline.topic.circumnavigate.DirectChaser;
import org.sightline.topic.circumnavigate.detour.Circumnavigation;
import org.sightline.topic.code.OwnChaser;
import org.sightline.topic.crowd.Steerer;
import org.sightline.topic.decision.controller.BehaviourTree;
import org.sightline.topic.decision.controller.StateMachine;
import org.sightline.topic.follow.FollowedPath;
import org.sightline.topic.follow.Follower;
import org.sightline.topic.follow.OriginalFollower;
import org.sightline.topic.follow.RepairedFollower;
import org.sightline.topic.follow.ReturnToPath;
import org.sightline.topic.guard.DistanceKeeping;
import org.sightline.topic.guard.Guarding;
import org.sightline.topic.guard.Standing;
import org.sightline.topic.guard.Wandering;
import org.sightline.topic.navigation.FlowFollowing;
import org.sightline.topic.navigation.OffGridPathfinding;
import org.sightline.topic.search.controller.Pathfinding;
import org.sightline.world.PaintedPath;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.behaviour.Circumnavigate;
import org.sightline.world.behaviour.FollowPath;
import org.sightline.world.behaviour.Guard;
import org.sightline.world.behaviour.KeepDistance;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Rules;
import org.sightline.world.behaviour.Wander;
import org.sightline.world.decision.Activity;
import org.sightline.world.decision.Machine;
import org.sightline.world.decision.MyCode;
import org.sightline.world.decision.Tree;
import org.sightline.world.steering.Steer;

/** Makes the controller that each behaviour's settings start with. */
public final class Controllers {
  private Controllers() {}

  public static Controller of(Behaviour settings, Scenario scenario, String tank) {
    return switch (settings.type()) {
      case STAND -> new Standing();
      case FOLLOW_PATH -> follower((FollowPath) settings, scenario);
      case WANDER -> Wandering.of((Wander) settings, scenario, tank);
      case GUARD -> Guarding.of((Guard) settings, scenario, tank);
      case MACHINE -> StateMachine.of((Machine) settings);
      case TREE -> BehaviourTree.of((Tree) settings);
      case PATHFIND, FLOW, STEER, CIRCUMNAVIGATE, BUG2, DIRECT, KEEP_DISTANCE, MY_CODE ->
          new Pursuit((Chase) settings, chaser((Chase) settings));
    };
  }

  /**
   * For a tank that may have been anywhere until now, so that a follower first returns to its path.
   */
  public static Controller afresh(Activity settings, AgentContext context) {
    Controller fresh = of(settings, context.scenario(), context.tank().id());
    if (context.frame() == 1) {
      return fresh;
    }
    if (fresh instanceof Wandering wandering) {
      // Or it would drive the same pattern each time.
      return new Wandering(wandering.settings(), wandering.seed() + context.frame(), null);
    }
    return fresh instanceof Follower follower ? ReturnToPath.to(follower, context) : fresh;
  }

  private static Follower follower(FollowPath settings, Scenario scenario) {
    FollowedPath followed =
        FollowedPath.of((PaintedPath) scenario.item(settings.path()).orElseThrow());
    return settings.rules() == Rules.ORIGINAL
        ? OriginalFollower.of(settings, followed)
        : RepairedFollower.of(settings, followed);
  }

  public static Chaser chaser(Chase settings) {
    return switch (settings.type()) {
      case PATHFIND ->
          ((Pathfind) settings).over() == Over.GRID
              ? Pathfinding.of((Pathfind) settings)
              : OffGridPathfinding.of((Pathfind) settings);
      case FLOW -> FlowFollowing.START;
      case CIRCUMNAVIGATE -> Circumnavigation.of((Circumnavigate) settings);
      case STEER -> Steerer.of((Steer) settings);
      case BUG2 -> Bug2Chaser.start();
      case DIRECT -> new DirectChaser();
      case MY_CODE -> new OwnChaser((MyCode) settings, null, 0);
      case KEEP_DISTANCE -> new DistanceKeeping((KeepDistance) settings, 0);
      case STAND, FOLLOW_PATH, WANDER, GUARD, MACHINE, TREE ->
          throw new IllegalArgumentException(settings + " chases no one");
    };
  }
}
