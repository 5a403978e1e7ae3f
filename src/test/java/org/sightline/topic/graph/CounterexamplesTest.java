package org.sightline.topic.graph;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.Graphs;
import org.sightline.world.Scenario;
import org.sightline.world.ScenarioCheck;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Ties;

class CounterexamplesTest {
  private static Pathfind options(
      Algorithm algorithm, double weight, boolean reopen, boolean tree) {
    return Pathfind.DEFAULTS
        .withAlgorithm(algorithm)
        .withWeight(weight)
        .withReopen(reopen)
        .withTree(tree);
  }

  @ParameterizedTest
  @CsvSource({
    "BFS, 1, false, false",
    "DFS, 1, false, true",
    "GREEDY, 1, false, false",
    "IDDFS, 1, false, false",
    "ASTAR, 1, false, false",
    "ASTAR, 0.1, false, false",
    "ASTAR, 1.01, true, false",
    "ASTAR, 2, false, true",
    "IDASTAR, 2, false, false"
  })
  void aSearchThatCanMissIsShownMissingWithAnAdmissibleHeuristic(
      Algorithm algorithm, double weight, boolean reopen, boolean tree) {
    for (Ties ties : Ties.values()) {
      Pathfind options = options(algorithm, weight, reopen, tree).withTies(ties);
      Scenario found = Counterexamples.find(options, false).scenario();
      assertThat(ScenarioCheck.firstProblem(found)).isEmpty();
      assertThat(found.searches().get(0).options()).isEqualTo(options);
      assertThat(found.graph().nodes()).hasSizeLessThanOrEqualTo(4);
      assertThat(Graphs.query(found.graph(), Pathfind.DEFAULTS).report().isAdmissible()).isTrue();
      assertThat(Graphs.search(found.graph(), options).result().cost())
          .isGreaterThan(
              Graphs.search(found.graph(), Pathfind.DEFAULTS.withAlgorithm(Algorithm.DIJKSTRA))
                  .result()
                  .cost());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "DIJKSTRA, false, false, no cost is negative",
    "BIDIRECTIONAL, false, false, ignores h",
    "ASTAR, true, false, while h is admissible",
    "ASTAR, false, true, while h is admissible",
    "IDASTAR, false, false, while h is admissible",
    "JPS, false, false, needs a grid"
  })
  void oneThatCannotSaysWhy(Algorithm algorithm, boolean reopen, boolean tree, String why) {
    Counterexamples.Outcome outcome =
        Counterexamples.find(options(algorithm, 1, reopen, tree), false);
    assertThat(outcome.scenario()).isNull();
    assertThat(outcome.sentence()).contains(why);
  }

  @Test
  void reopeningDoesNotSaveAnOverestimate() {
    assertThat(Counterexamples.find(Pathfind.DEFAULTS.withReopen(true), true).sentence())
        .isEqualTo("It returns S → G at a cost of 5, but the cheapest path costs 4.");
  }
}
