package org.sightline.algorithm.search.landmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.algorithm.search.query.Beforehand;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.terrain.CellGrid;

class LandmarksTest {
  private static final Pathfind ALT =
      Pathfind.DEFAULTS.withHeuristic(Heuristic.LANDMARKS).withMoves(4);

  /** A corridor of 11 cells that doubles back, from (0, 0) round to (0, 2). */
  private static final CellGrid BEND = new CellGrid(Maps.of(".....", "####.", "....."));

  private static List<Place> places(Landmarks landmarks) {
    return IntStream.range(0, landmarks.count())
        .mapToObj(i -> landmarks.sites().place(landmarks.node(i)))
        .toList();
  }

  private static LandmarkStore store(CellGrid grid, long bytes) {
    return new LandmarkStore(new GridSites(grid, 4), bytes);
  }

  private static Landmarks on(CellGrid grid, Pathfind options) {
    return store(grid, LandmarkStore.MOST_BYTES).get(options);
  }

  @Test
  void theEndsOfACorridorComeFirstAndThenItsMiddle() {
    Landmarks landmarks = on(BEND, ALT.withLandmarks(3));
    assertThat(places(landmarks)).containsExactly(new Cell(0, 2), new Cell(0, 0), new Cell(4, 1));
    // One search finds the first landmark, and each landmark needs one more.
    assertThat(landmarks.expanded()).isEqualTo(4 * 11);
    assertThat(landmarks.step(5).narration())
        .isEqualTo(
            "L3 goes to (4, 1). Its nearest landmark is a cost of 5 away, and no other cell is"
                + " farther from one.");
  }

  @Test
  void theSearchSaysWhichLandmarkGivesHAndReportsTheWork() {
    RecordedSearch search =
        new Searcher()
            .record(new GridQuery(BEND, new Cell(1, 0), new Cell(2, 2), ALT.withLandmarks(1)));
    assertThat(search.step(0).narration())
        .endsWith("h = 7 (L1 to here, 9, minus L1 to the goal, 2).");
    assertThat(search.result().expanded()).isEqualTo(8);
    // The table has a long for each of the 7 × 5 cells, with the ring of walls.
    assertThat(search.result().beforehand()).isEqualTo(new Beforehand("1 landmark", 22, 280));
  }

  @Test
  void costlyGroundIsCountedInTheDirectionOfTravel() {
    CellGrid grid = new CellGrid(Maps.of("..5.9"));
    Pathfind options = ALT.withLandmarksAt(List.of(Maps.centre(0, 0)));
    assertThat(
            new Searcher()
                .record(new GridQuery(grid, new Cell(1, 0), new Cell(4, 0), options))
                .step(0)
                .narration())
        .endsWith("h = 15 (L1 to the goal, 16, minus L1 to here, 1).");
    assertThat(
            new Searcher()
                .record(new GridQuery(grid, new Cell(4, 0), new Cell(1, 0), options))
                .step(0)
                .narration())
        .endsWith("h = 7 (here to L1, 8, minus the goal to L1, 1).");
  }

  @Test
  void regionsShareTheLandmarksBySizeAndAPocketGetsNone() {
    CellGrid grid = new CellGrid(Maps.of(".#......#..........."));
    assertThat(places(on(grid, ALT.withLandmarks(3))))
        .containsExactly(new Cell(19, 0), new Cell(7, 0), new Cell(9, 0));
  }

  @Test
  void aLandmarkOnAWallMovesToTheNearestOpenCellAndTheRestKeepAway() {
    Pathfind options = ALT.withLandmarks(2).withLandmarksAt(List.of(Maps.centre(0, 1).plus(0, -5)));
    assertThat(places(on(BEND, options))).containsExactly(new Cell(0, 0), new Cell(0, 2));
  }

  @Test
  void thereAreNoMoreLandmarksThanCells() {
    assertThat(places(on(BEND, ALT.withLandmarks(32)))).hasSize(11).doesNotHaveDuplicates();
  }

  @Test
  void tablesKeepWithinTheirMemoryAndSaySo() {
    LandmarkStore store = store(BEND, 2 * 280);
    Landmarks first = store.get(ALT.withLandmarks(5));
    assertThat(first.count()).isEqualTo(2);
    assertThat(first.step(0).narration()).endsWith("too much memory on a map of this size.");
    assertThat(store.get(ALT.withLandmarks(5))).isSameAs(first);
    store.get(ALT.withLandmarks(1));
    assertThat(store.get(ALT.withLandmarks(5))).isNotSameAs(first);
  }

  @Test
  void movingOneLandmarkKeepsTheTablesOfTheOthers() {
    LandmarkStore store = store(BEND, LandmarkStore.MOST_BYTES);
    Landmarks before =
        store.get(ALT.withLandmarksAt(List.of(Maps.centre(0, 0), Maps.centre(1, 2))));
    Landmarks after = store.get(ALT.withLandmarksAt(List.of(Maps.centre(0, 0), Maps.centre(2, 2))));
    assertThat(after.all().get(0)).isSameAs(before.all().get(0));
    assertThat(places(after)).containsExactly(new Cell(0, 0), new Cell(2, 2));
  }

  @Test
  void threadsShareOneSetOfTables() {
    CellGrid grid = new CellGrid(Maps.empty(80, 80));
    GridQuery query = new GridQuery(grid, new Cell(0, 0), new Cell(5, 5), ALT);
    assertThat(IntStream.range(0, 16).parallel().mapToObj(i -> query.landmarks()).distinct())
        .hasSize(1);
  }

  @Test
  void offTheGridTheyAreRefused() {
    assertThat(ALT.withOver(Over.NAVMESH).flaw())
        .contains("the landmarks heuristic needs the grid, and \"over\" is navmesh");
  }
}
