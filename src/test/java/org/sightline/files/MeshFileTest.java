package org.sightline.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.algorithm.navigation.Networks;
import org.sightline.algorithm.navigation.Route;
import org.sightline.algorithm.navigation.TooIntricate;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.terrain.Obstacles;

class MeshFileTest {
  /** A square of side 4 with a triangle cut out of its left side. */
  private static final String THIRD =
      """
      mesh
      3
      5 4
      0 0
      4 0
      4 4
      0 4
      3 2
      1 3 1 2 5 -4 0 2
      1 3 2 3 5 1 0 3 // on the right
      1 3 3 4 5 2 0 -4
      0 3 4 1 5 -3 0 -1
      """;

  private static final String SECOND =
      "mesh 2 5 3  0 0 0  4 0 0  4 4 0  0 4 1 -1  3 2 0  3 0 1 4 -1 -1 1  3 1 2 4 0 -1 2  3 2 3 4 1"
          + " -1 -1";

  private static MeshFile read(String text) throws BadInput {
    return MeshFile.read(TextFile.decoded("m.mesh", text.getBytes(UTF_8)));
  }

  @Test
  void bothVersionsGiveTheSamePolygonsHoweverTheyAreSaved() throws BadInput, TooIntricate {
    assertThat(
            List.of(
                read(SECOND),
                read(
                    "\uFEFF"
                        + THIRD
                            .replace("mesh", "MESH")
                            .replace(" ", "\t")
                            .replace("\n", "\r\n\r\n"))))
        .containsOnly(read(THIRD));
    Segment way = new Segment(new Point(0, 0), new Point(0, 4));
    assertThat(
            Route.find(
                    Networks.on(read(THIRD).mesh(), Over.NAVMESH),
                    way,
                    Pathfind.DEFAULTS.withOver(Over.NAVMESH),
                    new Searcher())
                .orElseThrow()
                .length())
        .isCloseTo(2 * Math.sqrt(13), within(1e-9));
  }

  @Test
  void aWallWithNoThicknessIsNotCrossed() throws BadInput, TooIntricate {
    MeshFile walled =
        read(THIRD.replace("-4 0 2", "4 0 2").replace("0 3 4 1 5 -3 0 -1", "1 3 4 1 5 -3 0 1"));
    for (Over over : List.of(Over.VISIBILITY, Over.NAVMESH)) {
      assertThat(
              Route.find(
                      Networks.on(walled.mesh(), over),
                      new Segment(new Point(0, 2), new Point(2, 4)),
                      Pathfind.DEFAULTS.withOver(over),
                      new Searcher())
                  .orElseThrow()
                  .length())
          .isCloseTo(3 + Math.sqrt(5), within(1e-9));
    }
    assertThat(walled.imported("m.mesh").remarks())
        .anyMatch(remark -> remark.contains("no thickness"));
  }

  @Test
  void itOpensAsAMapThatIsAnObstacleOffTheMeshAndCanBeSaved() throws BadInput {
    Scenario map = ScenarioFiles.read("m.mesh", new ByteArrayInputStream(THIRD.getBytes(UTF_8)));
    // A unit is 128 px, with a tile of room all round and y turned over.
    assertThat(map.mesh().get(0))
        .containsExactly(new Point(32, 544), new Point(544, 544), new Point(416, 288));
    assertThat(new Obstacles(map).fits(new Point(480, 288), 12)).isTrue();
    assertThat(new Obstacles(map).blocker(new Segment(new Point(100, 288), new Point(100, 288)), 1))
        .get()
        .hasToString("the edge of the mesh");
    assertThat(
            ScenarioFiles.read(
                "m.json", new ByteArrayInputStream(ScenarioWriter.text(map).getBytes(UTF_8))))
        .isEqualTo(map);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mesh | map | line 1: a navigation mesh begins with "mesh"
          5 4 | 5 5 | line 12: the file ends where
          5 4 | 2000000000 4 | line 3: the number of vertices is "2000000000"
          4 4 | 4 NaN | line 6: a vertex's y is "NaN"
          4 4 | 4 1e400 | line 6: a vertex's y
          1 2 5 | 1 2 6 | line 9: a polygon's vertex is "6", but must be a whole number from 1 to 5
          1 2 5 | 1 2 2 | line 9: this polygon is not convex
          -4 0 2 | -4 0 3 | line 9: this polygon names as a neighbour the one on line 11
          3 4 5 | 2 3 5 | line 11: this polygon overlaps
          -3 0 -1 | -3 0 -1 7 | line 12: there is more
          """)
  void damageIsPlaced(String old, String replacement, String message) {
    assertThatThrownBy(() -> read(THIRD.replace(old, replacement)))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("m.mesh, " + message);
  }
}
