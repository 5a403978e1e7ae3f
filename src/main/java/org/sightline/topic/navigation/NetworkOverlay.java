package org.sightline.topic.navigation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.navigation.BareMesh;
import org.sightline.algorithm.navigation.Merging;
import org.sightline.algorithm.navigation.NavMesh;
import org.sightline.algorithm.navigation.Network;
import org.sightline.algorithm.navigation.PortalGraph;
import org.sightline.algorithm.navigation.VisibilityGraph;
import org.sightline.algorithm.navigation.Waypoints;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.PointGraph;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.topic.search.SearchRoles;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Line;
import org.sightline.trace.Step;
import org.sightline.world.graph.IndexedGraph;
import org.sightline.world.terrain.MeshCracks;
import org.sightline.world.terrain.MeshOutside;

/** Waypoints, a visibility graph or a navigation mesh, as far as it has been built. */
final class NetworkOverlay {
  /** The most polygons or edges that are drawn. More would be only a smear. */
  static final int MOST_IN_VIEW = 6000;

  private static final int MOST_NAMES = 40;

  private final Sketch sketch;
  private final Box view;

  private NetworkOverlay(Sketch sketch) {
    this.sketch = sketch;
    view = sketch.viewport().visible();
  }

  /** Draws the scenario's own graph, over which go the edges that a tank can use. */
  private static void drawn(Sketch sketch, IndexedGraph graph) {
    Box view = sketch.viewport().visible();
    IntStream.range(0, graph.edgeCount())
        .mapToObj(edge -> new Segment(graph.at(graph.from(edge)), graph.at(graph.to(edge))))
        .filter(edge -> edge.bounds().meets(view))
        .limit(MOST_IN_VIEW)
        .forEach(
            edge -> {
              if (graph.drawn().directed()) {
                sketch.arrow(
                    NavigationRoles.DRAWN_EDGE,
                    edge.from(),
                    edge.to().toward(edge.from(), sketch.px(7)),
                    sketch.px(10));
              } else {
                sketch.line(NavigationRoles.DRAWN_EDGE, edge.from(), edge.to());
              }
            });
    IntStream.range(0, graph.size())
        .filter(node -> view.contains(graph.at(node)))
        .limit(MOST_IN_VIEW)
        .forEach(node -> sketch.disc(Roles.POINT_NODE, graph.at(node), sketch.px(5)));
  }

  /** Draws the scenario's own graph, the cracks of its own mesh, and the watched tank's graph. */
  static void sketch(Sketch sketch, Moment moment) {
    Network network = moment.network();
    if (network instanceof Waypoints || (network == null && !moment.scenario().compare())) {
      moment.terrain().graph().ifPresent(graph -> drawn(sketch, graph));
    }
    cracks(sketch);
    if (network == null) {
      return;
    }
    NetworkOverlay overlay = new NetworkOverlay(sketch);
    List<Step> building = building(moment).orElse(null);
    boolean searching = moment.search() != null && moment.search().underWay();
    if (network instanceof PortalGraph mesh) {
      overlay.navigationMesh(mesh.mesh(), mesh.triangles(), building);
      if (searching) {
        overlay.nodes(mesh.graph(), false);
      }
    } else if (network instanceof BareMesh bare) {
      overlay.navigationMesh(bare.mesh(), bare.triangles(), building);
    } else if (network instanceof VisibilityGraph corners) {
      overlay.visibilityGraph(corners, building);
    } else {
      overlay.waypoints(network.graph(), building, searching);
    }
  }

  private void navigationMesh(NavMesh merged, NavMesh triangles, @Nullable List<Step> building) {
    if (building == null) {
      mesh(merged, merged, Set.of());
    } else {
      merging(merged, triangles, building);
    }
  }

  private void visibilityGraph(VisibilityGraph corners, @Nullable List<Step> building) {
    if (building == null) {
      walls(corners.mesh());
      edges(NavigationRoles.NETWORK_EDGE, corners.graph(), corners.graph().size());
      nodes(corners.graph(), false);
    } else if (!building.isEmpty()) {
      walls(corners.mesh());
      joining(corners.graph(), building);
    }
  }

  private void waypoints(PointGraph graph, @Nullable List<Step> building, boolean searching) {
    if (building == null) {
      edges(NavigationRoles.WAYPOINT_EDGE, graph, graph.size());
      nodes(graph, !searching);
      return;
    }
    for (Step step : building) {
      Role role =
          step.is(Waypoints.CLEAR) ? NavigationRoles.WAYPOINT_EDGE : NavigationRoles.LEFT_OUT;
      step.subject(Segment.class).ifPresent(run -> line(role, run));
    }
    if (!building.isEmpty()) {
      building
          .get(building.size() - 1)
          .subject(Segment.class)
          .ifPresent(run -> line(SearchRoles.TRIED_EDGE, run));
    }
    nodes(graph, true);
  }

  private static void cracks(Sketch sketch) {
    MeshOutside.of(sketch.scenario()).cracks().all().stream()
        .map(MeshCracks.Crack::along)
        .filter(crack -> crack.bounds().meets(sketch.viewport().visible()))
        .limit(MOST_NAMES)
        .forEach(
            crack -> {
              sketch.line(Roles.WRONG_MARK, crack.from(), crack.to());
              sketch.label(Roles.NAME, crack.at(0.5), sketch.px(6), "crack");
            });
  }

  /** Returns the steps of the graph's construction so far, or nothing once it is built. */
  private static Optional<List<Step>> building(Moment moment) {
    if (moment.index() < 0) {
      return Optional.empty();
    }
    List<FrameTrace.Part> parts = moment.frameRecord().trace().partsUpTo(moment.index());
    if (parts.get(parts.size() - 1) instanceof FrameTrace.Included part
        && part.trace() instanceof FrameTrace construction) {
      return Optional.of(construction.ownStepsUpTo(moment.index() - part.start()));
    }
    Line[] builds = {OffGridPathfinding.BUILD, OffGridPathfinding.REBUILD};
    return moment.isStillToCome(builds)
            || List.of(builds).contains(moment.step().orElseThrow().line())
        ? Optional.of(List.of())
        : Optional.empty();
  }

  private void merging(NavMesh merged, NavMesh triangles, List<Step> steps) {
    if (steps.size() == 1) {
      walls(merged);
    } else if (steps.size() > 1) {
      mesh(
          merged,
          triangles,
          steps.stream()
              .filter(step -> step.is(Merging.MERGE))
              .map(step -> step.fact(0, Segment.class))
              .collect(Collectors.toSet()));
      Step last = steps.get(steps.size() - 1);
      last.subject(Segment.class)
          .ifPresent(
              side -> {
                line(SearchRoles.TRIED_EDGE, side);
                line(
                    last.is(Merging.MERGE)
                        ? NavigationRoles.MERGED_SIDE
                        : NavigationRoles.TRIED_SIDE,
                    side);
              });
      if (last.is(Merging.CONCAVE)) {
        sketch.disc(Roles.WRONG_MARK, last.fact(1, Point.class), sketch.px(8));
      }
    }
  }

  private void mesh(NavMesh area, NavMesh divided, Set<Segment> removed) {
    polygons(area).forEach(polygon -> sketch.area(NavigationRoles.MESH, area.corners(polygon)));
    polygons(divided)
        .flatMap(divided::sides)
        .filter(side -> divided.twin(side) > side)
        .mapToObj(divided::segment)
        .filter(side -> !removed.contains(side))
        .forEach(side -> line(NavigationRoles.PORTAL, side));
    walls(area);
  }

  private void walls(NavMesh mesh) {
    polygons(mesh)
        .flatMap(mesh::sides)
        .filter(side -> mesh.twin(side) == NavMesh.WALL)
        .forEach(side -> line(NavigationRoles.GROWN, mesh.segment(side)));
  }

  private IntStream polygons(NavMesh mesh) {
    int[] near = mesh.polygonsNear(view).toArray();
    return near.length > MOST_IN_VIEW ? IntStream.empty() : IntStream.of(near);
  }

  private void joining(PointGraph graph, List<Step> steps) {
    if (steps.size() < 2) {
      return;
    }
    int look = steps.size() - 1;
    while (look > 0 && !steps.get(look).is(VisibilityGraph.LOOK)) {
      look--;
    }
    Step last = steps.get(steps.size() - 1);
    boolean done = last.is(VisibilityGraph.DONE);
    int corner = look == 0 ? 0 : steps.get(look).fact(1, Integer.class);
    edges(NavigationRoles.NETWORK_EDGE, graph, done ? graph.size() : corner);
    for (Step step : done || look == 0 ? List.<Step>of() : steps.subList(look + 1, steps.size())) {
      Segment run = step.fact(2, Segment.class);
      if (step.equals(last)) {
        line(SearchRoles.TRIED_EDGE, run);
        sketch.label(Roles.NAME, run.to(), sketch.px(5), step.fact(1, String.class));
      }
      boolean joined = step.is(VisibilityGraph.JOIN);
      line(joined ? NavigationRoles.WAYPOINT_EDGE : NavigationRoles.LEFT_OUT, run);
    }
    nodes(graph, false);
    if (look > 0 && !done) {
      sketch.disc(SearchRoles.CURRENT, graph.points().get(corner), sketch.px(6));
      sketch.label(
          Roles.NAME, graph.points().get(corner), sketch.px(7), graph.names().name(corner));
    }
  }

  /** Draws the edges that have an end whose number is below {@code below}. */
  private void edges(Role role, PointGraph graph, int below) {
    List<Segment> inView = new ArrayList<>();
    for (int node = 0; node < below && inView.size() <= MOST_IN_VIEW; node++) {
      for (Edges edge = graph.edges().edgesFrom(node); edge.next(); ) {
        Segment run = new Segment(graph.points().get(node), graph.points().get(edge.to()));
        if (run.bounds().meets(view) && (edge.to() > node || !leads(graph, edge.to(), node))) {
          inView.add(run);
        }
      }
    }
    if (inView.size() <= MOST_IN_VIEW) {
      inView.forEach(run -> line(role, run));
    }
  }

  private static boolean leads(PointGraph graph, int from, int to) {
    for (Edges edge = graph.edges().edgesFrom(from); edge.next(); ) {
      if (edge.to() == to) {
        return true;
      }
    }
    return false;
  }

  private void nodes(PointGraph graph, boolean named) {
    int[] inView =
        IntStream.range(0, graph.size())
            .filter(node -> view.contains(graph.points().get(node)))
            .toArray();
    for (int node : inView.length > MOST_IN_VIEW / 4 ? new int[0] : inView) {
      sketch.disc(Roles.POINT_NODE, graph.points().get(node), sketch.px(named ? 5 : 2.5));
      if (named && inView.length <= MOST_NAMES && !sketch.scenario().compare()) {
        sketch.label(
            Roles.MINOR_NAME, graph.points().get(node), sketch.px(6), graph.names().name(node));
      }
    }
  }

  private void line(Role role, Segment segment) {
    sketch.line(role, segment.from(), segment.to());
  }
}
