package org.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.sightline.Programs.onPath;
import static org.sightline.cli.Shell.sightline;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands on programs in their own shapes, and in other languages. */
@Tag("slow")
class OwnProgramsTest {
  private static final Path HEAP = Path.of("src/test/resources/programs/heap.py");

  @TempDir Path folder;

  private Path starter(String old, String changed) throws Exception {
    assumeTrue(onPath("g++").isPresent());
    String text = Files.readString(Path.of("examples/astar.cpp"));
    assertThat(text).contains(old);
    Path source = Files.writeString(folder.resolve("astar.cpp"), text.replace(old, changed));
    Path program = folder.resolve("my astar");
    assertThat(
            new ProcessBuilder("g++", "-O1", source.toString(), "-o", program.toString())
                .inheritIO()
                .start()
                .waitFor())
        .isZero();
    return program;
  }

  @Test
  void theStarterInCppIsCorrectAndCanBeWatched() throws Exception {
    Path program = starter("", "");
    JsonNode answer = sightline("check", "--command", program, "--json").json(0);
    assertThat(answer.get("verdict").asText()).isEqualTo("correct");
    assertThat(answer.get("rules"))
        .hasToString("{\"moves\":4,\"cutsCorners\":false,\"diagonal\":1.414,\"costs\":true}");
    assertThat(
            sightline("watch", "--command", program, "--json", "--step", 1)
                .json(0)
                .get("narration")
                .asText())
        .startsWith("It expands (0, 2)");
  }

  @Test
  void aCommandsExpansionsNameItsMistake() throws Exception {
    Shell shell =
        sightline(
            "check",
            "--command",
            starter("through + heuristic", "through + 3 * heuristic"),
            "--json");
    assertThat(shell.status()).isEqualTo(1);
    assertThat(shell.json(0).get("suspicions").findValuesAsText("cause"))
        .containsExactly("overestimate");
  }

  @Test
  void badFlagsAreRefused() {
    sightline("check", "--command", "no-such-program-here")
        .assertRefused("this command cannot be run");
    sightline("check", HEAP, "--command", "x").assertRefused("no FILE");
    sightline("check", HEAP, "--moves", 6).assertRefused("4 or 8");
    sightline("check", HEAP, "--diagonal", 2).assertRefused("1.414");
    sightline("watch", HEAP, "--json", "--step", 0).assertRefused("--step must be from 1");
    sightline("watch", HEAP, "--json", "--function", "astra").assertRefused("astar");
  }

  @Test
  void aFlagSettlesARuleForAnyProgram() throws Exception {
    assertThat(sightline("check", HEAP, "--moves", 8).out())
        .contains("Wrong on", "some moves are never tried");
    Path fourWay =
        Files.writeString(
            folder.resolve("four.py"),
            Files.readString(HEAP)
                + """
                def find_path(grid, start, goal):
                    maze = [[0 if grid.is_open((x, y)) else 1 for x in range(grid.width)] for y in range(grid.height)]
                    return [cell[::-1] for cell in astar(maze, start[::-1], goal[::-1]) or []]
                """);
    assertThat(sightline("check", fourWay).out())
        .contains("Wrong on", "check it with --moves 4 --no-costs");
    assertThat(sightline("check", fourWay, "--moves", 4, "--no-costs").status()).isZero();
    assertThat(sightline("watch", fourWay, "--json", "--step", 1).json(0).get("narration").asText())
        .startsWith("Line 10 begins astar");
  }

  @Test
  void watchDescribesTheLastLineOrOpensTheWindow() throws Exception {
    JsonNode last = sightline("watch", HEAP, "--json").json(0);
    assertThat(last.get("tiles")).hasToString("[\".#..\",\"...#\"]");
    assertThat(last.get("line").asInt()).isEqualTo(19);
    assertThat(last.get("variables").get("here").asText()).isEqualTo("(0, 3)");
    assertThat(last.get("cells").get("path").get(0)).hasToString("[3,0]");
    assertThat(sightline("watch", HEAP).windows()).hasSize(1);
  }

  @Test
  void aTasksRulesAreThoseOfItsMark() throws Exception {
    Path assignment =
        Files.writeString(
            folder.resolve("homework.json"),
            """
            {"format": 1, "title": "Rules", "tasks": [
              {"id": "four", "type": "pathfinder", "points": 10, "rules": {"moves": 4, "costs": false}},
              {"id": "eight", "type": "pathfinder", "points": 10, "rules": {"moves": 8}}]}\
            """);
    Path student = Files.createDirectories(folder.resolve("class/ann"));
    Files.copy(HEAP, student.resolve("search.py"));
    Files.writeString(student.resolve("tank.py"), "def think(tank):\n    pass\n");
    Files.copy(HEAP, Files.createDirectories(folder.resolve("class/bo")).resolve("search.py"));
    sightline("mark", assignment, folder.resolve("class"), "-o", folder.resolve("out"));
    List<String> rows = Files.readAllLines(folder.resolve("out/marks.csv"));
    List<String> headings = List.of(rows.get(0).split(",", -1));
    assertThat(rows.subList(1, 3))
        .allSatisfy(
            row -> {
              assertThat(row.split(",", -1)[headings.indexOf("four")]).isEqualTo("10");
              assertThat(Double.parseDouble(row.split(",", -1)[headings.indexOf("eight")]))
                  .isLessThan(2);
            });
  }
}
