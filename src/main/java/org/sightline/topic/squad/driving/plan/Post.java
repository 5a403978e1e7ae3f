package org.sightline.topic.squad.driving.plan;

import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;

/**
 * The cell in which a tank's planned path ends, and what the tank does there.
 *
 * @param cell null if the tank is left out of the plan
 * @param detail who has taken the goal, who is in front, or why the target is unreachable
 */
public record Post(Kind kind, @Nullable Cell cell, String detail) {
  public enum Kind {
    /** From its cell the tank drives straight on until it arrives. */
    CLOSES_IN,
    /**
     * The tank drives straight at a moving player, and the others give way to it. Nobody waits for
     * long, as the squad plans again when the player changes cell or stops.
     */
    PURSUES,
    /** The sides of the player are taken, so the tank stands in an outer ring. */
    BEHIND,
    GOAL_TAKEN,
    UNREACHABLE
  }

  static Post closingInFrom(Cell cell) {
    return new Post(Kind.CLOSES_IN, cell, "");
  }

  static Post leftOut(String why) {
    return new Post(Kind.UNREACHABLE, null, why);
  }

  public boolean pursues() {
    return kind == Kind.PURSUES;
  }

  public boolean closesIn() {
    return kind == Kind.CLOSES_IN || pursues();
  }
}
