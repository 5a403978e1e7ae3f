package org.sightline.algorithm.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.sightline.MapArbitraries;
import org.sightline.Maps;
import org.sightline.Oracles;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.api.Cell;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.trace.Recorder;
import org.sightline.world.Scenario;
import org.sightline.world.Shape;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphEdge;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.terrain.CellGrid;
import org.sightline.world.terrain.Obstacles;
import org.sightline.world.terrain.Terrain;
import org.sightline.world.terrain.WallBlocks;

class RouteProperties {
  private final Searcher searcher = new Searcher();

  @Provide
  Arbitrary<MapArbitraries.ShapedMap> maps() {
    return MapArbitraries.withShapes(MapArbitraries.blocks(12, 9, 4), 4);
  }

  @Provide
  Arbitrary<MapArbitraries.Place> places() {
    return MapArbitraries.places();
  }

  /**
   * Corners on a coarse lattice touch, overlap, line up and cross. Some are moved a hair, which
   * makes slivers.
   */
  @Provide
  Arbitrary<MapArbitraries.ShapedMap> awkwardMaps() {
    Arbitrary<Double> coordinate =
        Combinators.combine(
                MapArbitraries.evenly(-1, 9), Arbitraries.of(0.0, 0.0, 0.0, 0.0, 1e-9, 1e-6, 0.1))
            .as((step, hair) -> 32 * step + hair);
    Arbitrary<List<List<Point>>> shapes =
        Combinators.combine(coordinate, coordinate)
            .as(Point::new)
            .list()
            .ofMinSize(3)
            .ofMaxSize(5)
            .list()
            .ofMaxSize(4);
    return Combinators.combine(MapArbitraries.walls(6, 6), shapes)
        .as(
            (walls, corners) -> {
              Tiles.Editor tiles = Tiles.filled(8, 8, Tiles.GROUND).edit();
              for (int i = 0; i < walls.width() * walls.height(); i++) {
                tiles.set(
                    i % walls.width(),
                    i / walls.width(),
                    walls.cost(i % walls.width(), i / walls.width()));
              }
              return new MapArbitraries.ShapedMap(
                  tiles.done(),
                  IntStream.range(0, corners.size())
                      .mapToObj(i -> new Shape("s" + i, corners.get(i)))
                      .toList());
            });
  }

  private Route route(Scenario map, Over over, double radius, Point from, Point to)
      throws TooIntricate {
    return Route.find(
            new Networks(new Terrain(map)).of(over, radius),
            new Segment(from, to),
            Pathfind.DEFAULTS.withOver(over),
            searcher)
        .orElseThrow();
  }

  /**
   * By JGraphT's Dijkstra over every two points whose line stays in an area, as JTS judges that.
   */
  private static double shortest(Geometry area, Point from, Point to) {
    PreparedGeometry roomy = PreparedGeometryFactory.prepare(area.buffer(1e-5, 1));
    List<Point> points =
        Stream.concat(Stream.of(from, to), Stream.of(area.getCoordinates()).map(Jts::point))
            .distinct()
            .toList();
    SimpleWeightedGraph<Point, DefaultWeightedEdge> graph =
        new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    points.forEach(graph::addVertex);
    for (int i = 0; i < points.size(); i++) {
      for (int j = 0; j < i; j++) {
        if (roomy.covers(Jts.line(new Segment(points.get(i), points.get(j))))) {
          graph.setEdgeWeight(
              graph.addEdge(points.get(i), points.get(j)), points.get(i).distanceTo(points.get(j)));
        }
      }
    }
    return new DijkstraShortestPath<>(graph).getPathWeight(from, to);
  }

  private static List<Geometry> parts(Scenario map) {
    List<Geometry> parts = new ArrayList<>(new Obstacles(map).shapePolygons());
    WallBlocks.of(map).forEach(block -> parts.add(Jts.polygon(block.corners())));
    return parts;
  }

  /** Obstacles that touch are joined, by growing each a hair. */
  private static Geometry free(Scenario map) {
    BufferParameters mitred =
        new BufferParameters(1, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 1000);

    Geometry free = Jts.polygon(map.bounds().corners());
    for (Geometry part : parts(map)) {
      free =
          OverlayNGRobust.overlay(
              free, BufferOp.bufferOp(part, 1e-4, mitred), OverlayNG.DIFFERENCE);
    }
    return free;
  }

  @Property(seed = "1901", tries = 60)
  void theVisibilityGraphGivesTheShortestRoute(
      @ForAll("maps") MapArbitraries.ShapedMap drawn,
      @ForAll("places") MapArbitraries.Place one,
      @ForAll("places") MapArbitraries.Place other)
      throws TooIntricate {
    Scenario map = drawn.scenario();
    Point from = one.withRoomOn(map, 0.01);
    Point to = other.withRoomOn(map, 0.01);
    assertThat(route(map, Over.VISIBILITY, 0, from, to).length())
        .isCloseTo(shortest(free(map), from, to), within(0.02));
  }

  @Property(seed = "1902", tries = 60)
  void theFunnelGivesTheShortestRouteInItsCorridorWhicheverSearchFoundThat(
      @ForAll("maps") MapArbitraries.ShapedMap drawn,
      @ForAll("places") MapArbitraries.Place one,
      @ForAll("places") MapArbitraries.Place other,
      @ForAll boolean depthFirst)
      throws TooIntricate {
    Scenario map = drawn.scenario();
    Trip trip = new Trip(one.withRoomOn(map, 0.01), other.withRoomOn(map, 0.01), 0);
    PortalGraph mesh = (PortalGraph) new Networks(new Terrain(map)).of(Over.NAVMESH, 0);
    PointQuery query =
        mesh.query(
                trip,
                Pathfind.DEFAULTS
                    .withOver(Over.NAVMESH)
                    .withAlgorithm(depthFirst ? Algorithm.DFS : Algorithm.ASTAR))
            .orElseThrow();
    SearchResult found = searcher.search(query, Recorder.OFF);
    Assume.that(found.found());
    PortalGraph.Corridor corridor = mesh.corridor(query, found);
    List<Point> route = mesh.pulledTight(query, found, Recorder.OFF);
    // The shortest way through the portals in order, with no funnel: from end to end of them, by
    // dynamic programming.
    List<Segment> gates =
        Stream.of(
                List.of(new Segment(trip.from(), trip.from())),
                corridor.portals(),
                List.of(new Segment(trip.to(), trip.to())))
            .flatMap(List::stream)
            .toList();
    double[] best = new double[2 * gates.size()];
    IntFunction<Point> end = i -> i % 2 == 0 ? gates.get(i / 2).from() : gates.get(i / 2).to();
    for (int i = 2; i < best.length; i++) {
      best[i] = Double.POSITIVE_INFINITY;
      for (int j = 0; j < i / 2 * 2; j++) {
        Segment leg = new Segment(end.apply(j), end.apply(i));
        if (gates.subList(j / 2 + 1, i / 2).stream().allMatch(leg::meets)) {
          best[i] = Math.min(best[i], best[j] + leg.length());
        }
      }
    }
    assertThat(Network.lengthOf(route)).isCloseTo(best[best.length - 1], within(1e-6));
    assertThat(corridor.polygons()).doesNotHaveDuplicates();
  }

  @Property(seed = "1903", tries = 300)
  void shapesThatTouchOverlapCrossOrAreSliversDoNotBreakAMesh(
      @ForAll("awkwardMaps") MapArbitraries.ShapedMap drawn,
      @ForAll("places") MapArbitraries.Place one,
      @ForAll("places") MapArbitraries.Place other,
      @ForAll boolean wide)
      throws TooIntricate {
    Scenario map = drawn.scenario();
    double radius = wide ? 6 : 0;
    NavMesh mesh = ((PortalGraph) new Networks(new Terrain(map)).of(Over.NAVMESH, radius)).mesh();
    List<List<Point>> polygons =
        IntStream.range(0, mesh.polygonCount()).mapToObj(mesh::corners).toList();
    assertThat(polygons).allMatch(NavMesh::isConvex);
    if (!wide) {
      assertThat(polygons.stream().mapToDouble(polygon -> Jts.polygon(polygon).getArea()).sum())
          .isCloseTo(free(map).getArea(), within(1.0));
    }
    Point from = one.withRoomOn(map, radius + 2);
    Point to = other.withRoomOn(map, radius + 2);
    Route exact = route(map, Over.VISIBILITY, radius, from, to);
    Route pulled = route(map, Over.NAVMESH, radius, from, to);
    assertThat(pulled.points().isEmpty()).isEqualTo(exact.points().isEmpty());
    assertThat(pulled.length()).isGreaterThanOrEqualTo(exact.length() - 1e-4);
    List<Geometry> obstacles =
        parts(map).stream()
            .map(part -> wide ? part : part.buffer(-1e-3))
            .filter(part -> !part.isEmpty())
            .toList();
    for (Route route : List.of(exact, pulled)) {
      for (int i = 1; i < route.points().size(); i++) {
        Geometry leg = Oracles.line(route.points().get(i - 1), route.points().get(i));
        assertThat(obstacles).allMatch(part -> part.distance(leg) > radius);
      }
    }
  }

  @Property(seed = "1904", tries = 60)
  void aBodyGetsThroughAGapWithTwoPixelsToSpareOnEachSideAndNotThroughOneThatIsTooNarrow(
      @ForAll @IntRange(min = 1, max = 60) int radius,
      @ForAll @IntRange(min = 20, max = 160) int slant,
      @ForAll boolean fits)
      throws TooIntricate {
    Point middle = new Point(320, 320);
    double half = fits ? radius + 2 : radius - 0.01;
    Scenario map = Maps.empty(20, 20);
    for (int side : new int[] {0, 180}) {
      Point tip = middle.moved(slant + side, half);
      map =
          map.with(
              new Shape(
                  "wedge" + side,
                  List.of(
                      tip, tip.moved(slant + side - 9, 900), tip.moved(slant + side + 9, 900))));
    }
    for (Over over : List.of(Over.VISIBILITY, Over.NAVMESH)) {
      assertThat(
              route(
                      map,
                      over,
                      radius,
                      middle.moved(slant + 100, 200),
                      middle.moved(slant - 70, 200))
                  .points()
                  .isEmpty())
          .isEqualTo(!fits);
    }
  }

  @Example
  void aPointTouchesObstaclesButNeverSlipsBetweenTwoThatTouch() throws TooIntricate {
    Scenario map = Maps.of("....", ".#..", "..#.", "....");
    for (Over over : List.of(Over.VISIBILITY, Over.NAVMESH)) {
      // Round one block: to its corner, along two sides, and on.
      assertThat(route(map, over, 0, new Point(48, 80), new Point(80, 48)).length())
          .isCloseTo(64 + 32 * Math.sqrt(2), within(1e-6));
      assertThat(route(Maps.of("#.", ".#"), over, 0, new Point(16, 48), new Point(48, 16)).points())
          .isEmpty();
    }
    Scenario zigzag = Maps.of(".#...", "...#.");
    assertThat(route(zigzag, Over.VISIBILITY, 0, new Point(0, 32), new Point(160, 32)).length())
        .isCloseTo(160, within(1e-6));
    assertThat(route(zigzag, Over.WAYPOINTS, 0, new Point(0, 32), new Point(160, 32)).length())
        .isCloseTo(160, within(1e-6));
  }

  /** The four-move grid has no diagonals to slip along either, so it joins the same cells. */
  @Example
  void aMapThatIsTriangulatedInPartsIsStillJoinedUp() throws TooIntricate {
    Random random = new Random(3);
    Scenario map = Maps.noise(random, 60, 60, 0);
    Networks networks = new Networks(new Terrain(map));
    CellGrid grid = new CellGrid(map);
    for (int trip = 0; trip < 60; trip++) {
      Cell from = Maps.openCell(random, map);
      Cell to = Maps.openCell(random, map);
      double byCells = 32 * searcher.search(grid, from, to, Pathfind.DEFAULTS).cost();
      Segment way = new Segment(map.centreOf(from), map.centreOf(to));
      double exact =
          Route.find(
                  networks.of(Over.VISIBILITY, 0),
                  way,
                  Pathfind.DEFAULTS.withOver(Over.VISIBILITY),
                  searcher)
              .orElseThrow()
              .length();
      double pulled =
          Route.find(
                  networks.of(Over.NAVMESH, 0),
                  way,
                  Pathfind.DEFAULTS.withOver(Over.NAVMESH),
                  searcher)
              .orElseThrow()
              .length();
      assertThat(exact).isLessThanOrEqualTo(Math.min(byCells, pulled) + 1e-4);
      assertThat(Double.isFinite(exact))
          .isEqualTo(Double.isFinite(byCells))
          .isEqualTo(Double.isFinite(pulled));
    }
  }

  @Example
  void waypointsHeedCostlyGroundAndLeaveOutAnEdgeThatIsBlocked() throws TooIntricate {
    DrawnGraph graph =
        DrawnGraph.DEFAULTS
            .withNodes(
                List.of(
                    GraphNode.named("S").withAt(Maps.centre(0, 2)),
                    GraphNode.named("B").withAt(Maps.centre(4, 2)),
                    GraphNode.named("C").withAt(Maps.centre(4, 0))))
            .withEdges(List.of(new GraphEdge("S", "B", null), new GraphEdge("S", "C", null)));
    Network network =
        new Networks(new Terrain(Maps.of(".#...", ".###.", "..3..").withGraph(graph)))
            .of(Over.WAYPOINTS, 12);
    assertThat(network.graph().edgeCount()).isOne();
    PointQuery query =
        network
            .query(
                new Trip(Maps.centre(0, 0), Maps.centre(2, 0), 0),
                Pathfind.DEFAULTS.withOver(Over.WAYPOINTS))
            .orElseThrow();
    assertThat(searcher.search(query, Recorder.OFF).found()).isFalse();
    query =
        network
            .query(
                new Trip(Maps.centre(0, 0), Maps.centre(4, 1), 0),
                Pathfind.DEFAULTS.withOver(Over.WAYPOINTS))
            .orElseThrow();
    // Down two tiles, along four of which one costs 3, and up one.
    assertThat(searcher.search(query, Recorder.OFF).cost())
        .isCloseTo(32 * (2 + 6 + 1), within(1e-3));
  }

  @Example
  void aRouteIsFoundToEveryPlaceInReachAndTheNearestIsAgainstTheWall() throws TooIntricate {
    Networks networks = new Networks(new Terrain(Maps.of("....#.", ".#..#.", "....#.")));
    Point start = Maps.centre(0, 1);
    Point goal = Maps.centre(5, 1);
    for (Over over : List.of(Over.NAVMESH, Over.VISIBILITY)) {
      Network network = networks.of(over, 0);
      List<Point> places = network.placesInReach(start, goal);
      assertThat(places.stream().min(Comparator.comparingDouble(goal::distanceTo)))
          .contains(new Point(128, 48));
      for (Point place : places) {
        assertThat(
                Route.find(
                        network,
                        new Segment(start, place),
                        Pathfind.DEFAULTS.withOver(over),
                        searcher)
                    .orElseThrow()
                    .points())
            .endsWith(place);
      }
    }
  }
}
