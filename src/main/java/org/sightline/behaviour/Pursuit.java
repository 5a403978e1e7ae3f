package org.sightline.behaviour;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.trace.Listing;

/** Picks a player and lets a chaser go after it until it has arrived. */
public record Pursuit(@Nullable String targetId, Chaser chaser) implements Mind {
  @Override
  public Mind think(Turn turn) {
    Optional<Target> target = turn.player(targetId);
    if (target.isEmpty()) {
      turn.step(chaser.arrival().nobody());
      return this;
    }
    return new Pursuit(targetId, advance(chaser, turn, target.get()));
  }

  /** One frame of a chase. */
  static Chaser advance(Chaser chaser, Turn turn, Target target) {
    if (chaser.isEndless()) {
      return chaser.chase(turn, target);
    }
    if (chaser.arrival().check(turn, target)) {
      return chaser;
    }
    Chaser next = chaser.chase(turn, target);
    next.arrival().check(turn, target);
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
}
