package org.sightline.course.exercise;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sightline.Graphs;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.query.HeuristicReport;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.course.export.Worksheets;
import org.sightline.world.GraphSearch;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.graph.Neighbours;

class GraphExercisesTest {
  private static final Scenario EXAM =
      Scenario.of(
          Graphs.of(false, "S A 2, S B 5, A B 1, A C 6, B C 2, B D 7, C D 3, C G 9, D G 2", ""));

  @ParameterizedTest
  @EnumSource(SheetFeature.class)
  void everyVariantDiffersIsAdmissibleAndHasWhatWasAskedFor(SheetFeature feature)
      throws NoExercise {
    List<Exercise> exercises = GraphExercises.of(EXAM, 3, 12, Set.of(feature));
    assertThat(exercises)
        .map(Exercise::scenario)
        .doesNotHaveDuplicates()
        .startsWith(GraphExercises.of(EXAM, 3, 1, Set.of(feature)).get(0).scenario());
    for (Exercise exercise : exercises) {
      RecordedSearch search = exercise.search();
      assertThat(IntStream.range(0, search.size()).mapToObj(step -> search.step(step).narration()))
          .anyMatch(
              sentence ->
                  sentence.contains(
                      switch (feature) {
                        case UPDATE -> "now its parent";
                        case TIE -> " ties";
                        case REOPENING -> "Reopen ";
                      }));
      assertThat(HeuristicReport.of(search.query()).isAdmissible()).isTrue();
      assertThat(HeuristicReport.of(search.query()).isConsistent())
          .isEqualTo(feature != SheetFeature.REOPENING);
    }
  }

  @Test
  void whatAGraphCannotGiveIsRefused() {
    assertThatThrownBy(
            () ->
                GraphExercises.of(
                    Scenario.of(Graphs.of(true, "S A 1, A G 1", "")),
                    1,
                    1,
                    Set.of(SheetFeature.UPDATE)))
        .hasMessageContaining("no exercise could be made from this with an update");
  }

  @Test
  void namesStayTextAndOnlyTheKeyHasTheAnswers(@TempDir Path folder) throws Exception {
    Path sheets = folder.resolve("a.html");
    Path key =
        Worksheets.write(
            Scenario.of(Graphs.of(true, "S <i> 1, <i> G 1", "")), 1, 2, Set.of(), sheets);
    assertThat(key)
        .content(UTF_8)
        .contains("Path: S → &lt;i&gt; → G", "Frontier, with f")
        .doesNotContain("<i>");
    assertThat(sheets).content(UTF_8).contains("Path: </p>", "Sheet 2").doesNotContain("<i>", "→");
  }

  @Test
  void eachSheetGivesTheListedOrderThatItsKeyFollows(@TempDir Path folder) throws Exception {
    Scenario star =
        Scenario.of(Graphs.of(true, "S C 1, S A 1, S B 1, C G 1", ""))
            .withSearches(
                List.of(
                    GraphSearch.DEFAULTS
                        .withAlgorithm(Algorithm.BFS)
                        .withNeighbours(Neighbours.LISTED)));
    List<Exercise> exercises = GraphExercises.of(star, 1, 8, Set.of());
    assertThat(exercises.stream().map(each -> each.search().order()).distinct())
        .hasSizeGreaterThan(2);
    for (Exercise exercise : exercises) {
      String order = Graphs.names(exercise.search().order().subList(1, 4)).replace(" ", ", ");
      assertThat(String.join(" ", SheetRules.onScreen(exercise)))
          .contains("leave the queue in the order listed", "S: " + order + ".")
          .doesNotContain("alphabet");
      assertThat(exercise.scenario().searches().get(0).neighbours()).isEqualTo(Neighbours.LISTED);
    }
    Worksheets.write(star, 1, 1, Set.of(), folder.resolve("a.html"));
    assertThat(folder.resolve("a.html"))
        .content(UTF_8)
        .contains(
            SheetRules.listedOrder((GraphQuery) exercises.get(0).search().query()).orElseThrow());
  }
}
