package org.sightline.algorithm.search.hierarchy;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.sightline.Maps;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.trace.Recorder;
import org.sightline.world.Direction;
import org.sightline.world.Scenario;
import org.sightline.world.Shape;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Ties;
import org.sightline.world.terrain.CellGrid;
import org.sightline.world.terrain.Terrain;

/** HPA* on random maps, against Dijkstra's algorithm and against a fresh build. */
class HpaProperties {
  private static Tiles noise(Random random) {
    return Maps.noise(
            random, 1 + random.nextInt(30), 1 + random.nextInt(30), 0.4 * random.nextInt(2))
        .tiles();
  }

  private static CellGrid gridOf(Tiles tiles) {
    return new CellGrid(Scenario.of(tiles));
  }

  private static Pathfind options(Random random) {
    return Pathfind.DEFAULTS
        .withAlgorithm(Algorithm.HPA)
        .withMoves(random.nextBoolean() ? 4 : 8)
        .withCluster(random.nextInt(5) == 0 ? null : Integer.valueOf(2 + random.nextInt(10)));
  }

  private static List<GridQuery> queries(
      CellGrid grid, Pathfind options, Random random, int count) {
    List<Cell> open =
        IntStream.range(0, grid.size()).filter(grid::isOpen).mapToObj(grid::cell).toList();
    return Stream.generate(
            () ->
                new GridQuery(
                    grid,
                    open.get(random.nextInt(open.size())),
                    open.get(random.nextInt(open.size())),
                    options))
        .limit(open.isEmpty() ? 0 : count)
        .toList();
  }

  private static void assertCompleteAndLegal(GridQuery query, Searcher searcher) {
    SearchResult result = searcher.search(query, Recorder.OFF);
    SearchResult best =
        searcher.search(
            query.grid(),
            query.start(),
            query.goal(),
            query.options().withAlgorithm(Algorithm.DIJKSTRA));
    assertThat(result.found()).as("%s", query).isEqualTo(best.found());
    if (result.found()) {
      List<Cell> path = result.path();
      assertThat(path).startsWith(query.start()).endsWith(query.goal()).doesNotHaveDuplicates();
      double cost =
          IntStream.range(1, path.size())
              .mapToDouble(i -> query.cost(path.get(i - 1), path.get(i)))
              .sum();
      assertThat(result.cost()).isCloseTo(cost, within(1e-6)).isGreaterThan(best.cost() - 1e-6);
    }
  }

  @Property(tries = 400, seed = "1")
  void itFindsALegalPathWheneverThereIsOne(@ForAll long seed) {
    Random random = new Random(seed);
    Searcher searcher = new Searcher();
    queries(gridOf(noise(random)), options(random), random, 12)
        .forEach(query -> assertCompleteAndLegal(query, searcher));
  }

  @Property(tries = 150, seed = "2")
  void aWideBodyBetweenShapesMissesNoRoute(@ForAll long seed) {
    Random random = new Random(seed);
    Scenario open = Maps.empty(12, 12);
    double tile = open.tileSize();
    List<Shape> specks = new ArrayList<>();
    for (int i = 0; i < 30; i++) {
      Point at = new Point(12 * tile * random.nextDouble(), 12 * tile * random.nextDouble());
      specks.add(new Shape("s" + i, List.of(at, at.plus(1, 0), at.plus(0, 1))));
    }
    CellGrid grid = new Terrain(open.withShapes(specks)).grid(0.51 * tile);
    Searcher searcher = new Searcher();
    queries(grid, options(random), random, 30)
        .forEach(query -> assertCompleteAndLegal(query, searcher));
  }

  @Property(tries = 200, seed = "3")
  void aRebuiltHierarchyEqualsAFreshOne(@ForAll long seed) {
    Random random = new Random(seed);
    Tiles tiles = noise(random);
    Pathfind options = options(random);
    Searcher editor = new Searcher();
    Hierarchy before = editor.hierarchies().of(gridOf(tiles), options);
    for (int edit = 0; edit < 4; edit++) {
      Cell cell = new Cell(random.nextInt(tiles.width()), random.nextInt(tiles.height()));
      Tiles.Editor painted = tiles.edit();
      painted.set(cell.x(), cell.y(), random.nextInt(3));
      tiles = painted.done();
      CellGrid grid = gridOf(tiles);
      Hierarchy rebuilt = editor.hierarchies().of(grid, options);
      CellGrid twin = gridOf(tiles);
      Hierarchy fresh = new Hierarchies().of(twin, options);

      assertThat(rebuilt).isEqualTo(fresh);
      assertThat(rebuilt.work()).isEqualTo(fresh.work());
      for (GridQuery query : queries(grid, options, random, 4)) {
        assertThat(editor.search(query, Recorder.OFF))
            .isEqualTo(new Searcher().search(twin, query.start(), query.goal(), options));
      }
      for (Cluster cluster : rebuilt.clusters()) {
        if (Stream.of(Direction.values())
                .map(way -> way.from(cell))
                .noneMatch(near -> cluster.area().contains(near.x(), near.y()))
            && !cluster.area().contains(cell.x(), cell.y())) {
          assertThat(cluster).isSameAs(before.clusterAt(cluster.area().first()));
        }
      }
      before = rebuilt;
    }
  }

  @Property(tries = 80, seed = "4")
  void recordingChangesNothingAndEveryStepHasItsSentence(@ForAll long seed) {
    Random random = new Random(seed);
    Pathfind options =
        options(random).withTies(List.of(Ties.values()).get(random.nextInt(Ties.values().length)));
    for (GridQuery query : queries(gridOf(noise(random)), options, random, 1)) {
      Recorder recorder = Recorder.on();
      SearchResult result = new Searcher().search(query, recorder);
      RecordedHpa search = requireNonNull(recorder.trace().included(RecordedHpa.class).get(0));

      assertThat(result).isEqualTo(new Searcher().search(query, Recorder.OFF));
      assertThat(IntStream.range(0, search.size()).mapToObj(step -> search.step(step).narration()))
          .noneMatch(sentence -> sentence.contains("{"))
          .filteredOn(sentence -> sentence.startsWith("Expand"))
          .hasSize(result.expanded());
      assertThat(search.openListAt(0).stored()).isEmpty();
      assertThat(search.expandedBy(0)).isZero();
      assertThat(search.expandedBy(search.size() - 1)).isEqualTo(result.expanded());
    }
  }
}
