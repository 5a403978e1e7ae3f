package org.sightline.algorithm.navigation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.graph.NodeNames;
import org.sightline.algorithm.search.graph.PointGraph;
import org.sightline.algorithm.search.query.Beforehand;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;
import org.sightline.world.behaviour.Pathfind;

/**
 * A navigation mesh as a graph, with a node in the middle of each portal and an edge between each
 * two portals of a polygon. Portals lie nearer a good route than the polygons' centres do.
 */
public final class PortalGraph implements Network {
  /**
   * The polygons that a path goes through, and the portals between them, each from left to right.
   */
  public record Corridor(List<Integer> polygons, List<Segment> portals) {}

  private final NavMesh triangles;
  private final NavMesh mesh;
  private final MeshEnds ends;
  private final Corners corners;

  /** One of each portal's two sides. */
  private final int[] sides;

  private final int[] portalsBySide;
  private final PointGraph graph;
  private final FrameTrace construction;

  PortalGraph(NavMesh triangles, double radius, Clearance clearance) {
    this.triangles = triangles;
    Recorder recorder = Recorder.on();
    NavMesh merged = Merging.of(triangles, radius, recorder);
    mesh = merged;
    construction = recorder.trace();
    ends = new MeshEnds(mesh, clearance);
    corners = new Corners(mesh);
    sides =
        IntStream.range(0, mesh.sideCount())
            .filter(side -> merged.twin(side) > side)
            .boxed()
            .sorted(Comparator.comparing(side -> merged.segment(side).at(0.5), Point.IN_ORDER))
            .mapToInt(side -> side)
            .toArray();
    portalsBySide = new int[mesh.sideCount()];
    for (int portal = 0; portal < sides.length; portal++) {
      portalsBySide[sides[portal]] = portal;
      portalsBySide[mesh.twin(sides[portal])] = portal;
    }
    graph =
        joinPortals(IntStream.of(sides).mapToObj(side -> merged.segment(side).at(0.5)).toList());
  }

  private PointGraph joinPortals(List<Point> middles) {
    EdgeList edges = new EdgeList();
    for (int polygon = 0; polygon < mesh.polygonCount(); polygon++) {
      int[] portals = portalsOf(polygon).toArray();
      for (int i = 0; i < portals.length; i++) {
        for (int j = 0; j < i; j++) {
          edges.addBothWays(
              portals[i], portals[j], middles.get(portals[i]).distanceTo(middles.get(portals[j])));
        }
      }
    }
    return edges.graph(middles, NodeNames.counted("P", middles.size()), mesh.extent());
  }

  private IntStream portalsOf(int polygon) {
    return mesh.sides(polygon)
        .filter(side -> mesh.twin(side) != NavMesh.WALL)
        .map(side -> portalsBySide[side]);
  }

  /** The mesh before any polygons were merged. */
  public NavMesh triangles() {
    return triangles;
  }

  public NavMesh mesh() {
    return mesh;
  }

  @Override
  public PointGraph graph() {
    return graph;
  }

  @Override
  public FrameTrace construction() {
    return construction;
  }

  @Override
  public Optional<PointQuery> query(Trip trip, Pathfind options) {
    return ends.of(trip)
        .map(
            way ->
                new PointQuery(
                    graph,
                    end(way.from()),
                    end(way.to()),
                    Collections.disjoint(mesh.polygonsAt(way.from()), mesh.polygonsAt(way.to()))
                        ? OptionalDouble.empty()
                        : OptionalDouble.of(way.length()),
                    options));
  }

  @Override
  public List<Point> placesInReach(Point start, Point goal) {
    return ends.placesInReach(start, goal);
  }

  @Override
  public Beforehand beforehand() {
    return new Beforehand(
        "a mesh of " + Narration.count(mesh.polygonCount(), "polygon") + " and its graph",
        0,
        Footprint.of(mesh) + Footprint.of(graph) + Footprint.of(construction));
  }

  @Override
  public List<Point> withoutStandIns(List<Point> route, PointQuery query) {
    return ends.withoutStandIns(route, query);
  }

  private PointQuery.End end(Point at) {
    Map<Integer, Double> joins = new TreeMap<>();
    for (int polygon : mesh.polygonsAt(at)) {
      portalsOf(polygon)
          .forEach(portal -> joins.put(portal, at.distanceTo(graph.points().get(portal))));
    }
    return new PointQuery.End(at, joins);
  }

  @Override
  public List<Point> route(PointQuery query, SearchResult found, Recorder recorder) {
    return cutShort(pulledTight(query, found, recorder), recorder);
  }

  /** The shortest route inside the corridor of a path. */
  public List<Point> pulledTight(PointQuery query, SearchResult found, Recorder recorder) {
    return Funnel.pull(
        query.from().at(), corridor(query, found).portals(), query.to().at(), recorder);
  }

  /** Returns a route with every clear short cut taken. */
  public List<Point> cutShort(List<Point> route, Recorder recorder) {
    return new Shortcuts(mesh, corners, ends, route, recorder).take();
  }

  /**
   * Returns the corridor of a path. A path may touch a portal without crossing it, or come back to
   * a polygon, and the corridor leaves out both.
   */
  public Corridor corridor(PointQuery query, SearchResult found) {
    List<Integer> first = mesh.polygonsAt(query.from().at());
    List<Integer> last = mesh.polygonsAt(query.to().at());
    int[] path =
        found.places().stream().mapToInt(query::node).filter(node -> node < sides.length).toArray();
    List<Integer> polygons =
        new ArrayList<>(
            first.stream()
                .filter(path.length == 0 ? last::contains : polygon -> hasPortal(polygon, path[0]))
                .limit(1)
                .toList());
    Set<Integer> visited = new HashSet<>(polygons);
    List<Segment> portals = new ArrayList<>();
    for (int i = 0; i < path.length && !last.contains(polygons.get(portals.size())); i++) {
      int here = polygons.get(portals.size());
      if (i + 1 < path.length && hasPortal(here, path[i + 1])) {
        continue;
      }
      int exit =
          mesh.polygonOf(sides[path[i]]) == here ? sides[path[i]] : mesh.twin(sides[path[i]]);
      int beyond = mesh.polygonOf(mesh.twin(exit));
      if (first.contains(beyond)) {
        polygons.clear();
        portals.clear();
        visited.clear();
      } else if (visited.contains(beyond)) {
        int earlier = polygons.indexOf(beyond);
        polygons.subList(earlier, polygons.size()).forEach(visited::remove);
        polygons.subList(earlier, polygons.size()).clear();
        portals.subList(earlier, portals.size()).clear();
      } else {
        portals.add(mesh.segment(exit));
      }
      polygons.add(beyond);
      visited.add(beyond);
    }
    return new Corridor(polygons, portals);
  }

  private boolean hasPortal(int polygon, int portal) {
    return mesh.polygonOf(sides[portal]) == polygon
        || mesh.polygonOf(mesh.twin(sides[portal])) == polygon;
  }
}
