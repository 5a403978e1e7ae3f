package org.sightline.algorithm.navigation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.sightline.algorithm.navigation.polyanya.DeadEnds;
import org.sightline.algorithm.navigation.polyanya.MeshTrip;
import org.sightline.algorithm.navigation.polyanya.Polyanya;
import org.sightline.algorithm.navigation.polyanya.Root;
import org.sightline.algorithm.search.graph.NodeNames;
import org.sightline.algorithm.search.graph.PointGraph;
import org.sightline.algorithm.search.query.Beforehand;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;
import org.sightline.world.behaviour.Pathfind;

/**
 * A navigation mesh that {@link Polyanya} searches as it is. Nothing is built on it, so its graph
 * has no nodes, and a query's ends are joined to none.
 */
public final class BareMesh implements Network {
  private final NavMesh triangles;
  private final NavMesh mesh;
  private final MeshEnds ends;
  private final Corners corners;
  private final DeadEnds deadEnds;
  private final PointGraph noGraph;
  private final FrameTrace construction;
  private final Beforehand beforehand;

  BareMesh(NavMesh triangles, double radius, Clearance clearance) {
    this.triangles = triangles;
    Recorder recorder = Recorder.on();
    mesh = Merging.of(triangles, radius, recorder);
    construction = recorder.trace();
    ends = new MeshEnds(mesh, clearance);
    corners = new Corners(mesh);
    deadEnds = new DeadEnds(mesh);
    noGraph = new EdgeList().graph(List.of(), NodeNames.counted("P", 0), mesh.extent());
    beforehand =
        new Beforehand(
            "a mesh of " + Narration.count(mesh.polygonCount(), "polygon"),
            0,
            Footprint.of(mesh) + Footprint.of(construction));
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
    return noGraph;
  }

  @Override
  public FrameTrace construction() {
    return construction;
  }

  @Override
  public Beforehand beforehand() {
    return beforehand;
  }

  @Override
  public List<Point> placesInReach(Point start, Point goal) {
    return ends.placesInReach(start, goal);
  }

  @Override
  public Optional<PointQuery> query(Trip trip, Pathfind options) {
    return ends.of(trip)
        .map(
            way ->
                new PointQuery(
                    noGraph,
                    new PointQuery.End(way.from(), Map.of()),
                    new PointQuery.End(way.to(), Map.of()),
                    OptionalDouble.empty(),
                    options));
  }

  @Override
  public SearchResult search(PointQuery query, Searcher searcher, Recorder recorder) {
    Point start = query.from().at();
    Point goal = query.to().at();
    List<Integer> first = mesh.polygonsAt(start);
    List<Integer> last = mesh.polygonsAt(goal);
    return Polyanya.search(
        new MeshTrip(
            mesh, corners, deadEnds, start, first, goal, last, ends.areJoined(first, last)),
        query,
        beforehand,
        recorder);
  }

  @Override
  public Point pointOf(Place place, PointQuery query) {
    return ((Root) place).at();
  }

  @Override
  public List<Point> withoutStandIns(List<Point> route, PointQuery query) {
    return ends.withoutStandIns(route, query);
  }
}
