package org.sightline.algorithm.navigation;

import org.sightline.algorithm.search.graph.PointGraph;
import org.sightline.trace.FrameTrace;

/**
 * Estimates the memory of meshes and graphs, in bytes, from their counts. The sizes were measured
 * on a 64-bit JVM.
 */
final class Footprint {
  /** A side's point, its polygon, its twin and its corner. */
  private static final long SIDE = 48;

  /** A polygon's first side, its region and its entry in the index. */
  private static final long POLYGON = 100;

  private static final long NODE = 40;

  /** An edge's end and cost, each way. */
  private static final long EDGE = 24;

  /** A recorded step of the construction, with its share of the triangles that it shows. */
  private static final long STEP = 200;

  private Footprint() {}

  static long of(FrameTrace construction) {
    return STEP * construction.size();
  }

  static long of(NavMesh mesh) {
    return SIDE * mesh.sideCount() + POLYGON * mesh.polygonCount();
  }

  static long of(PointGraph graph) {
    return NODE * graph.size() + EDGE * graph.edgeCount();
  }
}
