package org.sightline.simulation.behaviour;

import java.util.Optional;
import org.sightline.trace.Listing;

/**
 * A behaviour and all that it remembers. Controllers are immutable values, which is what lets a
 * frame be run again, and a run be called over once nothing changes.
 */
public interface Controller {
  /** A state that a controller is in for a while, which its lane shows as a coloured band. */
  interface Mode {
    /** What a sentence calls the state. */
    String label();
  }

  /** Looks for players, before any tank has decided anything in this frame. */
  default void sense(AgentContext context) {}

  /** Decides and moves for one frame, and returns the controller for the next. */
  Controller update(AgentContext context);

  /**
   * Returns the controller to use once a door has opened or shut, which must no longer trust what
   * it worked out from the map.
   */
  default Controller afterMapChange() {
    return this;
  }

  /** Returns the pseudocode to show before the first step. */
  Listing listing();

  /**
   * Returns the frame of the decision that the tank is still carrying out, or 0 if there is none.
   */
  default int decidedIn() {
    return 0;
  }

  /** Returns the chaser that the controller is using just now. */
  default Optional<Chaser> chasing() {
    return Optional.empty();
  }

  /** Whether the tank never comes to rest, so that a run has no natural end. */
  default boolean isEndless() {
    return false;
  }

  /**
   * Returns the controller to use in place of this new one when it begins partway through a run.
   */
  default Controller begunLate(AgentContext context) {
    return this;
  }

  /** Returns the controller that has been handed the frame, such as that of a machine's state. */
  default Optional<Controller> acting() {
    return Optional.empty();
  }

  /**
   * Returns the controller that moves the tank: this controller, or the innermost that acts for it.
   */
  default Controller innermost() {
    return acting().map(Controller::innermost).orElse(this);
  }

  default Optional<Mode> mode() {
    return Optional.empty();
  }
}
