package org.sightline.topic.search.landmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.course.lesson.Bundled.lesson;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sightline.Maps;
import org.sightline.algorithm.search.landmarks.Landmarks;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Cell;
import org.sightline.course.lesson.Claims;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.session.SessionFixture;
import org.sightline.session.edit.Anchor;
import org.sightline.session.edit.Resize;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.topic.graph.Counterexamples;
import org.sightline.topic.search.NextExpansion;
import org.sightline.trace.FrameTrace;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.ScenarioWriter;
import org.sightline.world.heuristic.Heuristic;

/** The lesson's claims, and dragging, on a grid and on a graph. */
class LandmarkSessionTest extends SessionFixture {
  private static final String LESSON = "landmarks";

  private static RecordedSearch search(Scenario scenario) {
    return Topics.ALL.debug(scenario).at(Position.endOf(1), null).search().recorded().orElseThrow();
  }

  private int expanded() {
    settle();
    return moment().search().search().result().expanded();
  }

  private Point badge(String name) {
    return at(
        settle().stream()
            .flatMap(
                mark ->
                    mark instanceof Mark.Caption text
                            && text.role() == LandmarkRoles.BADGE_NAME
                            && text.text().equals(name)
                        ? Stream.of(text.at())
                        : Stream.empty())
            .findFirst()
            .orElseThrow());
  }

  @Test
  void theLessonsNumbersAreTrue() {
    RecordedSearch guided = search(lesson(LESSON));
    RecordedSearch plain =
        search(Claims.with(lesson(LESSON), "t1", "heuristic", Heuristic.MANHATTAN));
    assertThat(guided.result().expanded()).isEqualTo(62);
    assertThat(plain.result().expanded()).isEqualTo(93);
    assertThat(guided.result().cost()).isEqualTo(plain.result().cost()).isEqualTo(36);
    assertThat(plain.recordOf(0).orElseThrow().h()).isEqualTo(14);
    assertThat(Claims.moment(LESSON, 1).narration()).contains("true cost from L1");
    assertThat(Claims.moment(LESSON, 2).narration()).startsWith("L2 goes to (9, 9)");
    assertThat(Claims.moment(LESSON, 4).narration())
        .endsWith("h = 32 (L1 to here, 38, minus L1 to the goal, 6).");
    assertThat(Claims.moment(LESSON, 5).narration()).startsWith("Expand (3, 3)");
    assertThat(guided.baseline().heuristic().isConsistent()).isTrue();
    assertThat(guided.baseline().heuristic().percentOfTruth(guided.query().node(new Cell(8, 5))))
        .isEqualTo(100 * 32 / 36);
  }

  @Test
  void itsQuestionComesBeforeTheSearchAndLeavesTheRestToTheNextExpansion() {
    Debuggee run = Topics.ALL.debug(lesson(LESSON));
    Prediction asked =
        Topics.ALL.predictions().after(run, run.at(Position.endOf(0), "t1")).orElseThrow();
    assertThat(asked.options())
        .map(Prediction.Option::label)
        .containsExactly(
            "L1: start 38, goal 6", "L2: start 19, goal 41", "None: the plain distance is 14");
    assertThat(
            IntStream.range(0, 3)
                .mapToObj(option -> asked.judge(Prediction.Answer.of(option)).right()))
        .containsExactly(true, false, false);
    assertThat(Topics.ALL.predictions().after(run, run.at(asked.answered().position(), "t1")))
        .containsInstanceOf(NextExpansion.class);
  }

  @Test
  void draggingALandmarkPastTheGoalLeavesOnlyThePathAndIsSavedAndUndone() throws Exception {
    load(lesson(LESSON).withBookmarks(List.of()));
    debugger.go(Position.endOf(1));
    sweep(badge("L1"), cell(17, 8), cell(19, 9));
    assertThat(expanded()).isEqualTo(37);
    assertThat(undoName()).isEqualTo("move landmark");
    assertThat(ScenarioWriter.text(scenario()).replaceAll("\\s", ""))
        .contains("\"landmarksAt\":[[624,304],[304,304]]");
    actions.undo();
    assertThat(expanded()).isEqualTo(62);
  }

  @Test
  void aLandmarkOfAGraphIsDraggedFromNodeToNode() {
    Scenario romania = lesson("romania-a-star").withBookmarks(List.of());
    load(
        romania.with(
            romania.searches().get(0).withHeuristic(Heuristic.LANDMARKS).withLandmarks(1)));
    debugger.go(Position.endOf(1));
    Point goal = romania.graph().node("Bucharest").orElseThrow().position();
    sweep(badge("L1"), at(goal.plus(9, 9)), at(goal.plus(3, 3)));
    // Russell and Norvig's route has five towns, and a landmark on the goal makes h exact.
    assertThat(expanded()).isEqualTo(5);
    assertThat(moment().search().recorded().orElseThrow().recordOf(0).orElseThrow().h())
        .isEqualTo(418);
    assertThat(scenario().searches().get(0).landmarksAt()).containsExactly(goal);
    assertThat(scenario().graph()).isEqualTo(romania.graph());
  }

  @Test
  void aWallThatIsTakenAwayLeavesNoStaleTable() {
    load(lesson(LESSON).withBookmarks(List.of()));
    debugger.go(Position.endOf(1));
    assertThat(expanded()).isEqualTo(62);
    session.edits().apply("open", scenario().withTiles(Tiles.filled(20, 10, Tiles.GROUND)));
    assertThat(expanded()).isEqualTo(15);
    assertThat(moment().search().recorded().orElseThrow().recordOf(0).orElseThrow().h())
        .isEqualTo(14);
  }

  @Test
  void eachStateOfTheDoorsHasItsOwnLandmarks() {
    Scenario doors = lesson("doors");
    String tank = doors.tanks().get(0).id();
    Debuggee run = Topics.ALL.debug(Claims.with(doors, tank, "heuristic", Heuristic.LANDMARKS));
    List<FrameTrace> plans =
        IntStream.range(1, 400)
            .mapToObj(frame -> run.frameRecord(frame, tank).trace())
            .filter(trace -> !trace.included(RecordedSearch.class).isEmpty())
            .toList();
    assertThat(plans).hasSizeGreaterThan(1);
    for (FrameTrace plan : plans) {
      assertThat(plan.included(Landmarks.class)).hasSize(1);
      for (RecordedSearch search : plan.included(RecordedSearch.class).values()) {
        assertThat(search.baseline().heuristic().isConsistent()).isTrue();
      }
    }
  }

  @Test
  void aLandmarkMovesWithItsNode() {
    Scenario romania = lesson("romania-a-star").withBookmarks(List.of());
    Point town = romania.graph().node("Giurgiu").orElseThrow().position();
    load(
        romania.with(
            romania
                .searches()
                .get(0)
                .withHeuristic(Heuristic.LANDMARKS)
                .withLandmarksAt(List.of(town))));
    sweep(at(town), at(town.plus(60, 0)), at(town.plus(120, 0)));
    assertThat(scenario().searches().get(0).landmarksAt())
        .containsExactly(scenario().graph().node("Giurgiu").orElseThrow().position())
        .doesNotContain(town);
  }

  @ParameterizedTest
  @EnumSource(
      value = Algorithm.class,
      names = {"ASTAR", "GREEDY", "BIDIRECTIONAL", "JPS", "THETA", "IDASTAR", "HPA"})
  void everySearchThatTakesAHeuristicShowsItsLandmarks(Algorithm algorithm) {
    load(Claims.with(lesson(LESSON).withBookmarks(List.of()), "t1", "algorithm", algorithm));
    for (int step : new int[] {5, 6, 7, 8, 30, Position.LAST}) {
      debugger.go(new Position(1, step));
      assertThat(badge("L2")).isNotEqualTo(badge("L1"));
    }
  }

  @Test
  void aStarWithLandmarksHasNoCounterexample() {
    assertThat(
            Counterexamples.find(Pathfind.DEFAULTS.withHeuristic(Heuristic.LANDMARKS), false)
                .toString())
        .contains("landmarks give a consistent h on any graph");
  }

  @Test
  void aLandmarkMovesWithTheGroundWhenTheMapGrows() {
    Scenario placed = Claims.with(lesson(LESSON), "t1", "landmarksAt", List.of(Maps.centre(19, 9)));
    Scenario grown = new Resize(placed, 22, 11, Anchor.BOTTOM_RIGHT).after();
    assertThat(((Pathfind) grown.tanks().get(0).behaviour()).landmarksAt())
        .containsExactly(Maps.centre(21, 10));
  }
}
