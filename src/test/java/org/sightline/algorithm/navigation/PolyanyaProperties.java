package org.sightline.algorithm.navigation;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.sightline.MapArbitraries;
import org.sightline.Maps;
import org.sightline.algorithm.navigation.polyanya.Polyanya;
import org.sightline.algorithm.navigation.polyanya.RecordedPolyanya;
import org.sightline.algorithm.search.query.Caveats;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.trace.Recorder;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.Terrain;

/** Polyanya against the visibility graph, which {@link RouteProperties} checks against JGraphT. */
class PolyanyaProperties {
  private static final Pathfind POLYANYA =
      Pathfind.DEFAULTS.withOver(Over.NAVMESH).withAlgorithm(Algorithm.POLYANYA);
  private static final Pathfind VISIBILITY = Pathfind.DEFAULTS.withOver(Over.VISIBILITY);
  private static final int TRIPS = 40;

  private final Searcher searcher = new Searcher();

  @Provide
  Arbitrary<MapArbitraries.ShapedMap> maps() {
    return Arbitraries.oneOf(new RouteProperties().maps(), new RouteProperties().awkwardMaps());
  }

  private Route route(Scenario map, Point from, Point to) throws TooIntricate {
    return Route.find(
            new Networks(new Terrain(map)).of(POLYANYA, 0),
            new Segment(from, to),
            POLYANYA,
            searcher)
        .orElseThrow();
  }

  /** Returns Polyanya's route, after checking that it is as long as the visibility graph's. */
  private List<Point> checked(Network bare, Network corners, Segment way) {
    Optional<Route> found = Route.find(bare, way, POLYANYA, searcher);
    Optional<Route> shortest = Route.find(corners, way, VISIBILITY, searcher);
    assertThat(found.isPresent()).isEqualTo(shortest.isPresent());
    found.ifPresent(
        route ->
            assertThat(route.length())
                .as("%s", way)
                .isCloseTo(shortest.orElseThrow().length(), within(1e-5)));
    return found.map(Route::points).orElse(List.of());
  }

  /**
   * Half a tile apart, so that ends fall on corners, on sides, at pinches and in line with them.
   */
  private static Point onLattice(Random random, Box box) {
    return new Point(
        16 * random.nextInt((int) box.width() / 16 + 1),
        16 * random.nextInt((int) box.height() / 16 + 1));
  }

  private void checkTrips(Network bare, Network corners, Box box, Random random) {
    NavMesh mesh = ((BareMesh) bare).mesh();
    Corners ofMesh = new Corners(mesh);
    for (int trip = 0; trip < TRIPS; trip++) {
      Segment way = new Segment(onLattice(random, box), onLattice(random, box));
      if (!mesh.polygonsAt(way.from()).isEmpty() && !mesh.polygonsAt(way.to()).isEmpty()) {
        List<Point> route = checked(bare, corners, way);
        for (int i = 1; i < route.size(); i++) {
          assertThat(Sight.isClear(mesh, ofMesh, route.get(i - 1), route.get(i)))
              .as("leg %d of %s", i, route)
              .isTrue();
        }
      }
    }
  }

  private void checkTrips(Scenario map, Random random) throws TooIntricate {
    Networks networks = new Networks(new Terrain(map));
    checkTrips(networks.of(POLYANYA, 0), networks.of(VISIBILITY, 0), map.bounds(), random);
  }

  @Property(seed = "3201", tries = 60)
  void isShortestAmongTiles(@ForAll long seed) throws TooIntricate {
    Random random = new Random(seed);
    checkTrips(Maps.noise(random, 14, 11, 0), random);
  }

  @Property(seed = "3202", tries = 80)
  void isShortestAmongPolygonsAndSlivers(
      @ForAll("maps") MapArbitraries.ShapedMap drawn, @ForAll long seed) throws TooIntricate {
    checkTrips(drawn.scenario(), new Random(seed));
  }

  /** A file's mesh may have corners in the open, and walls of no thickness. */
  @Property(seed = "3203", tries = 60)
  void isShortestOnAMeshOfSquaresWithThinWalls(@ForAll long seed) throws TooIntricate {
    Random random = new Random(seed);
    List<List<Point>> squares = new ArrayList<>();
    Set<Segment> walls = new HashSet<>();
    for (int cell = 0; cell < 64; cell++) {
      List<Point> square = Box.around(Maps.centre(cell % 8, cell / 8), 16).corners();
      if (random.nextInt(8) > 0) {
        squares.add(square);
      }
      if (random.nextInt(4) == 0) {
        int side = random.nextInt(3);
        walls.add(new Segment(square.get(side), square.get(side + 1)));
      }
    }
    NavMesh mesh = NavMesh.of(squares, walls);
    Network bare = Networks.on(mesh, POLYANYA);
    Network corners = Networks.on(mesh, VISIBILITY);
    checkTrips(bare, corners, new Box(0, 0, 256, 256), random);
  }

  @Property(seed = "3204", tries = 30)
  void isShortestForABodyAndKeepsItClear(
      @ForAll("maps") MapArbitraries.ShapedMap drawn, @ForAll long seed) throws TooIntricate {
    Random random = new Random(seed);
    Terrain terrain = new Terrain(drawn.scenario());
    Networks networks = new Networks(terrain);
    double radius = 4 + random.nextInt(12);
    NavMesh mesh = ((BareMesh) networks.of(POLYANYA, radius)).mesh();
    for (int trip = 0; trip < TRIPS; trip++) {
      Box box = drawn.scenario().bounds();
      Segment way = new Segment(onLattice(random, box), onLattice(random, box));
      if (!mesh.polygonsAt(way.from()).isEmpty() && !mesh.polygonsAt(way.to()).isEmpty()) {
        List<Point> route =
            checked(networks.of(POLYANYA, radius), networks.of(VISIBILITY, radius), way);
        for (int i = 1; i < route.size(); i++) {
          assertThat(terrain.obstacles().isClear(route.get(i - 1), route.get(i), radius)).isTrue();
        }
      }
    }
  }

  @Property(seed = "3205", tries = 25)
  void aRecordedSearchGivesTheSameAnswerAndExpandsTheLowestF(@ForAll long seed)
      throws TooIntricate {
    Random random = new Random(seed);
    Scenario map = Maps.noise(random, 12, 9, 0);
    Network bare = new Networks(new Terrain(map)).of(POLYANYA, 0);
    PointQuery query =
        bare.query(
                new Trip(
                    map.centreOf(Maps.openCell(random, map)),
                    map.centreOf(Maps.openCell(random, map)),
                    0),
                POLYANYA)
            .orElseThrow();
    Recorder recorder = Recorder.on();
    SearchResult result = bare.search(query, searcher, recorder);
    RecordedPolyanya search =
        requireNonNull(recorder.trace().included(RecordedPolyanya.class).get(0));

    assertThat(result.cost()).isEqualTo(bare.search(query, searcher, Recorder.OFF).cost());
    assertThat(search.expandedBy(search.size() - 1)).isEqualTo(result.expanded());
    for (int step = 0; step < search.size(); step++) {
      assertThat(search.step(step).narration()).endsWith(".").doesNotContain("{", "NaN", "@");
      if (search.step(step).is(Polyanya.EXPAND)) {
        assertThat(search.placeAt(step))
            .isEqualTo(search.openListAt(step - 1).bestFirst().get(0).place());
        assertThat(search.nodeAt(step).orElseThrow().f()).isLessThanOrEqualTo(result.cost() + 1e-9);
      }
    }
  }

  @Example
  void bendsOnlyWhereTheRouteTurnsAndNotAtCornersInLine() throws TooIntricate {
    assertThat(
            route(Maps.of(".......", ".#.#.#.", ".#####."), Maps.centre(0, 2), Maps.centre(6, 2))
                .points())
        .containsExactly(
            Maps.centre(0, 2), new Point(32, 32), new Point(192, 32), Maps.centre(6, 2));
    assertThat(route(Maps.of(".#...", "...#."), new Point(0, 32), new Point(160, 32)).points())
        .hasSize(2);
  }

  @Example
  void aGoalBeyondAPinchIsKnownToBeCutOffWithNoExpansion() throws TooIntricate {
    assertThat(route(Maps.of("..#.", ".#..", "#..."), Maps.centre(0, 0), Maps.centre(3, 2)))
        .isEqualTo(new Route(List.of(), 0));
  }

  @Example
  void costlyGroundIsCrossedLikeAnyOther() throws TooIntricate {
    assertThat(
            route(Maps.of(".....", ".999.", "....."), Maps.centre(0, 1), Maps.centre(4, 1))
                .length())
        .isEqualTo(128);
    assertThat(Caveats.of(POLYANYA, true).orElseThrow()).contains("no notice of costly ground");
  }

  /** Along a row of pillars, very many routes tie. Each corner is a root only once for a g. */
  @Example
  void tiesBetweenRoutesDoNotMultiplyTheWork() throws TooIntricate {
    String open = ".".repeat(81);
    String pillars = ".#".repeat(40) + ".";
    String[] rows =
        IntStream.range(0, 81).mapToObj(y -> y % 2 == 0 ? open : pillars).toArray(String[]::new);
    assertThat(route(Maps.of(rows), Maps.centre(0, 0), Maps.centre(80, 60)).expanded())
        .isLessThan(10 * 4 * 40 * 40);
  }
}
