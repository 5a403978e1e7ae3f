package org.sightline.topic.search.controller;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.hierarchy.Hierarchy;
import org.sightline.algorithm.search.incremental.KeptSearch;
import org.sightline.api.Cell;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Planner;
import org.sightline.world.terrain.CellGrid;

/**
 * What a tank that plans over the grid remembers, besides its plan.
 *
 * @param explored the cells seen; null unless the tank has a sensor and has looked
 * @param search the search to repair; null unless the tank plans with D* Lite and has searched
 * @param hierarchy the clusters last searched; null unless the tank plans with HPA* and has
 *     searched
 * @param mapChanged whether a door has opened or shut since its last plan
 */
public record Knowledge(
    @Nullable Explored explored,
    @Nullable KeptSearch search,
    @Nullable Hierarchy hierarchy,
    boolean mapChanged) {
  static final Knowledge NONE = new Knowledge(null, null, null, false);

  Knowledge afterLooking(AgentContext context, @Nullable Integer range) {
    return range == null
        ? this
        : new Knowledge(
            (explored == null ? Explored.nothing(context.scenario()) : explored)
                .look(context, range),
            search,
            hierarchy,
            mapChanged);
  }

  Knowledge afterMapChange() {
    return new Knowledge(explored, search, hierarchy, true);
  }

  Knowledge afterPlanning() {
    return new Knowledge(explored, search, hierarchy, false);
  }

  Knowledge keeping(KeptSearch kept) {
    return new Knowledge(explored, kept, hierarchy, mapChanged);
  }

  Knowledge keeping(Hierarchy searched) {
    return new Knowledge(explored, search, searched, mapChanged);
  }

  /** Returns the grid as the tank believes it to be. */
  CellGrid grid(Planner planner) {
    return explored == null ? planner.grid() : planner.grid().asKnown(explored::knows);
  }

  /** Returns how far along a path the tank has seen every cell, starting at index {@code from}. */
  int lastKnown(List<Cell> path, int from) {
    int last = explored == null ? path.size() - 1 : from;
    while (last + 1 < path.size() && explored != null && explored.knows(path.get(last + 1))) {
      last++;
    }
    return last;
  }
}
