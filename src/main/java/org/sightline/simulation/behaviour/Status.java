package org.sightline.simulation.behaviour;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a tank's task stands. A change to any status but {@link #ACTIVE} is announced by an event.
 */
public enum Status {
  ACTIVE(null),
  ARRIVED(EventType.ARRIVED),
  UNREACHABLE(EventType.UNREACHABLE),
  STUCK(EventType.STUCK),
  /**
   * The tank has stopped as near to its goal as it can get, because another body is on the goal.
   */
  GOAL_TAKEN(EventType.GOAL_TAKEN);

  private final @Nullable EventType announcement;

  Status(@Nullable EventType announcement) {
    this.announcement = announcement;
  }

  /** Whether the tank is at its target, or as near to its goal as there is room for. */
  public boolean isSuccess() {
    return this == ARRIVED || this == GOAL_TAKEN;
  }

  Optional<EventType> announcement() {
    return Optional.ofNullable(announcement);
  }
}
