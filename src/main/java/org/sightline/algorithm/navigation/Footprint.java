package org.sightline.algorithm.navigation;

import org.sightline.algorithm.search.graph.PointGraph;

/** Estimates the memory of meshes and graphs, in bytes, from their counts. */
final class Footprint {
  /** A side's point, its polygon, its twin and its corner. */
  private static final long SIDE = 48;

  /** A polygon's first side, its region and its entry in the index. */
  private static final long POLYGON = 100;

  private static final long NODE = 40;

  /** An edge's end and cost, each way. */
  private static final long EDGE = 24;

  private Footprint() {}

  static long of(NavMesh mesh) {
    return SIDE * mesh.sideCount() + POLYGON * mesh.polygonCount();
  }

  static long of(PointGraph graph) {
    return NODE * graph.size() + EDGE * graph.edgeCount();
  }
}
