package org.sightline.topic.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.Graphs.names;
import static org.sightline.course.lesson.Bundled.lesson;
import static org.sightline.course.lesson.Claims.answer;
import static org.sightline.course.lesson.Claims.said;

import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.Graphs;
import org.sightline.algorithm.search.query.HeuristicReport;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.algorithm.search.recording.SearchTree;
import org.sightline.session.edit.GraphEdits;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.NodeName;

/**
 * The captions, questions and things to try of the graph lessons. Romania's orders and costs are
 * those of Russell and Norvig's chapter 3.
 */
class GraphClaimsTest {
  private static RecordedSearch search(String stem, int lane, UnaryOperator<DrawnGraph> change) {
    return Graphs.search(
        change.apply(lesson(stem).graph()), lesson(stem).searches().get(lane).options());
  }

  private static RecordedSearch search(String stem, int lane) {
    return search(stem, lane, graph -> graph);
  }

  private static UnaryOperator<DrawnGraph> withH(String id, double h) {
    return graph -> GraphEdits.changed(graph, id, graph.node(id).orElseThrow().withH(h));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "romania-uniform-cost | 2 | Expand Oradea: its g, 146",
        "romania-uniform-cost | 3 | 239 + 211 = 450",
        "romania-uniform-cost | 4 | 317 + 101 = 418",
        "romania-greedy | 3 | Open Bucharest from Fagaras",
        "romania-greedy | 4 | cost of 450",
        "romania-a-star | 3 | so f = 450",
        "romania-a-star | 4 | through Pitesti: 418 < 450",
        "admissible | 3 | its f, 6, is the lowest of the 2 open nodes; the next lowest is A with 8",
        "admissible | 4 | cost of 6",
        "consistent | 2 | closed with g = 3",
        "consistent | 4 | cost of 6",
        "consistent | 5 | Reopen C: it was closed, but is cheaper through A: 2 < 3",
        "consistent | 6 | cost of 5",
        "ties | 2 | Expand B",
        "ties | 3 | cost of 3",
        "tree-search | 1 | Leave C",
        "tree-search | 3 | to C from B",
        "iterative-deepening | 1 | limit of 0",
        "iterative-deepening | 2 | B is not the goal, and is at the limit of 1",
        "iterative-deepening | 3 | Expand B again",
        "ida-star | 1 | f = 2 + 4 = 6 is over the limit of 5",
        "ida-star | 2 | f = 4 + 3 = 7",
        "ida-star | 3 | limit of 7",
        "ida-star | 4 | cost of 7"
      })
  void aBookmarkStandsOnTheStepThatItsCaptionDescribes(String stem, int bookmark, String words) {
    assertThat(said(stem, bookmark)).contains(words);
  }

  @ParameterizedTest
  @CsvSource({
    "romania-uniform-cost, 0, Arad Zerind Timisoara Sibiu Oradea Rimnicu Vilcea Lugoj Fagaras"
        + " Mehadia Pitesti Craiova Drobeta Bucharest, 418",
    "romania-greedy, 0, Arad Sibiu Fagaras Bucharest, 450",
    "romania-a-star, 0, Arad Sibiu Rimnicu Vilcea Fagaras Pitesti Bucharest, 418",
    "admissible, 0, S B G, 6",
    "ties, 0, S A D G, 3",
    "ties, 1, S A B C D E F G, 3",
    "tree-search, 0, S A B C D E G, 4",
    "tree-search, 1, S A B C C D E D E G, 4",
    "iterative-deepening, 0, S S A B S A C D B E F S A C D B E F G, 3"
  })
  void itExpandsWhatTheLessonSays(String stem, int lane, String order, double cost) {
    assertThat(names(search(stem, lane).order())).isEqualTo(order);
    assertThat(search(stem, lane).result().cost()).isEqualTo(cost);
  }

  @Test
  void romaniasHeuristicIsConsistentAndItsThingsToTryChangeThePath() {
    assertThat(HeuristicReport.of(search("romania-a-star", 0).query()).isConsistent()).isTrue();
    assertThat(search("romania-greedy", 0, withH("Fagaras", 200)).result().cost()).isEqualTo(418);
    assertThat(
            search(
                    "romania-uniform-cost",
                    0,
                    graph ->
                        GraphEdits.withCost(
                            graph,
                            GraphEdits.edgeBetween(graph, "Fagaras", "Bucharest").orElseThrow(),
                            170))
                .result()
                .cost())
        .isEqualTo(239 + 170);
  }

  @Test
  void oneMoreThanTheTrueCostStillFindsTheCheapestPath() {
    double highest = Double.parseDouble(answer("admissible"));
    assertThat(search("admissible", 0, withH("A", highest)).result().cost()).isEqualTo(4);
    assertThat(search("admissible", 0, withH("A", highest + 1)).result().cost()).isEqualTo(6);
    assertThat(HeuristicReport.of(search("admissible", 0).query()).explained())
        .containsExactly(new HeuristicReport.Overestimate(new NodeName("A"), 7, 3));
  }

  @Test
  void anHOfTwoAtAMakesTheHeuristicConsistent() {
    RecordedSearch search = search("consistent", 0, withH("A", 2));
    assertThat(HeuristicReport.of(search.query()).isConsistent()).isTrue();
    assertThat(search.result().cost()).isEqualTo(5);
    assertThat(answer("consistent")).isEqualTo("2");
  }

  @Test
  void treeSearchMakesFourPathsToTheGoal() {
    assertThat(SearchTree.at(search("tree-search", 1), 0).branches())
        .filteredOn(branch -> branch.made().place().equals(new NodeName("G")))
        .hasSize(Integer.parseInt(answer("tree-search")));
  }

  @Test
  void theDeepeningSearchesRaiseTheirLimitsAndRepeatTheirWork() {
    RecordedSearch deepening = search("iterative-deepening", 0);
    assertThat(deepening.sides().get(0).repeatsBy(deepening.size() - 1)).isEqualTo(11);
    assertThat(
            Graphs.search(
                    lesson("iterative-deepening").graph(),
                    Pathfind.DEFAULTS.withAlgorithm(Algorithm.BFS))
                .result()
                .expanded())
        .isEqualTo(8);
    assertThat(search("ida-star", 0).sides().get(0).limits())
        .containsExactly(5.0, Double.valueOf(answer("ida-star")), 7.0);
    assertThat(search("ida-star", 0, withH("S", 0)).sides().get(0).limits())
        .containsExactly(0.0, 5.0, 6.0, 7.0);
  }
}
