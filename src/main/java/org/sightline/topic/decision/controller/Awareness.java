package org.sightline.topic.decision.controller;

import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.world.decision.Condition;
import org.sightline.world.decision.ConditionType;

/**
 * What a machine or tree knows of players.
 *
 * @param lostIn the first frame since the last sighting; 0 while a player is seen, and {@link
 *     #NEVER} until one is
 */
public record Awareness(int lostIn) {
  private static final int NEVER = -1;

  static final Awareness START = new Awareness(NEVER);

  /** Returns what is known in this frame, once every tank has looked. */
  Awareness next(AgentContext context) {
    if (Alarms.heard(context).isPresent()) {
      return new Awareness(0);
    }
    return lostIn == 0 ? new Awareness(context.frame()) : this;
  }

  boolean hasSeen() {
    return lostIn != NEVER;
  }

  int unseen(int frame) {
    if (!hasSeen()) {
      return Integer.MAX_VALUE;
    }
    return lostIn == 0 ? 0 : frame - lostIn + 1;
  }

  /**
   * Returns the frames until no timer of a condition can change. A controller keeps this number, so
   * that the run does not end while a timer is still counting.
   */
  int framesToWait(Condition condition, int frame, int framesHere) {
    return Math.max(0, condition.longest(ConditionType.AFTER) - framesHere)
        + Math.max(0, condition.longest(ConditionType.UNSEEN_FOR) - unseen(frame));
  }
}
