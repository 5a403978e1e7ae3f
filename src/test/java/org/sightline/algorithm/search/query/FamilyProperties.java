package org.sightline.algorithm.search.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.geometry.Segment;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.simulation.Position;
import org.sightline.simulation.SearchMoment;
import org.sightline.simulation.behaviour.Status;
import org.sightline.topic.search.SearchOverlay;
import org.sightline.trace.Recorder;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.terrain.Obstacles;

class FamilyProperties {
  private final Searcher searcher = new Searcher();

  /** The map is wider than the 64 cells that JPS scans at once. */
  @Provide
  Arbitrary<GridQuery> wide() {
    return Queries.ofAnyAlgorithm(80, 12);
  }

  @Provide
  Arbitrary<GridQuery> wideForAStar() {
    return Queries.upTo(70, 12);
  }

  @Provide
  Arbitrary<GridQuery> small() {
    return Queries.ofAnyAlgorithm(12, 12);
  }

  @Property(seed = "1", tries = 500)
  void everyPathIsLegalAndOneWithNoCaveatIsTheCheapest(@ForAll("wide") GridQuery query) {
    Algorithm algorithm = query.options().algorithm();
    Scenario map = query.grid().scenario();
    double cheapest = Queries.cheapest(query);
    SearchResult result = searcher.search(query, Recorder.OFF);
    assertThat(result.found()).isEqualTo(Double.isFinite(cheapest));
    if (result.found()) {
      assertThat(result.path())
          .startsWith(query.start())
          .endsWith(query.goal())
          .doesNotHaveDuplicates();
      Obstacles obstacles = new Obstacles(map);
      for (int i = 1; i < result.path().size(); i++) {
        Segment leg =
            new Segment(map.centreOf(result.path().get(i - 1)), map.centreOf(result.path().get(i)));
        assertThat(
                obstacles.inSight(leg.from(), leg.to())
                    && (algorithm == Algorithm.THETA || leg.length() < 46))
            .isTrue();
      }
      assertThat(
              query.caveat().isPresent()
                  ? searcher.baseline(query).cheapest().orElseThrow()
                  : result.cost())
          .isCloseTo(cheapest, within(1e-6));
    }
  }

  @Property(seed = "2", tries = 80)
  void everyStepHasASentenceAPictureAndTheRightCellOnTop(@ForAll("small") GridQuery query) {
    // HPA* keeps a record of its own, which HpaProperties steps through.
    Assume.that(query.options().algorithm() != Algorithm.HPA);
    RecordedSearch search = searcher.record(query);
    assertThat(search.result()).isEqualTo(searcher.search(query, Recorder.OFF));
    Scenario map = query.grid().scenario();
    for (int step = 0; step < search.size(); step++) {
      assertThat(search.step(step).narration()).endsWith(".");
      SearchMoment moment =
          new SearchMoment(search, Position.START, step, true, search.openListAt(step));
      Sketch sketch = new Sketch(map, new Viewport(map.bounds(), 0.6), Set.of());
      SearchOverlay.cells(sketch, moment);
      SearchOverlay.details(sketch, moment);
      assertThat(sketch.marks()).hasSizeGreaterThan(1);
    }
    for (int take = 0; take < search.result().expanded(); take++) {
      int step = search.stepOfExpansion(take);
      assertThat(search.sideAt(step).openListAt(step - 1).bestFirst().get(0).cell())
          .isEqualTo(search.cellAt(step));
    }
  }

  @Property(seed = "4", tries = 400)
  void theUncountedOpenListTakesTheSameCellsAsTheHeap(
      @ForAll("wideForAStar") GridQuery plain,
      @ForAll Heuristic heuristic,
      @ForAll @IntRange(max = 4) int quarters) {

    Pathfind options = plain.options().withHeuristic(heuristic).withWeight(quarters / 4.0);
    SearchResult heap = searcher.search(Queries.with(plain, options), Recorder.OFF);
    assertThat(searcher.search(plain.grid(), plain.start(), plain.goal(), options))
        .extracting(SearchResult::path, SearchResult::expanded, SearchResult::peakOpen)
        .containsExactly(heap.path(), heap.expanded(), heap.peakOpen());
  }

  @Property(seed = "3", tries = 80)
  void aTankCanDriveAnySearchsPlan(@ForAll("small") GridQuery query) {
    Scenario map = query.grid().scenario();
    Played played =
        Played.of(
                Maps.chase(
                    map, map.centreOf(query.start()), map.centreOf(query.goal()), query.options()),
                30_000)
            .checkMotion();
    assertThat(played.last().tanks().get(0).status())
        .isEqualTo(
            searcher.search(query, Recorder.OFF).found() ? Status.ARRIVED : Status.UNREACHABLE);
  }
}
