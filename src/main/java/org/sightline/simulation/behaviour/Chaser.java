package org.sightline.simulation.behaviour;

import java.util.Optional;
import org.sightline.algorithm.navigation.Network;
import org.sightline.simulation.cache.MapCache;

/** A way of getting to a target. Like a {@link Controller}, it is an immutable value. */
public interface Chaser {
  /**
   * Moves for one frame toward a target that the tank has not arrived at, and returns the chaser
   * for the next frame.
   */
  Chaser chase(AgentContext context, Target target);

  /** Spends one frame with no target, and returns the chaser for the next frame. */
  default Chaser withNoTarget(AgentContext context) {
    context.step(arrival().nobody());
    return this;
  }

  Arrival arrival();

  /** See {@link Controller#afterMapChange}. */
  default Chaser afterMapChange() {
    return this;
  }

  /** Returns the figures of the last plan, if this chaser makes plans. */
  default Optional<PlanSize> planSize() {
    return Optional.empty();
  }

  /** Whether the tank never arrives, but keeps at its target for as long as there is one. */
  default boolean isEndless() {
    return false;
  }

  /** Whether the tank means to reach its target, and not to stay at a distance. */
  default boolean closesIn() {
    return true;
  }

  /**
   * Whether the tank keeps to a plan that it shares with others. The plan may take it through its
   * target, so the chaser itself judges when it has arrived, and the crowd never holds it back.
   */
  default boolean sharesAPlan() {
    return false;
  }

  /**
   * Returns the chaser for the next frame, after a frame that the tank spends on something else.
   */
  default Chaser paused() {
    return this;
  }

  /** See {@link Controller#decidedIn}. */
  default int decidedIn() {
    return 0;
  }

  /**
   * Returns the graph that a tank of this radius plans over, if it is not the grid and can be
   * shown.
   */
  default Optional<Network> network(MapCache map, double radius) {
    return Optional.empty();
  }

  /** Whether the cells of a search stay coloured once the search is over. */
  default boolean showsFinishedSearch() {
    return true;
  }
}
