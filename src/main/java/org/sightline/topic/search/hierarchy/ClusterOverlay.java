package org.sightline.topic.search.hierarchy;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.hierarchy.Cluster;
import org.sightline.algorithm.search.hierarchy.Hierarchy;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.topic.search.SearchStates;
import org.sightline.world.Scenario;
import org.sightline.world.terrain.CellGrid;

/** Draws what HPA* works out beforehand: the clusters, their entrances and the edges between. */
final class ClusterOverlay {
  /** The sizes on the screen from which clusters show their borders, and then their entrances. */
  private static final double BORDERS_FROM = 8;

  private static final double ENTRANCES_FROM = 28;

  /** In a smaller cell an entrance is only a dot. */
  private static final double SQUARES_FROM = 9;

  /** More edges than this in view are a tangle, and slow to draw. */
  private static final int MOST_EDGES = 6000;

  private ClusterOverlay() {}

  static void borders(Sketch sketch, Hierarchy.Cut cut) {
    double pixels = cut.side() * sketch.cellPixels();
    if (pixels < BORDERS_FROM) {
      return;
    }
    Role role = pixels < 3 * ENTRANCES_FROM ? HierarchyRoles.FINE_BORDER : HierarchyRoles.BORDER;
    Box map = sketch.scenario().bounds();
    double tile = sketch.scenario().tileSize();
    for (int x = cut.side(); x < cut.width(); x += cut.side()) {
      sketch.line(role, new Point(x * tile, map.top()), new Point(x * tile, map.bottom()));
    }
    for (int y = cut.side(); y < cut.height(); y += cut.side()) {
      sketch.line(role, new Point(map.left(), y * tile), new Point(map.right(), y * tile));
    }
  }

  static void rebuilt(Sketch sketch, List<Cluster> clusters) {
    Scenario map = sketch.scenario();
    for (Cluster cluster : clusters) {
      Box box = map.boxOf(cluster.area().first()).joined(map.boxOf(cluster.area().last()));
      sketch.box(HierarchyRoles.REBUILT, box.grown(-Math.min(sketch.px(2), box.width() / 8)));
    }
  }

  /** Draws the entrances. A dot would hide its cell's colour, so it takes its state's instead. */
  static void entrances(
      Sketch sketch, CellGrid grid, Hierarchy hierarchy, SearchStates.Colouring states) {
    for (Cluster cluster : inView(sketch, hierarchy)) {
      for (int i = 0; i < cluster.entrances(); i++) {
        Cell cell = grid.cell(cluster.entrance(i));
        if (sketch.cellPixels() >= SQUARES_FROM) {
          sketch.box(HierarchyRoles.ENTRANCE, sketch.scenario().boxOf(cell).grown(sketch.px(-1.5)));
        } else {
          dot(sketch, cell, states.at(cluster.entrance(i)));
        }
      }
    }
  }

  private static void dot(Sketch sketch, Cell cell, @Nullable Role state) {
    Role role =
        state == null
            ? HierarchyRoles.FAR_ENTRANCE
            : SearchStates.small(state, HierarchyRoles.FAR_OPEN, HierarchyRoles.FAR_CLOSED);
    sketch.disc(role, sketch.scenario().centreOf(cell), sketch.px(state == null ? 1.6 : 3));
  }

  /** Draws the edges of the abstract graph, unless too many are in view. */
  static void edges(Sketch sketch, CellGrid grid, Hierarchy hierarchy) {
    List<Cluster> clusters = inView(sketch, hierarchy);
    if (clusters.stream().mapToLong(Cluster::edges).sum() > 2 * MOST_EDGES) {
      return;
    }
    for (Cluster cluster : clusters) {
      for (int i = 0; i < cluster.entrances(); i++) {
        Point from = sketch.scenario().centreOf(grid.cell(cluster.entrance(i)));
        for (Edges edge = cluster.edgesFrom(i); edge.next(); ) {
          // Each edge is listed at both of its ends.
          if (cluster.entrance(i) < edge.to()) {
            sketch.line(
                HierarchyRoles.EDGE, from, sketch.scenario().centreOf(grid.cell(edge.to())));
          }
        }
      }
    }
  }

  /** Returns the clusters in view, or none if they are too small to show what is in them. */
  private static List<Cluster> inView(Sketch sketch, Hierarchy hierarchy) {
    int side = hierarchy.cut().side();
    List<Cluster> clusters = new ArrayList<>();
    if (side * sketch.cellPixels() >= ENTRANCES_FROM) {
      Viewport.Span span = sketch.visibleCells();
      for (int y = span.top() / side * side; y < span.bottom(); y += side) {
        for (int x = span.left() / side * side; x < span.right(); x += side) {
          clusters.add(hierarchy.clusterAt(x, y));
        }
      }
    }
    return clusters;
  }
}
