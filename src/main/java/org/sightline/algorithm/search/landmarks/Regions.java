package org.sightline.algorithm.search.landmarks;

import java.util.Arrays;
import java.util.List;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.Graph;
import org.sightline.trace.IntLog;

/** The parts of a map that no edge joins in either direction, and how many landmarks each has. */
final class Regions {
  private static final int NONE = -1;

  private final int[] regions;
  private final IntLog firsts = new IntLog();
  private final IntLog sizes = new IntLog();
  private final int[] landmarks;

  Regions(Sites sites) {
    Graph graph = sites.graph();
    List<Graph> ways = sites.isSymmetric() ? List.of(graph) : List.of(graph, graph.reversed());
    regions = new int[graph.size()];
    Arrays.fill(regions, NONE);
    int[] queue = new int[graph.size()];
    for (int node = 0; node < regions.length; node++) {
      if (sites.has(node) && regions[node] == NONE) {
        sizes.add(flood(ways, node, firsts.size(), queue));
        firsts.add(node);
      }
    }
    landmarks = new int[firsts.size()];
  }

  /** Gives a region every node that is joined to {@code first}, and returns how many there are. */
  private int flood(List<Graph> ways, int first, int region, int[] queue) {
    int size = 0;
    queue[size++] = first;
    regions[first] = region;
    for (int next = 0; next < size; next++) {
      for (Graph way : ways) {
        for (Edges edge = way.edgesFrom(queue[next]); edge.next(); ) {
          if (regions[edge.to()] == NONE) {
            regions[edge.to()] = region;
            queue[size++] = edge.to();
          }
        }
      }
    }
    return size;
  }

  boolean contains(int region, int node) {
    return regions[node] == region;
  }

  int firstNodeOf(int region) {
    return firsts.get(region);
  }

  boolean hasLandmark(int region) {
    return landmarks[region] > 0;
  }

  /** Counts a landmark on a node, and returns the node's region. */
  int addLandmark(int node) {
    landmarks[regions[node]]++;
    return regions[node];
  }

  /**
   * Returns the region that would have the most nodes for each landmark if it got the next one. A
   * small pocket gets none, and needs none.
   */
  int neediest() {
    int best = 0;
    for (int region = 1; region < landmarks.length; region++) {
      best = need(region) > need(best) ? region : best;
    }
    return best;
  }

  private double need(int region) {
    return sizes.get(region) / (landmarks[region] + 1.0);
  }
}
