package org.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.cli.Shell.sightline;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.Maps;
import org.sightline.files.ScenarioFiles;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.squad.Cooperate;

class MapfCommandTest {
  private static final String CROSS = "@.@ ... @.@";
  private static final String BAY = "@@@.@ .....";

  @TempDir Path folder;

  /** Writes a map whose rows have spaces between them, and a problem for each "x y x y". */
  private Path scen(String map, String... trips) throws IOException {
    String[] rows = map.split(" ");
    int width = rows[0].length();
    Files.writeString(
        folder.resolve("a.map"),
        "type octile\nheight %d\nwidth %d\nmap\n%s"
            .formatted(rows.length, width, String.join("\n", rows)));
    return Files.writeString(
        folder.resolve("a.scen"),
        Stream.of(trips)
            .map(trip -> "0 a.map %d %d %s 1\n".formatted(width, rows.length, trip))
            .collect(Collectors.joining("", "version 1\n", "")));
  }

  private static JsonNode mapf(Path scen, int agents, String flags) throws IOException {
    Shell shell =
        sightline(
            Stream.concat(
                    Stream.of("mapf", scen, "--agents", agents, "--json"),
                    Stream.of(flags.split(" ")))
                .toArray());
    assertThat(shell.err()).isEmpty();
    assertThat(shell.status()).isZero();
    return shell.json(0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--algorithm cooperative",
        "--algorithm CBS",
        "--no-cardinal --no-bypass",
        "--algorithm lacam"
      })
  void oneOfTwoAgentsWaitsAtACrossing(String flags) throws IOException {
    // The third problem shares a start, but is not asked for.
    JsonNode answer = mapf(scen(CROSS, "0 1 2 1", "1 0 1 2", "0 1 1 1"), 2, flags);
    assertThat(answer.toString())
        .contains("\"found\":true,\"sumOfCosts\":5,\"makespan\":3,\"lowerBound\":4");
    assertThat(answer.get("paths").toString())
        .isIn(
            "[[[0,1],[1,1],[2,1]],[[1,0],[1,0],[1,1],[1,2]]]",
            "[[[0,1],[0,1],[1,1],[2,1]],[[1,0],[1,1],[1,2]]]");
  }

  /**
   * The sums are those of Jiaoyang Li's CBSH2-RTC. The instance is Moving AI's, and is not in the
   * project.
   */
  @ParameterizedTest
  @CsvSource({"5, 132", "10, 200", "20, 413", "25, 528", "30, 637", "40, 837"})
  @EnabledIfSystemProperty(named = "sightline.mapf", matches = ".+")
  void cbsFindsThePublishedOptimum(int agents, int sumOfCosts) throws IOException {
    Path scen = Path.of(System.getProperty("sightline.mapf"), "random-32-32-20-random-1.scen");
    assertThat(mapf(scen, agents, "--algorithm cbs").get("sumOfCosts").asInt())
        .isEqualTo(sumOfCosts);
  }

  @Test
  void saysThePlanInWords() throws IOException {
    Path scen = scen(CROSS, "0 1 2 1", "1 0 1 2");
    assertThat(sightline("mapf", scen, "--agents", 2, "--algorithm", "cooperative").out().lines())
        .containsExactly(
            "The plan for 2 agents has a sum of costs of 5, which may not be optimal, and a"
                + " makespan of 3.",
            "If each agent were alone, the sum would be 4.",
            "Cooperative A* planned 2 agents.",
            "  agent 1, cost 2: (0, 1) (1, 1) (2, 1)",
            "  agent 2, cost 3: (1, 0) (1, 0) (1, 1) (1, 2)");
    assertThat(sightline("mapf", scen, "--agents", 2).out())
        .contains("5, which is optimal", "CBS expanded 1 constraint node.");
  }

  @Test
  void fourAgentsMayTurnInARing() throws IOException {
    Path scen = scen(".. ..", "0 0 1 0", "1 0 1 1", "1 1 0 1", "0 1 0 0");
    assertThat(mapf(scen, 4, "--algorithm cbs").get("sumOfCosts").asInt()).isEqualTo(4);
  }

  @Test
  void anOrderThatFailsIsNoProofAndAnotherOrderWorks() throws IOException {
    Path scen = scen(BAY, "4 1 0 1", "0 1 4 1");
    JsonNode failed = mapf(scen, 2, "--algorithm cooperative");
    assertThat(failed.toString()).contains("\"found\":false", "\"impossible\":false");
    assertThat(failed.get("reason").asText()).startsWith("agent 2 has no path");
    // Agent 1 is in the bay until t = 3, and then needs four moves.
    assertThat(mapf(scen, 2, "--algorithm cooperative --order reversed").get("sumOfCosts").asInt())
        .isEqualTo(4 + 7);
  }

  @ParameterizedTest
  @ValueSource(strings = {"cooperative", "cbs", "lacam"})
  void everyAlgorithmSaysThatTwoCannotPassInACorridor(String algorithm) throws IOException {
    Path scen = scen(".....", "0 0 4 0", "4 0 0 0");
    assertThat(mapf(scen, 2, "--algorithm " + algorithm).toString())
        .contains("\"found\":false", "\"lowerBound\":null,\"impossible\":true", "\"paths\":[]");
    assertThat(sightline("mapf", scen, "--agents", 2, "--algorithm", algorithm).out())
        .startsWith("There is no plan: agent 1 and agent 2 cannot get past each other");
  }

  @Test
  void givingUpIsAnAnswerWithABound() throws IOException {
    // Six agents reverse their order through one bay, which is a long search for CBS.
    Path scen =
        scen(
            "@@@@@@@.@@@@@@@ ...............",
            "0 1 14 1",
            "1 1 13 1",
            "2 1 12 1",
            "12 1 2 1",
            "13 1 1 1",
            "14 1 0 1");
    JsonNode answer = mapf(scen, 6, "--seconds 0");
    assertThat(answer.toString())
        .contains("\"found\":false", "\"impossible\":false,\"reason\":\"CBS ran out of time\"");
    assertThat(answer.get("lowerBound").asInt()).isGreaterThanOrEqualTo(2 * (14 + 12 + 10));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 a.map 3 3 0 1 1 2 1  | the start (0, 1) is also that of line 2
          0 a.map 3 3 1 0 2 1 1  | the goal (2, 1) is also that of line 2
          0 a.map 3 3 0 0 1 2 1  | the start (0, 0) is a wall
          0 a.map 3 3 -1 0 1 2 1 | the start (-1, 0) is off the map
          0 a.map 3 3 1 0 1 3 1  | the goal (1, 3) is off the map
          0 b.map 3 3 1 0 1 2 1  | this problem is on "b.map", but that of line 2 is on "a.map"
          0 a.map 6 6 1 0 1 2 1  | this problem is for a map of 6 by 6 tiles
          0 a.map 3 3 1 0 1 2    | this line has 8 fields
          """)
  void refusesAMalformedAgentByItsLine(String row, String cause) throws IOException {
    Path scen = scen(CROSS, "0 1 2 1");
    Files.writeString(scen, Files.readString(scen) + row);
    sightline("mapf", scen, "--agents", 2).assertRefused("a.scen, line 3: " + cause);
    sightline("convert", scen, "--agents", 2, "-o", folder.resolve("out.json"))
        .assertRefused("a.scen, line 3: " + cause);
  }

  @Test
  void refusesFlagsThatCannotApply() throws IOException {
    Path scen = scen(CROSS, "0 1 2 1");
    sightline("mapf", scen).assertRefused("as in --agents 10");
    sightline("mapf", scen, "--agents", 0).assertRefused("--agents is 0");
    sightline("mapf", scen, "--agents", 2001).assertRefused("must be from 1 to 2000");
    sightline("mapf", scen, "--agents", 2)
        .assertRefused("a.scen, line 2: the set ends here, after 1 problem");
    sightline("mapf", scen, "--agents", 1, "--seconds", -1).assertRefused("must be from 0");
    sightline("mapf", scen, "--agents", 1, "--algorithm", "lacm").assertRefused("\"lacam\"?");
    sightline("mapf", scen, "--agents", 1, "--order", "reversed").assertRefused("--order is for");
    sightline("mapf", scen, "--agents", 1, "--algorithm", "lacam", "--no-bypass")
        .assertRefused("are for --algorithm cbs");
    sightline("convert", folder.resolve("a.map"), "--agents", 1, "-o", folder.resolve("out.json"))
        .assertRefused("are for a .scen file");
  }

  @Test
  void takesTheMapFromTheFlag() throws IOException {
    Path scen = scen(CROSS, "0 1 2 1");
    Path moved = Files.move(folder.resolve("a.map"), folder.resolve("moved.map"));
    sightline("mapf", scen, "--agents", 1)
        .assertRefused("a.scen, line 2: the map \"a.map\" is not beside");
    assertThat(sightline("mapf", scen, "--agents", 1, "--map", moved).out())
        .contains("a sum of costs of 2");
  }

  /** Authors of planners leave out the version, the size, the length or the map's extension. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "0\tb.map\t0\t0\t0\t1\t2\t1\t0.0\n0\tb.map\t0\t0\t1\t0\t1\t2\t0.0",
        "version 1\n1\tb \t3\t3\t0\t1\t2\t1\n1\tb \t3\t3\t1\t0\t1\t2"
      })
  void readsSetsThatWereWrittenByHand(String text) throws IOException {
    Files.writeString(
        folder.resolve("b.map"), "type unknown\nheight 3\nwidth 3\nmap\n@.@\n...\n@.@");
    Path scen = Files.writeString(folder.resolve("b.scen"), text);
    assertThat(mapf(scen, 2, "--algorithm cbs").get("sumOfCosts").asInt()).isEqualTo(5);
  }

  @Test
  void scenStillNeedsLengths() throws IOException {
    sightline("scen", Files.writeString(folder.resolve("b.scen"), "version 1\n0 b.map 3 3 0 1 2 1"))
        .assertRefused("b.scen, line 2: this line has 8 fields");
  }

  @Test
  void convertWritesOneSquadWhoseTanksArrive() throws Exception {
    Path scen = scen(BAY, "4 1 0 1", "0 1 4 1");
    Path out = folder.resolve("out.json");
    assertThat(sightline("convert", scen, "--agents", 2, "--no-bypass", "-o", out).status())
        .isZero();
    Scenario squad = ScenarioFiles.read(out);
    Cooperate settings = Cooperate.DEFAULTS.withBypass(false);
    assertThat(squad.collide()).isTrue();
    assertThat(squad.tanks())
        .containsExactly(
            Tank.of("t1", Maps.centre(4, 1), settings.aimedAt(Maps.centre(0, 1))).withSquad("a"),
            Tank.of("t2", Maps.centre(0, 1), settings.aimedAt(Maps.centre(4, 1))).withSquad("a"));
    assertThat(sightline("run", out, "--json").json(0).get("events").findValuesAsText("type"))
        .filteredOn("arrived"::equals)
        .hasSize(2);
  }
}
