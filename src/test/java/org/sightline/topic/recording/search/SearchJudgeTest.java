package org.sightline.topic.recording.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sightline.world.Scenario;
import org.sightline.world.recording.Games;
import org.sightline.world.recording.Units;
import org.sightline.world.recording.Walls;

class SearchJudgeTest {
  private static final String OPEN_MAP =
      "{\"tiles\": [\"...\", \"...\", \"..#\"], \"tileSize\": 32}\n";

  /** Each line is "open" or "expand" with x, y, g and h, or "path" with its cells. */
  private static Optional<SearchJudge.Wrong> judge(String... lines) {
    String text =
        Stream.of(lines)
            .map(line -> line.split(" ", 0))
            .map(
                words ->
                    "{\"frame\": 1, \"agent\": \"a\", \"search\": \""
                        + words[0]
                        + "\", "
                        + (words[0].equals("path")
                            ? "\"cells\": " + words[1]
                            : "\"cell\": [%s, %s], \"g\": %s, \"h\": %s"
                                .formatted(words[1], words[2], words[3], words[4]))
                        + "}\n")
            .collect(Collectors.joining());
    Scenario scenario = Games.scenario(OPEN_MAP + text);
    Units units = Units.of(scenario);
    return new SearchJudge(new Walls(scenario, units), units)
        .judge(GameSearch.around(scenario.recording().lines().tracks().get(0).searchLines(), 0));
  }

  @Test
  void aSoundSearchIsNotBlamedWhicheverWayItsPathIsWritten() {
    assertThat(
            judge(
                "expand 0 0 0 2",
                "open 1 0 1 1",
                "open 0 1 1 3",
                "expand 1 0 1 1",
                "open 2 0 2 0",
                "expand 2 0 2 0",
                "path [[2,0],[1,0]]"))
        .isEmpty();
  }

  @Test
  void anExpandedWallIsBlamed() {
    assertThat(judge("expand 2 1 0 0", "expand 2 2 1 0"))
        .contains(new SearchJudge.Wrong(1, "Here it goes wrong: (2, 2) is a wall."));
  }

  @Test
  void anExpansionThatIsLowestByNoMeasureIsBlamed() {
    assertThat(
            judge(
                    "expand 0 0 0 2",
                    "open 1 0 1 1",
                    "open 0 1 1 3",
                    "expand 0 1 1 3",
                    "open 0 2 2 4",
                    "expand 0 2 2 4")
                .orElseThrow())
        .isEqualTo(
            new SearchJudge.Wrong(
                3,
                "Here it goes wrong: this cell has f = 4, but (1, 0) is on the open list with f ="
                    + " 2."));
  }

  @Test
  void aDetourIsBlamedOnlyIfTheSearchKnewOfTheCheaperWay() {
    List<String> round =
        List.of(
            "expand 0 0 0 2",
            "open 0 1 1 0",
            "expand 0 1 1 0",
            "open 1 1 2 0",
            "expand 1 1 2 0",
            "open 2 1 3 0",
            "expand 2 1 3 0",
            "open 2 0 4 0",
            "expand 2 0 4 0",
            "path [[0,0],[0,1],[1,1],[2,1],[2,0]]");
    // Cell (1, 0) may hold another agent, which the map does not show.
    assertThat(judge(round.toArray(String[]::new))).isEmpty();
    List<String> overestimating = new ArrayList<>(round);
    overestimating.add(1, "open 1 0 1 9");
    assertThat(judge(overestimating.toArray(String[]::new)).orElseThrow())
        .satisfies(
            wrong -> {
              assertThat(wrong.line()).isEqualTo(9);
              assertThat(wrong.sentence())
                  .contains("reached this cell for 4", "through (1, 0)", "costs 2");
            });
  }
}
