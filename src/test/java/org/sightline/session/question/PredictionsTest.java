package org.sightline.session.question;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sightline.Maps;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Cell;
import org.sightline.geometry.Headings;
import org.sightline.session.question.Prediction.Answer;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.SearchMoment;
import org.sightline.topic.Topics;
import org.sightline.world.PaintedPath;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Circumnavigate;
import org.sightline.world.behaviour.FollowPath;
import org.sightline.world.behaviour.Guard;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Rules;
import org.sightline.world.behaviour.Stand;

class PredictionsTest {
  private static Prediction first(Scenario scenario) {
    Debuggee run = Topics.ALL.debug(scenario);
    return Topics.ALL.predictions().after(run, run.at(Position.START, null)).orElseThrow();
  }

  private static Scenario search(Algorithm algorithm, String... rows) {
    return Maps.chase(
        Maps.of(rows),
        Maps.centre(0, 1),
        Maps.centre(3, 1),
        Pathfind.DEFAULTS.withAlgorithm(algorithm));
  }

  @Test
  void aWrongCellGetsBothValuesOfF() {
    Prediction next = first(search(Algorithm.ASTAR, "....", "....", "...."));
    assertThat(next.prompt()).isEqualTo("Which cell is expanded next, and what is its f?");
    assertThat(next.judge(Answer.of(new Cell(1, 1), 3)).right()).isTrue();
    // √2 there, and 1 + √2 left.
    assertThat(next.judge(Answer.of(new Cell(1, 0), 3.83)).reason())
        .isEqualTo("(1, 0) has f = 3.83, but (1, 1) has 3.");
    assertThat(next.judge(Answer.of(new Cell(1, 1), 3.1)))
        .satisfies(
            verdict -> {
              assertThat(verdict.right()).isFalse();
              assertThat(verdict.reason()).contains("f = 1 + 2 = 3, not 3.1");
            });
    assertThat(next.judge(Answer.of(new Cell(0, 1), 3)).reason())
        .startsWith("(0, 1) is closed already");
    assertThat(next.judge(Answer.of(new Cell(3, 0), 3)).reason())
        .startsWith("(3, 0) has not been reached");
    assertThat(next.judge(Answer.of(new Cell(9, 9), 3)).reason())
        .startsWith("(9, 9) is off the map");
  }

  @ParameterizedTest
  @EnumSource(names = {"ASTAR", "DIJKSTRA", "BFS", "DFS", "GREEDY", "THETA"})
  void eitherSideOfASymmetricWallIsRight(Algorithm algorithm) {
    Prediction next = first(search(algorithm, "....", ".#..", "...."));
    double f = 1 + (algorithm == Algorithm.THETA ? Math.sqrt(10) : 2 + Math.sqrt(2));
    assertThat(List.of(new Cell(0, 0), new Cell(0, 2)))
        .allMatch(cell -> next.judge(Answer.of(cell, f)).right());
  }

  @ParameterizedTest
  @EnumSource(
      names = {"DSTAR_LITE", "POLYANYA"},
      mode = EnumSource.Mode.EXCLUDE)
  void theCellThatIsExpandedIsAlwaysRightAndStillOpenWhenAsked(Algorithm algorithm) {
    Debuggee run =
        Topics.ALL.debug(
            Maps.chase(
                Maps.withBlock(Maps.empty(10, 7), 4, 1, 2, 5),
                Maps.centre(1, 3),
                Maps.centre(8, 3),
                Pathfind.DEFAULTS.withAlgorithm(algorithm)));
    int asked = 0;
    for (Optional<Prediction> next =
            Topics.ALL.predictions().after(run, run.at(Position.START, null));
        next.isPresent();
        asked++) {
      Moment answer = run.at(next.get().answered().position(), null);
      assertThat(answer.narration()).startsWith("Expand ");
      assertThat(next.get().asked().position().step()).isEqualTo(answer.index() - 1);
      SearchMoment shown = answer.search().ofNodes().orElseThrow();
      RecordedSearch search = shown.recorded().orElseThrow();
      Cell expanded = search.cellAt(shown.step());
      assertThat(
              next.get()
                  .judge(
                      Answer.of(
                          expanded, search.recordAt(expanded, shown.step()).orElseThrow().f()))
                  .right())
          .isTrue();
      next = Topics.ALL.predictions().after(run, answer);
    }
    assertThat(asked).isGreaterThan(2);
  }

  @Test
  void theShorterWayRoundIsRightAndBothAreWhenTheyTie() {
    Scenario map = Maps.withBlock(Maps.empty(12, 9), 5, 3, 2, 3);
    // Heading east along the block's top row, over the top is shorter: the block is on the right.
    Prediction above =
        first(Maps.chase(map, Maps.centre(1, 3), Maps.centre(10, 3), Circumnavigate.DEFAULTS));
    assertThat(above.options().get(0).label()).isEqualTo("Clockwise");
    assertThat(Headings.normal(above.options().get(0).heading())).isEqualTo(270);
    assertThat(Stream.of(0, 1).map(option -> above.judge(Answer.of(option)).right()))
        .containsExactly(true, false);
    Prediction level =
        first(Maps.chase(map, Maps.centre(1, 4), Maps.centre(10, 4), Circumnavigate.DEFAULTS));
    assertThat(Stream.of(0, 1).map(option -> level.judge(Answer.of(option)).right()))
        .containsExactly(true, true);
  }

  @Test
  void aGuardNoticesOnlyWithNoWallInTheWay() {
    Scenario open =
        Maps.chase(Maps.empty(7, 3), Maps.centre(1, 1), Maps.centre(5, 1), Guard.DEFAULTS);
    assertThat(first(open).judge(Answer.of(0)).right()).isTrue();
    Prediction.Verdict hidden = first(Maps.withBlock(open, 3, 0, 1, 3)).judge(Answer.of(0));
    assertThat(hidden.right()).isFalse();
    assertThat(hidden.reason())
        .contains("128 px away")
        .endsWith("the wall at (112, 48) px is in the way.");
  }

  @Test
  void aOriginalProbeMayFindEitherOfTwoTilesThatItTouchesAtOnce() {
    Scenario scenario =
        Maps.empty(7, 3)
            .with(
                new PaintedPath(
                    "p", IntStream.rangeClosed(1, 5).mapToObj(x -> new Cell(x, 1)).toList(), false))
            .with(Tank.of("t1", Maps.centre(1, 1), FollowPath.of("p").withRules(Rules.ORIGINAL)));
    Prediction next = first(scenario);
    // The probe runs from x = 60 to 124, over columns 1 to 3; the body is on column 1.
    assertThat(next.judge(Answer.of(new Cell(3, 1), 0)).places())
        .containsExactly(new Cell(2, 1), new Cell(3, 1));
    assertThat(next.judge(Answer.of(new Cell(1, 1), 0)).reason())
        .startsWith("The tank's body touches (1, 1)");
    assertThat(next.judge(Answer.of(new Cell(4, 1), 0)).reason())
        .startsWith("(4, 1) begins 80 px away, but the probe reaches only 76.");
  }

  @Test
  void aTankThatStandsGivesNothingToAsk() {
    Debuggee run =
        Topics.ALL.debug(
            Maps.chase(Maps.empty(5, 3), Maps.centre(1, 1), Maps.centre(3, 1), Stand.DEFAULTS));
    assertThat(Topics.ALL.predictions().after(run, run.at(Position.START, null))).isEmpty();
  }
}
