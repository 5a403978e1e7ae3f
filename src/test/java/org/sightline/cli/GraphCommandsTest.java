package org.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.cli.Shell.sightline;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.Graphs;
import org.sightline.files.ScenarioFiles;
import org.sightline.world.GraphSearch;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.graph.Neighbours;

/** The expected orders and costs were worked out by hand. */
class GraphCommandsTest {
  @TempDir private Path folder;
  private Path trap;

  @BeforeEach
  void save() throws BadInput {
    trap = folder.resolve("trap.json");
    ScenarioFiles.write(Scenario.of(Graphs.TRAP), trap);
  }

  private Shell on(String command, Path file, String flags) {
    return sightline(
        Stream.concat(Stream.of(command, file), Stream.of(flags.split(" "))).toArray());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --json                          | S B C A G     | 6
          --json --reopen                 | S B C A C G   | 5
          --json --tree                   | S B C A C G   | 5
          --json --algorithm UCS --ties name | S A B C G  | 5
          --json --from A --to C          | A C           | 1
          --json --to G --to B            | S B           | 1
          """)
  void searchesFromTheFilesStartUnlessToldOtherwise(String flags, String order, double cost)
      throws IOException {
    JsonNode answer = on("search", trap, flags).json(0);
    assertThat(answer.get("order"))
        .extracting(JsonNode::asText)
        .containsExactly(order.split(" ", 0));
    assertThat(answer.get("cost").asDouble()).isEqualTo(cost);
  }

  @Test
  void refusesWhatAGraphCannotDo() {
    on("search", trap, "--algorithm jps").assertRefused("grid");
    on("search", trap, "--to Z").assertRefused("Z");
    on("search", trap, "--heuristic dx+").assertRefused("dx+");
  }

  @Test
  void judgesAGraphsHeuristicAndAFormulaOnAGrid() throws IOException {
    assertThat(on("heuristic", trap, "--json").out())
        .contains(
            "\"admissible\":true,\"consistent\":false,\"overestimates\":[],\"inconsistent\":[[\"A\",\"C\"]]");
    Path grid = Files.writeString(folder.resolve("grid.txt"), "..\n..\n");
    assertThat(
            on("heuristic", grid, "--to 0,0 --heuristic dx+dy --json").json(0).get("overestimates"))
        .hasToString("[[1,1]]");
  }

  @Test
  void writesTheTableAndWorksheets() {
    Path table = folder.resolve("table.csv");
    assertThat(on("render", trap, "--table -o " + table).status()).isZero();
    assertThat(table)
        .content(StandardCharsets.UTF_8)
        .hasLineCount(7)
        .contains("0,,S 2,", "4,A 5,G 6,\"S, B, C, A\"");
    assertThat(
            on(
                    "render",
                    trap,
                    "--worksheets 3 --with reopening -o " + folder.resolve("sheets.html"))
                .status())
        .isZero();
    assertThat(folder.resolve("sheets-key.html")).content(StandardCharsets.UTF_8).contains("<svg");
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "svg", "gif", "csv"})
  void everyExportTakesAGraph(String extension) {
    Path out = folder.resolve("out." + extension);
    assertThat(on("render", trap, "-o " + out).status()).isZero();
    assertThat(out).isNotEmptyFile();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --algorithm bfs                                  | S A B G
          --algorithm bfs --neighbours listed              | S B G
          --algorithm bfs --neighbours Listed --ties name  | S B G
          --algorithm dfs --neighbours listed              | S B G
          --algorithm dfs --neighbours listed --ties newest | S A G
          --algorithm ucs --neighbours listed --ties oldest | S B G
          --algorithm ucs --neighbours listed              | S A B G
          """)
  void neighboursGoByNameOrAsListed(String flags, String order) throws Exception {
    Path star = folder.resolve("star.json");
    ScenarioFiles.write(Scenario.of(Graphs.of(false, "B S 3, S G 1, A S 1, S B 1", "")), star);
    assertThat(on("search", star, "--json " + flags).json(0).get("order"))
        .extracting(JsonNode::asText)
        .containsExactly(order.split(" ", 0));
  }

  @Test
  void theOrderOfNeighboursIsSavedWithTheSearch() throws Exception {
    Path star = folder.resolve("star.json");
    ScenarioFiles.write(
        Scenario.of(Graphs.of(true, "S G 1, S A 1", ""))
            .withSearches(List.of(GraphSearch.DEFAULTS.withNeighbours(Neighbours.LISTED))),
        star);
    assertThat(on("search", star, "--json --algorithm bfs").json(0).get("order")).hasSize(2);
    assertThat(on("search", star, "--json --algorithm bfs --neighbours name").json(0).get("order"))
        .hasSize(3);
  }

  @Test
  void aLabelledNodeAnswersToItsLabelAndItsId() throws IOException {
    Path dot =
        Files.writeString(
            folder.resolve("a.dot"),
            "graph { mill [label=\"Old mill\"]; 2 [label=keep]; mill -- 2 }");
    assertThat(on("search", dot, "--json --from mill --to keep").json(0).get("path"))
        .extracting(JsonNode::asText)
        .containsExactly("Old mill", "keep");
    assertThat(on("search", dot, "--json --names ids").json(0).get("path"))
        .extracting(JsonNode::asText)
        .containsExactly("mill", "2");
  }

  @Test
  void flagsPickOtherColumns() throws IOException {
    Path table = Files.writeString(folder.resolve("a.csv"), "x1;x2;km;toll\nG;S;2;1,200\n");
    assertThat(on("search", table, "--json").err())
        .contains("from \"km\"", "\"toll\"", "--from-column");
    assertThat(
            on(
                    "search",
                    table,
                    "--json --from-column x2 --to-column 1 --cost toll --edges directed"
                        + " --decimal-mark point")
                .json(0)
                .get("cost")
                .asDouble())
        .isEqualTo(1200);
    assertThat(on("search", trap, "--cost km").err()).contains("DOT, GraphML or CSV");
  }
}
