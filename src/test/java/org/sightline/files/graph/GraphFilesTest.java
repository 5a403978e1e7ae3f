package org.sightline.files.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.Graphs;
import org.sightline.algorithm.search.query.HeuristicReport;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.course.lesson.Bundled;
import org.sightline.files.ScenarioFiles;
import org.sightline.files.TextFile;
import org.sightline.geometry.Point;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphEdge;
import org.sightline.world.graph.GraphNode;

class GraphFilesTest {
  private static final String GRAPH_ML =
      """
      <graphml><key id="d0" for="edge" attr.name="Weight"><default>9</default></key><key id="d1" for="node" attr.name="h"/>
      <graph edgedefault="undirected"><node id="1"><data key="d1">4</data></node><node id="2"/><node id="3"/>
      <edge source="2" target="1"><data key="d0">2</data></edge>
      <edge source="2" target="3"><data key="d0">3</data></edge><edge source="1" target="3"/></graph></graphml>\
      """;

  @TempDir Path folder;

  private Scenario read(String name, String text) throws IOException, BadInput {
    return ScenarioFiles.read(Files.writeString(folder.resolve(name), text));
  }

  static Stream<Arguments> threeTowns() {
    return Stream.of(
        Arguments.of(
            "a.dot",
            "// not a digraph\n"
                + "graph { 2 -- 1 [label=\"2\"]; 2 -- 3 [weight=3, label=7]; edge [weight=9]; 1 --"
                + " 3 }",
            false),
        Arguments.of(
            "a.GV",
            String.join(
                "\r\n",
                "\ufeff/* x */ DiGraph g {",
                " 1 -> 2 [label=2]",
                "",
                " 2 -> 3 [label=3]",
                " 3 -> 1 [label=back]",
                "}",
                ""),
            true),
        Arguments.of("a.graphml", "\n" + GRAPH_ML, false),
        Arguments.of("a.csv", "from,to,cost\n2,1,2\n2,3,3\n1,3,9\n", false),
        Arguments.of(
            "a.CSV",
            String.join(
                "\r\n",
                "\ufeffsep=;",
                "Weight; Source;\"Target\"",
                "1,5;2;1",
                "",
                "3,5;2;3",
                "9;1;3;",
                ";;",
                ""),
            false),
        Arguments.of("a.gr", "c three towns\np sp 3 3\na 1 2 2\nA\t2 3 3\n\na 1 3 9\n", true));
  }

  @ParameterizedTest
  @MethodSource("threeTowns")
  void otherToolsGraphsOpenAndAreSavedWhole(String name, String text, boolean directed)
      throws Exception {
    Scenario scenario = read(name, text);
    SearchResult result =
        Graphs.search(scenario.graph().withStart("1").withGoals(List.of("3")), Pathfind.DEFAULTS)
            .result();
    assertThat(Graphs.names(result.places())).isEqualTo("1 2 3");
    assertThat(result.cost()).isEqualTo(5);
    assertThat(scenario.graph().directed()).isEqualTo(directed);
    assertThat(read("saved.json", ScenarioWriter.text(scenario))).isEqualTo(scenario);
  }

  static Stream<Arguments> faults() {
    String json = "{\"format\": 1, \"graph\": {\"nodes\": [{\"id\": \"A\"}],\n%s}}";
    return Stream.of(
        Arguments.of("a.dot", "graph {\n a -- b\n c -- [\n}", "line 3", "not sound DOT"),
        Arguments.of("a.dot", "graph {\n a -- b [weight=-2] }", "line 2", "cannot be negative"),
        Arguments.of("a.dot", "graph {}", "a.dot", "no nodes"),
        Arguments.of(
            "a.graphml", GRAPH_ML.replace("target=\"1\"", "target=\"7\""), "line 3", "\"7\""),
        Arguments.of("a.graphml", GRAPH_ML.replace(">3<", ">far<"), "line 4", "\"far\""),
        Arguments.of("a.graphml", "<graphml>\n<graph>", "line 2", "not sound XML"),
        Arguments.of("a.csv", "from,to,cost\n\nA,B,2,5\n", "line 3", "4 values"),
        Arguments.of("a.csv", "from,to,cost\nA,B,1\nA\n", "line 3", "lacks a node"),
        Arguments.of("a.csv", "from,to\nA,\"B\n", "line 2", "quotation mark"),
        Arguments.of("a.gr", "p sp 2 1\na 1 3 1\n", "line 2", "from 1 to 2"),
        Arguments.of("a.gr", "p sp 2 5\na 1 2 1\n", "line 2", "ends after 1 arc"),
        Arguments.of("a.gr", "p sp 500001 0\n", "line 1", "500000"),
        Arguments.of("a.json", json.formatted("\"start\": \"Z\""), "line 2", "\"Z\""),
        Arguments.of(
            "a.json",
            json.formatted("\"edges\": [{\"from\": \"A\", \"to\": \"A\", \"cost\": -1}]"),
            "line 2",
            "cannot be negative"),
        Arguments.of(
            "a.json",
            "{\"format\": 1, \"graph\": {\"nodes\": [{\"id\": \"A\"},\n{\"id\": \"A\"}]}}",
            "line 2",
            "two nodes"),
        Arguments.of(
            "a.json",
            "{\"format\": 1, \"graph\": {},\n\"searches\": [{\"algorithm\": \"jps\"}]}",
            "line 2",
            "needs a grid"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFaultIsGivenItsFileItsPlaceAndItsCause(
      String name, String text, String place, String cause) {
    assertThatThrownBy(() -> read(name, text))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll(name, place, cause);
  }

  @Test
  void dotGivesEachNodesHAndPositionWithYTurnedOver() throws Exception {
    DrawnGraph graph =
        read("a.dot", "graph { S [h=2.5, pos=\"0,0!\"]; G [pos=\"1,1\"]; S -- G }").graph();
    assertThat(graph.node("S").orElseThrow().h()).isEqualTo(2.5);
    assertThat(graph.node("S").orElseThrow().at().bearingTo(graph.node("G").orElseThrow().at()))
        .isCloseTo(315, within(1e-6));
  }

  @Test
  void dimacsCoordinatesMakeTheStraightLineAConsistentHeuristic() throws Exception {
    Files.writeString(
        folder.resolve("a.co"),
        "p aux sp co 3\nv 1 -73530767 41085396\nv 2 -73530538 41086098\nv 3 -73519366 41048796\n");
    Scenario scenario = read("a.gr", "p sp 3 2\na 1 2 803\na 2 3 45000\n");
    HeuristicReport report =
        Graphs.query(scenario.graph(), scenario.searches().get(0).options()).report();
    assertThat(report.isConsistent()).isTrue();
    assertThat(report.h(0)).isBetween(35_000.0, 45_803.0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "S A 2.5\nA G 1\nh(A) = 4",
        "S,A,2.5\r\n\r\nA, G\r\nA h=4",
        "from\tto\tcost\nS\tA\t2,5\nA\tG\t1\nH(A)=4",
        "# mine\nS - A: 2.5\nA -- G 1\nstart: S\nGoal: G\nh(A) 4",
        "S A 2,5\nA G: 1\nh(A): 4"
      })
  void pastedLinesAreReadAsPeopleTypeThem(String text) throws BadInput {
    DrawnGraph graph = EdgeLines.read(new TextFile("pasted", text)).scenario().graph();
    assertThat(graph.nodes())
        .map(node -> node.id() + node.h())
        .containsExactly("S0.0", "A4.0", "G0.0");
    assertThat(graph.directed()).isFalse();
    assertThat(Graphs.search(graph, Pathfind.DEFAULTS).result().cost()).isEqualTo(3.5);
  }

  @Test
  void arrowsMakeItDirectedAndLetNamesHaveSpaces() throws BadInput {
    DrawnGraph graph =
        EdgeLines.read(new TextFile("pasted", "New York -> St Louis 9")).scenario().graph();
    assertThat(graph.directed()).isTrue();
    assertThat(graph.edges()).containsExactly(new GraphEdge("New York", "St Louis", 9.0));
    assertThatThrownBy(() -> EdgeLines.read(new TextFile("pasted", "S A 1\nNew York Boston 3")))
        .hasMessageContainingAll("line 2", "not an edge");
  }

  @Test
  void aLayoutIsTheSameEveryTimeKeepsNodesApartAndRunsFromLeftToRight() {
    DrawnGraph romania = Bundled.lesson("romania-a-star").graph();
    DrawnGraph laid = GraphLayout.tidied(romania);
    assertThat(laid).isEqualTo(GraphLayout.tidied(romania));
    assertThat(laid.node("Bucharest").orElseThrow().at().x())
        .isGreaterThan(laid.node("Arad").orElseThrow().at().x() + 200);
    for (GraphNode node : laid.nodes()) {
      assertThat(laid.nodes())
          .filteredOn(other -> other.at().distanceTo(node.at()) < 80)
          .containsExactly(node);
    }
  }

  @Test
  void nodesThatHavePositionsKeepThem() throws Exception {
    DrawnGraph graph =
        read(
                "a.json",
                "{\"format\": 1, \"graph\": {\"nodes\": [{\"id\": \"A\", \"at\": [120, 40]},"
                    + " {\"id\": \"B\"}]}}")
            .graph();
    assertThat(graph.nodes().get(0).at()).isEqualTo(new Point(120, 40));
    assertThat(graph.nodes().get(1).at().distanceTo(new Point(120, 40))).isBetween(80.0, 400.0);
  }

  @Test
  void aLongChainIsLaidOutWithinTheLimits() throws Exception {
    String arcs =
        IntStream.range(1, 100_000)
            .mapToObj(node -> "a " + node + " " + (node + 1) + " 1\n")
            .collect(Collectors.joining());
    assertThat(
            read("a.gr", "p sp 100000 99999\n" + arcs).graph().nodes().stream()
                .map(GraphNode::at)
                .distinct()
                .count())
        .isEqualTo(100_000);
  }

  @Test
  void aHyphenJoinsTwoNodesUnlessTheLineHasTwoAlready() throws BadInput {
    assertThat(
            EdgeLines.read(new TextFile("pasted", "S-B 1\nB Cluj-Napoca 2"))
                .scenario()
                .graph()
                .edges())
        .containsExactly(new GraphEdge("S", "B", 1.0), new GraphEdge("B", "Cluj-Napoca", 2.0));
  }
}
