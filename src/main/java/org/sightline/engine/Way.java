package org.sightline.engine;

import java.util.List;

/**
 * What a search found.
 *
 * @param <P> a cell, a node's id or a point
 * @param found whether there is a route to the goal
 * @param path the places from the start to the goal. With no route it is empty or, after {@link
 *     Search#orNearest}, leads to the reachable place that is nearest the goal.
 * @param cost the path's cost, which is infinite if the path is empty. Between points it is the
 *     length in pixels.
 * @param expanded how many cells or nodes were expanded, besides any work done once for the map
 */
public record Way<P>(boolean found, List<P> path, double cost, int expanded) {
  public Way {
    path = List.copyOf(path);
  }
}
