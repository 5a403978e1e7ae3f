package org.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RouteCommandTest {
  @TempDir Path folder;
  private Path map;

  @BeforeEach
  void writeMap() throws IOException {
    map = Files.writeString(folder.resolve("m.txt"), "..#..\n.....\n");
  }

  @Test
  void routeAndRunNameACrackInTheMesh() throws IOException {
    Path cracked =
        Files.writeString(
            folder.resolve("cracked.json"),
            """
            {"format": 1, "tiles": ["...."], "mesh": [
              [[0, 0], [60, 0], [60, 30], [0, 30]], [[60, 0], [99, 0], [99, 30], [60.0005, 30]]]}
            """);
    String remark = "The mesh has a crack from (60, 0) to (60, 30) px, 0.0005 px wide.";
    assertThat(
            Shell.sightline("route", cracked, "--from", "9,9", "--to", "90,9", "--over", "navmesh")
                .err())
        .contains(remark);
    assertThat(Shell.sightline("run", cracked).err()).contains(remark);
  }

  @ParameterizedTest
  @ValueSource(strings = {"visibility", "navmesh"})
  void aRouteBendsAtTheCorners(String over) throws IOException {
    JsonNode answer =
        Shell.sightline(
                "route", map, "--from", "24,2", "--to", "(136, 2)", "--over", over, "--json")
            .json(0);
    assertThat(answer.get("points")).hasToString("[[24,2],[64,32],[96,32],[136,2]]");
    assertThat(answer.get("length").asDouble()).isEqualTo(50 + 32 + 50);
    assertThat(
            Shell.sightline(
                    "route",
                    map,
                    "--from",
                    "24,24",
                    "--to",
                    "136,24",
                    "--over",
                    over,
                    "--radius",
                    "17")
                .out())
        .contains("There is no route");
  }

  @Test
  void theGridGoesFromCentreToCentre() throws IOException {
    assertThat(
            Shell.sightline("route", map, "--from", "48,16", "--to", "112,16", "--json")
                .json(0)
                .get("length")
                .asDouble())
        .isEqualTo(4 * 32);
  }

  @Test
  void whatCannotBeAskedIsRefused() {
    Shell.sightline("route", map, "--from", "70,9", "--to", "1,1", "--over", "navmesh")
        .assertRefused("the start (70, 9) is inside the wall at cell (2, 0)");
    Shell.sightline("route", map, "--from", "1,1", "--to", "999,1").assertRefused("off the map");
    Shell.sightline("route", map, "--from", "1", "--to", "1,1").assertRefused("is not a point");
    Shell.sightline(
            "route", map, "--from", "1,1", "--to", "2,2", "--over", "navmesh", "--algorithm", "jps")
        .assertRefused("jps needs the grid");
  }

  @Test
  void problemsOnAMeshAreInItsOwnUnits() throws IOException {
    Files.writeString(folder.resolve("t.mesh"), "mesh 3 3 1 -9 -9 9 -9 0 9 1 3 1 2 3 0 0 0");
    Path problems =
        Files.writeString(
            folder.resolve("t.mesh.scen"), "version 1\n0\tt.mesh\t18\t18\t-1.5\t-2\t1.5\t2\t5\n");
    assertThat(Shell.sightline("scen", problems, "--over", "navmesh").out()).contains("1 of 1");
    Shell.sightline("scen", problems, "--over", "grid").assertRefused("visibility or navmesh");
  }
}
