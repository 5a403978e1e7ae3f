package org.sightline.simulation.behaviour;

import java.util.Optional;
import org.sightline.geometry.Point;
import org.sightline.trace.Listing;
import org.sightline.world.behaviour.Chase;

/** Picks a player or a goal, and lets a chaser go after it until it has arrived. */
public record Pursuit(Chase settings, Chaser chaser) implements Controller {
  @Override
  public Controller update(AgentContext context) {
    Point goal = settings.goal();

    Optional<Target> target =
        goal == null
            ? context.senses().player(settings.target())
            : Optional.of(Target.goal(goal, context.radius()));
    Chaser next =
        target.isEmpty() ? chaser.withNoTarget(context) : advance(chaser, context, target.get());
    return next == chaser ? this : new Pursuit(settings, next);
  }

  /** Runs one frame of a chase, and returns the chaser for the next frame. */
  public static Chaser advance(Chaser chaser, AgentContext context, Target target) {
    context.vehicle().chasing(target, chaser.closesIn());
    if (chaser.sharesAPlan()) {
      return chaser.chase(context, target);
    }
    if (chaser.isEndless()) {
      return context.vehicle().isHeldBack(target) ? chaser : chaser.chase(context, target);
    }
    if (chaser.arrival().check(context, target) || context.vehicle().isHeldBack(target)) {
      return chaser;
    }
    Chaser next = chaser.chase(context, target);
    next.arrival().check(context, target);
    return next;
  }

  @Override
  public Listing listing() {
    return chaser.arrival().arrived().listing();
  }

  @Override
  public Optional<Chaser> chasing() {
    return Optional.of(chaser);
  }

  @Override
  public boolean isEndless() {
    return chaser.isEndless();
  }

  @Override
  public int decidedIn() {
    return chaser.decidedIn();
  }

  @Override
  public Controller afterMapChange() {
    return new Pursuit(settings, chaser.afterMapChange());
  }
}
