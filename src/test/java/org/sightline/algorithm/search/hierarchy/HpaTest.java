package org.sightline.algorithm.search.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.algorithm.search.graph.Costs;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.query.Beforehand;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.trace.Recorder;
import org.sightline.world.Scenario;
import org.sightline.world.Shape;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.terrain.CellGrid;
import org.sightline.world.terrain.Terrain;

/** HPA* on small maps that were worked out by hand. */
class HpaTest {
  private static final Pathfind HPA = Pathfind.DEFAULTS.withAlgorithm(Algorithm.HPA);

  private static Hierarchy cut(CellGrid grid, int side) {
    return new Hierarchies().of(grid, HPA.withCluster(side));
  }

  private static List<Cell> entrancesOfFirst(int side, String... rows) {
    CellGrid grid = new CellGrid(Maps.of(rows));
    Cluster first = cut(grid, side).clusters().get(0);
    return IntStream.range(0, first.entrances()).map(first::entrance).mapToObj(grid::cell).toList();
  }

  private static SearchResult search(Scenario map, Cell start, Cell goal, Pathfind options) {
    return new Searcher().search(new CellGrid(map), start, goal, options);
  }

  @Test
  void aNarrowOpeningIsCrossedInItsMiddleAndAWideOneAtItsEnds() {
    String open = "......";
    assertThat(entrancesOfFirst(6, open, open, open, open, open, open, "#....."))
        .containsExactly(new Cell(3, 5));
    assertThat(entrancesOfFirst(6, open, open, open, open, open, open, open))
        .containsExactly(new Cell(0, 5), new Cell(5, 5));
    assertThat(entrancesOfFirst(6, open, open, open, open, open, "...#..", ".#...."))
        .containsExactly(new Cell(0, 5), new Cell(2, 5), new Cell(4, 5));
  }

  @Test
  void anEdgeOverCostlyGroundCostsMoreOneWayThanTheOther() {
    // The middle cluster is "9..", and a move pays for the cell that it enters.
    Cluster middle = cut(new CellGrid(Maps.of("...9.....")), 3).clusters().get(1);
    assertThat(costsFrom(middle, 0)).containsExactly(1L, 2L);
    assertThat(costsFrom(middle, 1)).containsExactly(1L, 10L);
  }

  private static List<Long> costsFrom(Cluster cluster, int entrance) {
    List<Long> costs = new ArrayList<>();
    for (Edges edge = cluster.edgesFrom(entrance); edge.next(); ) {
      costs.add(edge.cost() / Costs.ONE);
    }
    return costs;
  }

  @Test
  void twoCellsOfOneClusterMayBeJoinedOnlyThroughAnother() {
    Scenario map = Maps.of(".#.", ".#.", ".#.", "...");
    assertThat(search(map, new Cell(0, 0), new Cell(2, 0), HPA.withCluster(3)).cost()).isEqualTo(8);
  }

  @Test
  void smoothingRemovesTheDetourToAFarEntrance() {
    // The border's only entrances are at the top and the bottom, five and six rows away.
    SearchResult result =
        search(Maps.empty(24, 12), new Cell(11, 5), new Cell(12, 5), HPA.withCluster(12));
    assertThat(result.path()).containsExactly(new Cell(11, 5), new Cell(12, 5));
  }

  @Test
  void theWorkBeforehandIsASearchOfEachClusterFromEachOfItsEntrances() {
    // Three clusters of three cells, with one, two and one entrances.
    SearchResult result =
        search(Maps.empty(9, 1), new Cell(0, 0), new Cell(8, 0), HPA.withCluster(3));
    assertThat(result.beforehand().what()).isEqualTo("3 clusters");
    assertThat(result.beforehand().expanded()).isEqualTo(12);
    // The start, the four entrances and the goal.
    assertThat(result.expanded()).isEqualTo(6);
  }

  @Test
  void landmarksCountAsWorkBeforehandToo() {
    Pathfind guided = HPA.withCluster(3).withHeuristic(Heuristic.LANDMARKS);
    Beforehand work = search(Maps.empty(9, 1), new Cell(0, 0), new Cell(8, 0), guided).beforehand();
    assertThat(work.what()).startsWith("3 clusters and ").endsWith(" landmarks");
    assertThat(work.expanded()).isGreaterThan(12);
  }

  @Test
  void threadsShareOneHierarchy() {
    CellGrid grid = new CellGrid(Maps.noise(new Random(1), 64, 64, 0.2));
    List<Hierarchy> seen = IntStream.range(0, 8).parallel().mapToObj(i -> cut(grid, 8)).toList();
    assertThat(seen).allSatisfy(each -> assertThat(each).isSameAs(seen.get(0)));
  }

  @Test
  void clustersThatWouldNotFitInMemoryAreRefusedBeforeAnyIsBuilt() {
    // Every second cell of every border is an opening.
    Tiles.Editor pillars = Tiles.filled(2560, 2560, Tiles.GROUND).edit();
    for (int y = 0; y < 2560; y += 2) {
      for (int x = 0; x < 2560; x += 2) {
        pillars.set(x, y, Tiles.WALL);
      }
    }
    CellGrid grid = new CellGrid(Scenario.of(pillars.done()));
    assertThatThrownBy(() -> cut(grid, 128))
        .isInstanceOf(TooManyEntrances.class)
        .hasMessageContaining("over 1000 MB");
  }

  @Test
  void aWideBodyMayCrossABorderDiagonallyWhereShapesForbidBothStraightMoves() {
    // Two spikes reach 2 px short of the cell (2, 2), at its top right and bottom left corners.
    Scenario map =
        Maps.empty(6, 6)
            .with(
                new Shape(
                    "above", List.of(new Point(92, 56), new Point(100, 56), new Point(96, 62))))
            .with(
                new Shape(
                    "left", List.of(new Point(56, 92), new Point(56, 100), new Point(62, 96))));
    CellGrid grid = new Terrain(map).grid(19);
    Cell start = new Cell(2, 2);
    Cell goal = new Cell(3, 3);
    GridQuery query = new GridQuery(grid, start, goal, HPA.withCluster(3));
    assertThat(query.neighbours(start)).containsExactly(goal);
    assertThat(new Searcher().search(query, Recorder.OFF).path()).containsExactly(start, goal);
  }
}
