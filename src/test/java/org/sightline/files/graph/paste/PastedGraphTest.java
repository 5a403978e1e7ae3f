package org.sightline.files.graph.paste;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sightline.files.TextFile;
import org.sightline.world.format.BadInput;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphEdge;

class PastedGraphTest {
  private static DrawnGraph read(String text) throws BadInput {
    return PastedGraph.read(new TextFile("Pasted", text)).scenario().graph();
  }

  @Test
  void everyNotationGivesTheSameEdges() throws BadInput {
    for (String text :
        Stream.concat(Pastes.UNDIRECTED.stream(), Pastes.DIRECTED.stream()).toList()) {
      DrawnGraph graph = read(text);
      assertThat(graph.edges())
          .as(text)
          .containsExactly(new GraphEdge("S", "A", 3.0), new GraphEdge("A", "G", 4.0));
      assertThat(graph.nodes()).as(text).hasSize(3);
      assertThat(graph.directed()).as(text).isEqualTo(Pastes.DIRECTED.contains(text));
    }
  }

  @Test
  void aFirstEdgeOfTwoNumbersIsNotTakenForCounts() throws BadInput {
    assertThat(read("1 2\n2 3\n3 1").edges()).hasSize(3);
    assertThat(read("3 2\n1 2\n2 3").edges()).hasSize(2);
  }

  @Test
  void aListOfNeighboursNeedsNoCostsAndANameMayHaveASpace() throws BadInput {
    assertThat(read("'New York': ['Troy', 'El Paso'],").edges())
        .containsExactly(
            new GraphEdge("New York", "Troy", null), new GraphEdge("New York", "El Paso", null));
  }

  @Test
  void typedLinesUnderAHeaderKeepTheirStartAndEstimates() throws BadInput {
    DrawnGraph graph = read("from to cost\nS A 3\nA G 4\nh(A) = 2\nstart: A");
    assertThat(graph.start()).isEqualTo("A");
    assertThat(graph.node("A").orElseThrow().h()).isEqualTo(2);
  }

  @Test
  void aFaultIsReportedOnThePastedLine() {
    assertThatThrownBy(() -> read("g = {\n'S': {'A': 1, 'B': 2},\n'A': {'B': -3}\n}"))
        .hasMessageContaining("line 3")
        .hasMessageContaining("cannot be negative");
    assertThatThrownBy(() -> read("from,to,flow,width\n1,2,5.4,1.9\n2,3,7.8,1.4"))
        .hasMessageContaining("the heading \"cost\"");
    assertThatThrownBy(() -> read("0,2,5\n2,0,7\n5,7,0")).hasMessageContaining("matrix");
  }
}
