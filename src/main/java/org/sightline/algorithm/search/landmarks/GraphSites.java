package org.sightline.algorithm.search.landmarks;

import org.sightline.algorithm.search.graph.Graph;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.world.graph.IndexedGraph;
import org.sightline.world.graph.NodeName;

/**
 * The nodes of a drawn graph.
 *
 * @param one the cost that people read as 1
 */
public record GraphSites(IndexedGraph indexed, Graph graph, long one) implements Sites {
  @Override
  public boolean isSymmetric() {
    return !indexed.drawn().directed();
  }

  @Override
  public boolean has(int node) {
    return true;
  }

  @Override
  public Place place(int node) {
    return new NodeName(indexed.node(node).id());
  }

  @Override
  public Point at(int node) {
    return indexed.at(node);
  }

  @Override
  public double shown(long cost) {
    return (double) cost / one;
  }

  @Override
  public String noun() {
    return "node";
  }
}
