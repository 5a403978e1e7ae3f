package org.sightline.simulation.behaviour;

import java.util.Optional;
import org.sightline.trace.Listing;

/**
 * A behaviour and all that it remembers. Controllers are immutable values, which is what lets a
 * frame be run again, and a run be called over once nothing changes.
 */
public interface Controller {
  /** A state that a controller is in for a while, which its lane shows as a coloured band. */
  interface Mode {}

  /** Looks about, before any tank of this frame has decided anything. */
  default void sense(AgentContext context) {}

  /** Decides and moves for one frame, and returns the controller for the next. */
  Controller update(AgentContext context);

  /**
   * Itself, once a door has opened or shut: it must no longer trust what it worked out from the
   * map.
   */
  default Controller afterMapChange() {
    return this;
  }

  /** The pseudocode to show before its first step. */
  Listing listing();

  /** The frame of the decision that it is still carrying out, or 0. */
  default int decidedIn() {
    return 0;
  }

  /** The way of chasing that it is using just now. */
  default Optional<Chaser> chasing() {
    return Optional.empty();
  }

  /** Whether it never comes to rest, so that a run has no natural end. */
  default boolean isEndless() {
    return false;
  }

  /**
   * Returns the controller to use in place of this new one when it begins partway through a run.
   */
  default Controller begunLate(AgentContext context) {
    return this;
  }

  /** The controller to which this one has handed the frame, as a machine does to its state's. */
  default Optional<Controller> acting() {
    return Optional.empty();
  }

  /** The controller that moves the tank: this one, or the innermost that is acting for it. */
  default Controller innermost() {
    return acting().map(Controller::innermost).orElse(this);
  }

  default Optional<Mode> mode() {
    return Optional.empty();
  }
}
