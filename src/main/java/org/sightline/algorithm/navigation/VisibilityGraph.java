package org.sightline.algorithm.navigation;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.graph.NodeNames;
import org.sightline.algorithm.search.graph.PointGraph;
import org.sightline.algorithm.search.query.Beforehand;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.trace.Recorder;
import org.sightline.world.Limits;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.NodeName;
import org.sightline.world.work.Progress;

/**
 * The corners of the grown obstacles, and the clear runs between them. A shortest route is a string
 * pulled tight round corners, so it is a path of this graph.
 */
public final class VisibilityGraph implements Network {
  private static final Listing CODE = new Listing("visibility graph");
  public static final Line GROW = Growing.in(CODE);
  public static final Line NODES =
      CODE.step(
          "make a node of each convex corner",
          "The grown obstacles have {0}. A shortest route bends nowhere else, so those are the"
              + " nodes.");
  public static final Line LOOK =
      CODE.text("for each corner")
          .step(
              "  find the later corners in sight",
              "{0} has a clear run to {2} with a higher number.");
  public static final Line JOIN =
      CODE.detail(
          "    if the run grazes both: join them",
          "The run from {0} to {1} only grazes both corners, so it is an edge that costs {3}.");
  public static final Line LEAVE =
      CODE.detail(
          "    else leave it out",
          "The run from {0} to {1} heads into the obstacle at {3}. A route that bent there could be"
              + " cut shorter, so it is left out.");
  public static final Line DONE =
      CODE.step("those runs are the edges", "The visibility graph has {0} and {1}.");

  /** The most corners for which each run has a step. In a larger graph only the corners do. */
  private static final int MOST_IN_DETAIL = 500;

  private final NavMesh mesh;
  private final Corners corners;
  private final MeshEnds ends;
  private final PointGraph graph;
  private final FrameTrace construction;

  VisibilityGraph(NavMesh mesh, double radius, Clearance clearance) throws TooIntricate {
    this.mesh = mesh;
    ends = new MeshEnds(mesh, clearance);
    Recorder recorder = Recorder.on();
    recorder.step(GROW, Growing.by(radius));
    corners = new Corners(mesh);
    recorder.step(NODES, Narration.count(corners.size(), "convex corner"));
    graph = joinCorners(recorder);
    recorder.step(
        DONE, Narration.count(graph.size(), "node"), Narration.count(graph.edgeCount(), "edge"));
    construction = recorder.trace();
  }

  private PointGraph joinCorners(Recorder recorder) throws TooIntricate {
    NodeNames names = NodeNames.counted("C", corners.size());
    Recorder details = corners.size() <= MOST_IN_DETAIL ? recorder : Recorder.OFF;
    EdgeList edges = new EdgeList();
    for (int node = 0; node < corners.size(); node++) {
      Progress.reached("Building the visibility graph", node + 1, corners.size());
      Corners.Corner corner = corners.get(node);
      NodeName name = new NodeName(names.name(node));
      SortedSet<Integer> later =
          new Sight(mesh, corners, corner.at(), corner.polygons(), null)
              .corners()
              .tailSet(node + 1);
      recorder.step(LOOK, name, node, Narration.count(later.size(), "corner"));
      for (int other : later) {
        Corners.Corner far = corners.get(other);
        Segment run = new Segment(corner.at(), far.at());
        if (corner.isTangentFrom(far.at()) && far.isTangentFrom(corner.at())) {
          edges.addBothWays(node, other, run.length());
          details.step(JOIN, name, names.name(other), run, run.length());
        } else {
          details.step(
              LEAVE,
              name,
              names.name(other),
              run,
              names.name(far.isTangentFrom(corner.at()) ? node : other));
        }
      }
      if (edges.count() > Limits.EDGES) {
        throw new TooIntricate("clear run", Limits.EDGES);
      }
    }
    return edges.graph(
        IntStream.range(0, corners.size()).mapToObj(node -> corners.get(node).at()).toList(),
        names,
        mesh.extent());
  }

  /** Returns the mesh, whose walls are the outlines of the grown obstacles. */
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
            way -> {
              Sight fromStart =
                  new Sight(mesh, corners, way.from(), mesh.polygonsAt(way.from()), way.to());
              Sight fromGoal = new Sight(mesh, corners, way.to(), mesh.polygonsAt(way.to()), null);
              return new PointQuery(
                  graph,
                  end(way.from(), fromStart),
                  end(way.to(), fromGoal),
                  fromStart.seesSought() || ends.haveClearRun(way)
                      ? OptionalDouble.of(way.length())
                      : OptionalDouble.empty(),
                  options);
            });
  }

  @Override
  public List<Point> placesInReach(Point start, Point goal) {
    return ends.placesInReach(start, goal);
  }

  @Override
  public Beforehand beforehand() {
    return new Beforehand(
        "a visibility graph of " + Narration.count(graph.edgeCount(), "edge"),
        0,
        Footprint.of(mesh) + Footprint.of(graph) + Footprint.of(construction));
  }

  @Override
  public List<Point> withoutStandIns(List<Point> route, PointQuery query) {
    return ends.withoutStandIns(route, query);
  }

  private PointQuery.End end(Point at, Sight sight) {
    return new PointQuery.End(
        at,
        sight.corners().stream()
            .filter(node -> corners.get(node).isTangentFrom(at))
            .collect(
                Collectors.toMap(node -> node, node -> at.distanceTo(corners.get(node).at()))));
  }
}
