package org.sightline.behaviour.chase;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.behaviour.AgentContext;
import org.sightline.behaviour.Controller;
import org.sightline.behaviour.Target;
import org.sightline.trace.Listing;

/** Picks a player and lets a chaser go after it until it has arrived. */
public record Pursuit(@Nullable String targetId, Chaser chaser) implements Controller {
  @Override
  public Controller update(AgentContext context) {
    Optional<Target> target = context.player(targetId);
    if (target.isEmpty()) {
      context.step(chaser.arrival().nobody());
      return this;
    }
    return new Pursuit(targetId, advance(chaser, context, target.get()));
  }

  /** One frame of a chase. */
  public static Chaser advance(Chaser chaser, AgentContext context, Target target) {
    if (chaser.isEndless()) {
      return chaser.chase(context, target);
    }
    if (chaser.arrival().check(context, target)) {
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
    return new Pursuit(targetId, chaser.afterMapChange());
  }
}
