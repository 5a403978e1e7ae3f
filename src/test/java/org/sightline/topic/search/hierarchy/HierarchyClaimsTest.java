package org.sightline.topic.search.hierarchy;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.course.lesson.Bundled.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.algorithm.search.hierarchy.Hierarchy;
import org.sightline.algorithm.search.hierarchy.RecordedHpa;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.api.Cell;
import org.sightline.course.lesson.Claims;
import org.sightline.scene.Layer;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.scene.picture.Pass;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Position;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.topic.Topics;
import org.sightline.trace.FrameTrace;
import org.sightline.world.LayerId;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Pathfind;

/** What the lessons on HPA* say is so, and so is what they say to try. */
class HierarchyClaimsTest {
  private static final Position FIRST_PLAN = Position.endOf(1);

  private static RecordedHpa search(Debuggee run, Position position) {
    return (RecordedHpa) requireNonNull(run.at(position, null).search()).search();
  }

  private static Prediction asked(String stem, int bookmark) {
    return Topics.ALL
        .predictions()
        .after(Topics.ALL.debug(lesson(stem)), Claims.moment(stem, bookmark))
        .orElseThrow();
  }

  /** Returns the top left cells of the clusters that an edit of a lesson rebuilds. */
  private static List<Cell> rebuiltBy(String stem, UnaryOperator<Scenario> edit) {
    Debuggee run = Topics.ALL.debug(lesson(stem));
    Hierarchy before = search(run, FIRST_PLAN).clusters().hierarchy();
    RecordedHpa.Clusters after =
        search(run.after(edit.apply(lesson(stem)), StudentProgram.NONE), FIRST_PLAN).clusters();
    assertThat(after.hierarchy().clusters())
        .filteredOn(cluster -> !after.rebuiltByEdit().contains(cluster))
        .allSatisfy(kept -> assertThat(kept).isSameAs(before.clusterAt(kept.area().first())));
    return after.rebuiltByEdit().stream().map(cluster -> cluster.area().first()).toList();
  }

  private static List<String> sentences(Debuggee run, int frame) {
    FrameTrace trace = run.frameRecord(frame, null).trace();
    return IntStream.range(0, trace.size()).mapToObj(step -> trace.step(step).narration()).toList();
  }

  @Test
  void theStagesComeInTurn() {
    assertThat(Claims.said("hpa", 1)).endsWith("18 entrances in all.");
    assertThat(Claims.said("hpa", 2)).contains("expands 505 cells");
    assertThat(Claims.said("hpa", 3)).startsWith("Join (16, 9) to the entrance");
    assertThat(asked("hpa", 4).solution().place()).isEqualTo(new Cell(1, 5));
    assertThat(Claims.said("hpa", 5)).startsWith("Refine the edge from (1, 6) to (5, 10)");
    // One diagonal and eleven straight moves, in place of three and nine.
    assertThat(Claims.said("hpa", 6)).endsWith("costs 12.41 where the path cost 13.24.");
    assertThat(Claims.said("hpa", 7)).startsWith("The path is complete");
  }

  @Test
  void hpaExpandsFewerCellsThanAStarButBuildingExpandsMore() {
    RecordedHpa hpa = search(Topics.ALL.debug(lesson("hpa")), FIRST_PLAN);
    GridQuery query = hpa.query();
    SearchResult plain =
        new Searcher().search(query.grid(), query.start(), query.goal(), Pathfind.DEFAULTS);
    assertThat(hpa.clusters().hierarchy().clusters()).hasSize(6);
    assertThat(hpa.result().expanded()).isEqualTo(10);
    assertThat(plain.expanded()).isBetween(30, 505);
    assertThat(hpa.result().cost()).isGreaterThanOrEqualTo(plain.cost() - 1e-9);
    Claims.play(lesson("hpa")).checkMotion().first("t1", EventType.ARRIVED);
  }

  @Test
  void movingThePlayerRebuildsNothing() {
    assertThat(rebuiltBy("hpa", map -> Maps.set(map, "p1", "at", Maps.centre(10, 2)))).isEmpty();
  }

  @Test
  void theGateRebuildsTheTwoClustersThatItJoins() {
    Prediction howMany = asked("hpa-door", 2);
    assertThat(howMany.options().get(howMany.solution().option()).label()).isEqualTo("2 clusters");
    assertThat(howMany.judge(Prediction.Answer.of(0)).right()).isFalse();
    assertThat(Claims.said("hpa-door", 3))
        .isEqualTo(
            "Keep the other 4 clusters. Rebuilding expanded 83 cells, where a whole build expands"
                + " 364.");
    assertThat(search(Topics.ALL.debug(lesson("hpa-door")), Position.endOf(40)).result().path())
        .contains(new Cell(11, 9))
        .doesNotContain(new Cell(11, 2));
    assertThat(Claims.play(lesson("hpa-door")).checkMotion().first("t1", EventType.ARRIVED).frame())
        .isEqualTo(Claims.moment("hpa-door", 5).frame());
  }

  @Test
  void aWallInARoomRebuildsOneClusterAndAWallInADoorwayTwo() {
    assertThat(rebuiltBy("hpa-door", map -> Maps.withBlock(map, 8, 9, 1, 1)))
        .containsExactly(new Cell(6, 6));
    assertThat(rebuiltBy("hpa-door", map -> Maps.withBlock(map, 2, 5, 1, 1)))
        .containsExactly(new Cell(0, 0), new Cell(0, 6));
  }

  @Test
  void anEditedRunHasTheStepsOfAFreshOne() {
    Scenario edited = Maps.withBlock(lesson("hpa-door"), 8, 2, 1, 2);
    Debuggee run = Topics.ALL.debug(lesson("hpa-door"));
    assertThat(sentences(run, 40)).isNotEmpty();
    Debuggee after = run.after(edited, StudentProgram.NONE);
    Debuggee fresh = Topics.ALL.debug(edited);
    for (int frame : List.of(1, 40)) {
      assertThat(sentences(after, frame)).isEqualTo(sentences(fresh, frame));
      assertThat(after.frameRecord(frame, null).after().tanks())
          .isEqualTo(fresh.frameRecord(frame, null).after().tanks());
    }
  }

  @Test
  void aTankWithASensorRebuildsWhatItSeesAndArrives() {
    Played played = Played.of(Claims.with(lesson("hpa"), "t1", "sensor", 2), 3000).checkMotion();
    int replanned = Claims.frames(played, "t1", EventType.PLANNED).get(1);
    assertThat(played.narration("t1", replanned)).anyMatch(said -> said.startsWith("Rebuild the"));
    played.first("t1", EventType.ARRIVED);
  }

  @Test
  void theOverlayShowsEachStageInTurn() {
    Scenario lesson = lesson("hpa-door");
    Debuggee run = Topics.ALL.debug(lesson);
    List<LayerId> inOrder = new ArrayList<>();
    for (int step = 0; step < run.frameRecord(40, null).trace().size(); step++) {
      Sketch sketch = new Sketch(lesson, new Viewport(lesson.bounds(), 1), Set.of());
      for (Pass pass : Pass.values()) {
        new HierarchyTopic().sketch(pass, sketch, run.at(new Position(40, step), null));
      }
      sketch.legend().stream()
          .map(Layer::id)
          .sorted()
          .filter(id -> !inOrder.contains(id))
          .forEach(inOrder::add);
    }
    assertThat(inOrder)
        .containsSubsequence(
            LayerId.CLUSTERS,
            LayerId.ENTRANCES,
            LayerId.REBUILT,
            LayerId.ABSTRACT_PATH,
            LayerId.PLAN);
  }
}
