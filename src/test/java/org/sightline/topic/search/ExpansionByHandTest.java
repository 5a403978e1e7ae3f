package org.sightline.topic.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.files.ScenarioJson;
import org.sightline.session.question.Prediction;
import org.sightline.topic.Topics;
import org.sightline.world.format.BadInput;
import org.sightline.world.graph.NodeName;

/**
 * By hand: S is expanded, and then A waits with 1 + 5 = 6 and B with 2 + 2 = 4. B leads to G, with
 * 2 + 3 = 5.
 */
class ExpansionByHandTest {
  private static List<Prediction> steps(String algorithm) throws BadInput {
    return ExpansionByHand.ofFirstSearch(
        Topics.ALL.debug(
            ScenarioJson.read(
                "graph",
                """
                {"format": 1, "searches": [{"algorithm": "%s"}], "graph": {"start": "S", "goals": ["G"],
                 "nodes": [{"id": "S", "h": 4}, {"id": "A", "h": 5}, {"id": "B", "h": 2}, {"id": "G"}],
                 "edges": [{"from": "S", "to": "A", "cost": 1}, {"from": "S", "to": "B", "cost": 2}, {"from": "A", "to": "G", "cost": 9}, {"from": "B", "to": "G", "cost": 3}]}}
                """
                    .replace("%s", algorithm))));
  }

  @ParameterizedTest
  @CsvSource({
    "B, 2, 4, true, true, true",
    "B, 2.04, 3.96, true, true, true",
    "B, 3, 5, true, false, true",
    "B, 3, 4, true, false, true",
    "B, 2, 5, true, true, false",
    "A, 1, 6, false, true, true",
    "G, 5, 5, false, false, false"
  })
  void aSlipCostsOnlyItsOwnPart(
      String node, double g, double f, boolean nodeIsRight, boolean gIsRight, boolean fIsRight)
      throws BadInput {
    assertThat(steps("astar").get(0).parts(Prediction.Answer.of(new NodeName(node), g, f)))
        .isEqualTo(Map.of("node", nodeIsRight, "g", gIsRight, "f", fIsRight));
  }

  @Test
  void eachSearchIsAskedOnlyForTheNumbersThatItGoesBy() throws BadInput {
    assertThat(steps("astar"))
        .extracting(Prediction::solution)
        .containsExactly(
            Prediction.Answer.of(new NodeName("B"), 2, 4),
            Prediction.Answer.of(new NodeName("G"), 5, 5));
    assertThat(
            steps("dijkstra").get(0).parts(Prediction.Answer.of(new NodeName("A"), 1, Double.NaN)))
        .isEqualTo(Map.of("node", true, "g", true));
    assertThat(steps("bfs").get(0).prompt()).isEqualTo("Which node is expanded next?");
  }
}
