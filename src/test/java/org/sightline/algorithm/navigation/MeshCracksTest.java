package org.sightline.algorithm.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.Maps;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.MeshOutside;
import org.sightline.world.terrain.Terrain;

class MeshCracksTest {
  private static final List<Point> WEST = new Box(20, 20, 150, 150).corners();

  private static Scenario beside(List<Point> east) {
    return Maps.empty(10, 6).withMesh(List.of(WEST, east));
  }

  private static Optional<String> remark(Scenario map) {
    return MeshOutside.of(map).cracks().remark();
  }

  @Test
  void aWedgeOfACrackIsNamedAboveTheMap() {
    Scenario map =
        beside(
            List.of(
                new Point(150, 20),
                new Point(300, 20),
                new Point(300, 150),
                new Point(150.0005, 150)));
    assertThat(Topics.ALL.caveat(Topics.ALL.debug(map).at(Position.START, null)))
        .startsWith("The mesh has a crack from (150, 20) to (150, 150) px, 0.0005 px wide.");
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-9, 0.001, 0.4})
  void aCrackAlongPartOfASideIsNamed(double width) {
    assertThat(remark(beside(new Box(150 + width, 60, 300, 100).corners())).orElseThrow())
        .contains("a crack from (150", ", 60) to (150", ", 100) px");
  }

  @Test
  void aGapThatCanBeSeenASliverAndASharpCornerAreNoCracks() {
    assertThat(remark(beside(new Box(152, 20, 300, 150).corners()))).isEmpty();
    assertThat(remark(beside(new Box(200, 20, 200.1, 150).corners()))).isEmpty();
    assertThat(
            remark(beside(List.of(new Point(150, 20), new Point(300, 150), new Point(153, 150)))))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.0005, 30})
  void polygonsThatSharePartOfASideOrOverlapAreJoined(double overlap) throws TooIntricate {
    Scenario map = beside(new Box(150 - overlap, 60, 300, 100).corners());
    assertThat(remark(map)).isEmpty();
    assertThat(
            Route.find(
                    new Networks(new Terrain(map)).of(Over.NAVMESH, 0),
                    new Segment(new Point(50, 80), new Point(250, 80)),
                    Pathfind.DEFAULTS.withOver(Over.NAVMESH),
                    new Searcher())
                .orElseThrow()
                .length())
        .isCloseTo(200, within(1e-9));
  }
}
