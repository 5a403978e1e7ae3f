package org.sightline.topic.graph.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sightline.Graphs;
import org.sightline.Maps;
import org.sightline.course.lesson.Bundled;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.scene.Mark;
import org.sightline.scene.Roles;
import org.sightline.session.SessionFixture;
import org.sightline.session.course.Quiz;
import org.sightline.session.view.MapInput;
import org.sightline.session.view.MapPicture;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.world.Question;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphEdge;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.graph.NodeName;
import org.sightline.world.heuristic.Formula;

class GraphSessionTest extends SessionFixture {
  private Point node(String id) {
    return at(scenario().graph().node(id).orElseThrow().position());
  }

  private Optional<String> type(String... texts) {
    Optional<String> refusal = session.inPlace().entry().get().accept().apply(List.of(texts));
    settle();
    return refusal;
  }

  private void join(String from, String to, String cost) {
    sweep(node(from), node(to));
    type(cost);
  }

  @Test
  void aGraphIsDrawnFromNothingSearchedAtOnceAndUndone() {
    load(Scenario.of(DrawnGraph.DEFAULTS));
    assertThat(session.tools().shown().get())
        .map(tool -> tool.face().name())
        .containsExactly("Move", "Node", "Edge", "Start", "Goal", "Delete");
    pick("Node");
    Stream.of(at(100, 160), at(300, 60), at(500, 160)).forEach(spot -> sweep(spot));
    sweep(node("B"));
    assertThat(type("A", "0")).contains("the id \"A\" is used by two nodes");
    assertThat(type("G", "-1")).contains("h cannot be negative");
    type("G", "0");
    pick("Edge");
    join("S", "A", "1,5");
    join("A", "G", "2");
    join("S", "G", "4");
    pick("Goal");
    sweep(node("G"));
    debugger.go(Position.endOf(1));
    assertThat(narration()).endsWith("3 nodes at a cost of 3.50.");

    pick("Move");
    doubleClick(node("A"));
    type("A", "9");
    assertThat(narration()).endsWith("2 nodes at a cost of 4.");
    assertThat(panel("heuristic").textsAboutPlaces())
        .containsExactly(
            "h(A) = 9 > 2, its true cost",
            "h(A) > cost(A, G) + h(G): 9 > 2 + 0",
            "h(A) > cost(A, S) + h(S): 9 > 1.50 + 0");
    assertThat(undoName()).isEqualTo("change h");
    actions.undo();
    sweep(new Segment(node("S"), node("G")).at(0.5));
    type("1");
    assertThat(narration()).endsWith("2 nodes at a cost of 1.");
  }

  @Test
  void aDragIsOneStepAndDeletingANodeTakesItsEdges() {
    load(Scenario.of(Graphs.TRAP));
    Point before = node("S");
    sweep(node("A"), node("A").plus(20, 0), node("A").plus(40, 30));
    assertThat(node("S")).isEqualTo(before);
    assertThat(undoName()).isEqualTo("move node");
    actions.undo();
    assertThat(scenario().graph()).isEqualTo(Graphs.TRAP);
    settle();
    sweep(node("C"));
    actions.delete();
    assertThat(scenario().graph().edges()).map(GraphEdge::to).containsExactly("A", "B");
    debugger.go(Position.endOf(1));
    assertThat(narration()).endsWith("there is no route.");
  }

  @Test
  void theTreeAndTheMapPointAtEachOther() {
    load(Scenario.of(Graphs.TRAP).withSearchTree(true));
    debugger.go(Position.endOf(1));
    settle();
    session.input().move(new MapInput.Mouse(node("C"), false, 0));
    MapPicture.Pane tree = session.picture().draw(CANVAS.width(), CANVAS.height()).get(1);
    Point branch =
        tree.sketch().marks().stream()
            .filter(mark -> mark instanceof Mark.Area area && area.role() == Roles.HOVER)
            .map(mark -> ((Mark.Area) mark).corners())
            .map(corners -> Box.between(corners.get(0), corners.get(2)).centre())
            .findFirst()
            .orElseThrow()
            .plus(tree.box().left(), 0);
    session.input().leave();
    session.input().move(new MapInput.Mouse(branch, false, 0));
    assertThat(selection.hovered().get()).isEqualTo(new NodeName("C"));
    sweep(branch);
    assertThat(narration()).startsWith("Expand C");
  }

  @Test
  void aQuestionIsAnsweredByANodesNameOrByAClick() {
    load(Scenario.of(Graphs.TRAP));
    Quiz quiz = session.quiz();
    quiz.ask(Question.DEFAULTS);
    settle();
    assertThat(quiz.prompt().get()).isEqualTo("Which node is expanded next, and what is its f?");
    assertThat(quiz.answerTyped("Z", "2")).isFalse();
    quiz.answerTyped("a", "5");
    assertThat(quiz.verdict().get().reason()).isEqualTo("A has f = 5, but B has 2.");
    settle();
    quiz.ask(Question.DEFAULTS);
    settle();
    sweep(node("C"));
    assertThat(quiz.chosen().get()).isEqualTo(new NodeName("C"));
  }

  @Test
  void searchesOfAGraphAreCompared() {
    load(Bundled.lesson("romania-a-star"));
    session.suggestions().accept("compare-searches");
    settle();
    panel("compare").pick("Add", "greedy");
    settle();
    assertThat(panel("compare").table())
        .map(row -> String.join(" ", row.subList(0, 4)))
        .containsExactly(
            "search cost missed by expanded",
            "search 418.00 - 6",
            "dijkstra 418.00 - 13",
            "greedy 450.00 7.7% 4");
    panel("compare").press("First difference");
    assertThat(notice())
        .isEqualTo(
            "For node number 2, search expands Sibiu, dijkstra expands Zerind, greedy expands"
                + " Sibiu.");
    panel("compare").press("Stop comparing");
    assertThat(scenario()).isEqualTo(Bundled.lesson("romania-a-star"));
  }

  @Test
  void aCounterexampleReplacesAMapUntilItIsUndone() {
    load(CORRIDOR);
    panel("heuristic").press("Find a counterexample");
    assertThat(Topics.ALL.caveat(moment())).contains("not consistent", "more than the cheapest");
    actions.undo();
    assertThat(moment().scenario()).isEqualTo(CORRIDOR);
    assertThat(session.tools().inUse().get().face().name()).isEqualTo("Select");
  }

  @Test
  void onAGridTheTreeBringsTheTableAndAFormulaBringsItsJudgement() {
    load(CORRIDOR);
    assertThat(tabIds()).doesNotContain("table", "heuristic");
    session.command("search-tree").orElseThrow().action().run();
    document.edit(
        "formula",
        Maps.set(
            scenario(),
            "t1",
            "behaviour",
            Pathfind.DEFAULTS.withMoves(4).withHeuristic(new Formula("2 * dx + dy"))));
    stepInto(3);
    assertThat(tabIds()).contains("table", "heuristic");
    assertThat(panel("table").table())
        .map(row -> row.get(1))
        .containsExactly("Expanded", "", "(1, 2)\u00a012");
    assertThat(panel("heuristic").textsAboutPlaces().get(0))
        .isEqualTo("h(0, 0) = 16 > 9, its true cost");
  }

  @Test
  void aLargeGraphIsPixelsFarOutAndShapesCloseUp() {
    List<GraphNode> nodes =
        IntStream.range(0, 2500)
            .mapToObj(
                i -> new GraphNode("" + i, 0, new Point(i % 50, Math.floorDiv(i, 50)).times(100)))
            .toList();
    load(
        Scenario.of(
            new DrawnGraph(
                false,
                "0",
                List.of("2499"),
                nodes,
                IntStream.range(1, 2500)
                    .mapToObj(i -> new GraphEdge("" + i, "" + (i % 50 == 0 ? i - 50 : i - 1), null))
                    .toList())));
    debugger.go(Position.endOf(1));
    assertThat(settle()).hasSizeLessThan(20).hasAtLeastOneElementOfType(Mark.Pixels.class);
    session.input().zoom(12);
    assertThat(settle())
        .doesNotHaveAnyElementsOfTypes(Mark.Pixels.class)
        .hasAtLeastOneElementOfType(Mark.Caption.class);
  }
}
