package org.sightline.algorithm.navigation.polyanya;

import org.sightline.world.graph.NodeName;

/**
 * All the routes that come to a root by one way, and go on from it straight through an interval.
 *
 * @param number counts the nodes from 1, in the order in which they were opened
 * @param edgeOn whether the root is an end of the interval, and so a corner of the polygon beyond
 * @param f the root's g, and the shortest way from there through the interval to the goal
 */
public record Node(int number, Root root, Interval interval, boolean edgeOn, double f) {
  public double h() {
    return f - root.g();
  }

  public NodeName name() {
    return new NodeName("N" + number);
  }
}
