package org.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BigMapFlagsTest {
  @TempDir Path folder;

  private Path map(String rows) throws IOException {
    return Files.writeString(folder.resolve("m.txt"), rows);
  }

  @ParameterizedTest
  @ValueSource(strings = {"astar", "bfs", "jps", "theta", "dstar-lite", "bidirectional", "hpa"})
  void theWayEndsBesideTheWall(String algorithm) throws IOException {
    Path map = map("....#.\n".repeat(3));
    for (String goal : List.of("5,1", "4,1")) {
      JsonNode answer =
          Shell.sightline(
                  "search",
                  map,
                  "--from",
                  "0,1",
                  "--to",
                  goal,
                  "--algorithm",
                  algorithm,
                  "--nearest",
                  "--json")
              .json(0);
      assertThat(answer.get("found").asBoolean()).isFalse();
      assertThat(answer.get("path")).hasToString("[[0,1],[1,1],[2,1],[3,1]]");
      assertThat(answer.get("cost").asDouble()).isEqualTo(3);
    }
  }

  @Test
  void theTextSaysThatThereIsNoRouteAndWhereTheWayEnds() throws IOException {
    Path map = map("....#.\n".repeat(3));
    assertThat(Shell.sightline("search", map, "--from", "0,1", "--to", "5,1", "--nearest").out())
        .contains(
            "There is no route from (0, 1) to (5, 1).",
            "Of the 12 cells in reach, (3, 1) is nearest the goal. The way there costs 3:");
    assertThat(Shell.sightline("search", map, "--from", "0,1", "--to", "6,1", "--nearest").err())
        .contains("the goal (6, 1) is off the map");
    assertThat(Shell.sightline("search", map, "--from", "0,1", "--to", "2,1", "--nearest").out())
        .startsWith("The route from (0, 1) to (2, 1) costs 2:")
        .doesNotContain("nearest");
  }

  @Test
  void onAGraphTheNearestNodeGoesByTheDrawing() throws IOException {
    Path graph =
        Files.writeString(
            folder.resolve("g.json"),
            """
            {"format": 2, "graph": {"directed": true, "start": "S", "goals": ["G"],
              "nodes": [{"id": "S", "at": [0, 0]}, {"id": "A", "at": [100, 0]},
                        {"id": "B", "at": [200, 0]}, {"id": "G", "at": [300, 0]}],
              "edges": [{"from": "S", "to": "B", "cost": 9}, {"from": "S", "to": "A", "cost": 2},
                        {"from": "A", "to": "B", "cost": 3}, {"from": "G", "to": "B", "cost": 1}]}}
            """);
    JsonNode answer = Shell.sightline("search", graph, "--nearest", "--json").json(0);
    assertThat(answer.get("path")).hasToString("[\"S\",\"A\",\"B\"]");
    assertThat(answer.get("cost").asDouble()).isEqualTo(5);
  }

  /** The wall begins at x = 128, and the last cell's centre is at 112. */
  @ParameterizedTest
  @CsvSource({
    "--over=grid, 0, 96",
    "--over=navmesh, 0, 112",
    "--over=visibility, 0, 112",
    "--algorithm=polyanya, 0, 112",
    "--algorithm=polyanya, 10, 102",
    "--over=visibility, 10, 102"
  })
  void aRouteEndsAsNearAsTheBodyFits(String flag, int radius, double length) throws IOException {
    Path map = map("....#.\n".repeat(3));
    for (String goal : List.of("176,48", "140,48")) {
      JsonNode answer =
          Shell.sightline(
                  "route",
                  map,
                  "--from",
                  "16,48",
                  "--to",
                  goal,
                  flag,
                  "--radius",
                  radius,
                  "--nearest",
                  "--json")
              .json(0);
      assertThat(answer.get("found").asBoolean()).isFalse();
      assertThat(answer.get("length").asDouble()).isCloseTo(length, within(0.6));
    }
  }

  @Test
  void polyanyaSendsTheSearchCommandsUserToRoute() throws IOException {
    assertThat(
            Shell.sightline(
                    "search",
                    map("...\n"),
                    "--from",
                    "0,0",
                    "--to",
                    "2,0",
                    "--algorithm",
                    "polyanya")
                .err())
        .contains("use the route command");
  }

  /** Along a corridor, A* expands each cell from the start to the goal. */
  @Test
  void scenAddsUpTheCellsExpanded() throws IOException {
    Files.writeString(folder.resolve("c.map"), "type octile\nheight 1\nwidth 6\nmap\n......\n");
    Path set =
        Files.writeString(
            folder.resolve("c.scen"),
            "version 1\n0\tc.map\t6\t1\t0\t0\t5\t0\t5\n0\tc.map\t6\t1\t3\t0\t1\t0\t2\n");
    JsonNode answer = Shell.sightline("scen", set, "--heuristic", "landmarks", "--json").json(0);
    assertThat(answer.get("matching").asInt()).isEqualTo(2);
    assertThat(answer.get("expanded").asInt()).isEqualTo(6 + 3);
  }

  @ParameterizedTest
  @CsvSource({
    "search, --cluster=4, --algorithm=astar, --cluster is only for --algorithm hpa",
    "search, --landmarks=4, --heuristic=octile, --landmarks is only for a search that uses",
    "search, --landmarks=4, --algorithm=dijkstra, --landmarks is only for a search that uses",
    "route, --heuristic=zero, --algorithm=polyanya, --heuristic is not for polyanya"
  })
  void aFlagWithNoUseIsRefused(String command, String flag, String other, String why)
      throws IOException {
    assertThat(
            Shell.sightline(command, map("...\n...\n"), "--from", "1,1", "--to", "2,1", flag, other)
                .err())
        .contains(why);
  }

  @Test
  void aComparisonGivesTheNearestPlaceOnceAndNoCaveat() throws IOException {
    assertThat(
            Shell.sightline(
                    "search",
                    map("..#.\n"),
                    "--from",
                    "0,0",
                    "--to",
                    "3,0",
                    "--nearest",
                    "--compare",
                    "astar,hpa",
                    "--cluster",
                    "2")
                .out())
        .containsOnlyOnce("(1, 0) is nearest the goal")
        .doesNotContain("longer");
  }

  /** The obstacles are grown by a little more than the radius, so this corridor has no mesh. */
  @Test
  void aBodyThatOnlyJustFitsStaysWhereItIs() throws IOException {
    JsonNode answer =
        Shell.sightline(
                "route",
                map("..#.\n"),
                "--from",
                "16,16",
                "--to",
                "112,16",
                "--radius",
                "15.9",
                "--algorithm",
                "polyanya",
                "--nearest",
                "--json")
            .json(0);
    assertThat(answer.get("points")).hasToString("[[16,16]]");
  }

  @Test
  void aSetForTilesIsNotSolvedOnAMesh() throws IOException {
    Path set =
        Files.writeString(folder.resolve("c.scen"), "version 1\n0\tc.map\t6\t1\t0\t0\t5\t0\t5\n");
    assertThat(Shell.sightline("scen", set, "--map", folder.resolve("c.mesh")).err())
        .contains("line 2: this problem is on the tiles of \"c.map\", so --map cannot be a mesh");
  }
}
