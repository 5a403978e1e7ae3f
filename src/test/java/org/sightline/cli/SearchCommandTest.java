package org.sightline.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sightline.cli.Shell.sightline;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchCommandTest {
  private Path map;

  @BeforeEach
  void writeMap(@TempDir Path folder) throws IOException {
    map =
        Files.writeString(folder.resolve("a.json"), "{\"format\":1,\"tiles\":[\"..#.\",\"..#.\"]}");
  }

  private Shell search(String flags) {
    return sightline(
        Stream.concat(Stream.of("search", map), Stream.of(flags.split(" "))).toArray());
  }

  @Test
  void givesTheRoute() throws IOException {
    JsonNode answer = search("--from 0,0 --to 1,1 --json").json(0);
    assertThat(answer.get("found").asBoolean()).isTrue();
    assertThat(answer.get("cost").asDouble()).isCloseTo(Math.sqrt(2), within(1e-12));
    assertThat(answer.get("path")).hasToString("[[0,0],[1,1]]");
    assertThat(search("--from 0,0 --to 1,1").out()).contains("costs 1.414", "(0, 0) (1, 1)");
  }

  @Test
  void followsTheFlagsInAnyLetterCase() throws IOException {
    Shell shell = search("--from 0,0 --to 1,1 --moves 4 --heuristic ZERO --open-list List --json");
    assertThat(shell.json(0).get("cost").asDouble()).isEqualTo(2);
    assertThat(search("--from 0,0 --to 1,1 --heuristic automatic").status()).isZero();
  }

  @Test
  void noRouteIsAnAnswer() {
    Shell shell = search("--from 0,0 --to 3,0 --json");
    assertThat(shell.status()).isZero();
    assertThat(shell.out()).contains("\"found\":false,\"cost\":null,\"path\":[],\"expanded\":4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --from 2,0 --to 0,0                    | a.json: the start (2, 0) is a wall
          --from 0,0 --to -1,0                   | a.json: the goal (-1, 0) is off the map, whose cells run from (0, 0) to (3, 1)
          --from 0 --to 0,0                      | "0" is not a cell
          --from 0,0                             | --to
          --from 0,0 --to 1,1 --moves 6          | "6" must be 4 or 8
          --from 0,0 --to 1,1 --weight -1        | "-1" must be from 0 to 100
          --from 0,0 --to 1,1 --weight NaN       | "NaN" is not a number
          --from 0,0 --to 1,1 --heuristic octil  | did you mean "octile"?
          """)
  void refusesPlainly(String flags, String message) {
    search(flags).assertRefused(message);
  }
}
