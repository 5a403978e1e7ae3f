package org.sightline.simulation.behaviour;

import java.util.Optional;
import org.sightline.algorithm.navigation.Network;
import org.sightline.simulation.cache.MapCache;

/** A way of getting to a target. Like a {@link Controller}, it is an immutable value. */
public interface Chaser {
  /** Works toward a target that it has not arrived at, and returns itself for the next frame. */
  Chaser chase(AgentContext context, Target target);

  /** One frame with no one to go after. */
  default Chaser withNoTarget(AgentContext context) {
    context.step(arrival().nobody());
    return this;
  }

  Arrival arrival();

  /** See {@link Controller#afterMapChange}. */
  default Chaser afterMapChange() {
    return this;
  }

  /** The figures of its last plan, if it makes plans. */
  default Optional<PlanSize> planSize() {
    return Optional.empty();
  }

  /** Whether it never arrives, but keeps at its target for as long as there is one. */
  default boolean isEndless() {
    return false;
  }

  /** See {@link Controller#decidedIn}. */
  default int decidedIn() {
    return 0;
  }

  /** The graph off the grid that a tank of this radius plans over, if there is one to show. */
  default Optional<Network> network(MapCache map, double radius) {
    return Optional.empty();
  }

  /** Whether its search's cells stay coloured once the search is over. */
  default boolean showsFinishedSearch() {
    return true;
  }
}
