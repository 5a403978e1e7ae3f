package org.sightline.topic.squad.planning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.course.lesson.Bundled.lesson;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sightline.Maps;
import org.sightline.algorithm.mapf.Instance;
import org.sightline.algorithm.mapf.Instances;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.session.SessionFixture;
import org.sightline.session.block.Block;
import org.sightline.session.view.MapPicture;
import org.sightline.simulation.Position;
import org.sightline.simulation.behaviour.Body;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.squad.Cooperate;
import org.sightline.world.squad.MapfAlgorithm;

class PlanningTest extends SessionFixture {
  private void show(String stem, int bookmark) {
    load(lesson(stem));
    session.tour().go(bookmark - 1);
    settle();
  }

  private static Stream<Mark.Caption> captions(List<Mark> marks) {
    return marks.stream().filter(Mark.Caption.class::isInstance).map(Mark.Caption.class::cast);
  }

  private MapPicture.Pane diagram() {
    return session.picture().draw(CANVAS.width(), CANVAS.height()).get(1);
  }

  private List<String> timesIn(int x, int y) {
    return captions(settle())
        .filter(
            text ->
                text.role() == PlanRoles.TIME
                    && scenario().cellAt(text.at()).equals(new Cell(x, y)))
        .map(Mark.Caption::text)
        .toList();
  }

  private boolean marksAConflict() {
    return settle().stream()
        .anyMatch(mark -> mark instanceof Mark.Area area && area.role() == PlanRoles.CONFLICT);
  }

  @Test
  void aWaitAndAStayAreWrittenInTheirCells() {
    show("reservations", 6);
    assertThat(timesIn(3, 1)).containsExactly("1–2");
    assertThat(timesIn(3, 2)).containsExactly("2", "3");
    assertThat(timesIn(6, 2)).containsExactly("5+");
    assertThat(TimeMarks.inRuns(new TreeSet<>(List.of(2, 3, 4, 7)))).isEqualTo("2–4,7");
  }

  @Test
  void aConflictIsMarkedOnlyOnceItsQuestionIsAnswered() {
    show("conflict-based-search", 1);
    assertThat(marksAConflict()).isFalse();
    session.quiz().choose(new Cell(4, 1));
    assertThat(marksAConflict()).isTrue();
  }

  @Test
  void aClickOnAConstraintNodeGoesToItsOwnSearch() {
    show("conflict-based-search", 8);
    MapPicture.Pane pane = diagram();
    Point node =
        captions(pane.sketch().marks())
            .filter(text -> text.text().equals("node 3, cost 11"))
            .findFirst()
            .orElseThrow()
            .at();
    sweep(pane.viewport().toScreen(node).plus(pane.box().left(), pane.box().top()));
    assertThat(narration()).startsWith("Suppose that B may not be in (4, 1) at t = 4.");
    assertThat(captions(diagram().sketch().marks()))
        .extracting(Mark.Caption::text)
        .contains("B not (4, 1) t=4", "planning again")
        .doesNotContain("node 3, cost 11");
    stepInto(1);
    assertThat(narration()).startsWith("Open (4, 0) at t = 0");
  }

  @Test
  void thePlanTabHasTheNodesConstraintsAndCosts() {
    show("conflict-based-search", 8);
    assertThat(panel("plan").textsAboutPlaces())
        .containsExactly("A may not be in (4, 1) at t = 5.", "A may not be in (4, 1) at t = 4.");
    assertThat(panel("plan").table())
        .containsExactly(
            List.of("Tank", "Alone", "Arrives", "Waits"),
            List.of("A", "6", "8", "0"),
            List.of("B", "1", "1", "0"));
  }

  @Test
  void underLacamTheTanksStandAsInTheConfigurationUntilThePlanIsMade() {
    show("pushing", 3);
    assertThat(Planning.supposed(moment()).orElseThrow().bodies())
        .extracting(Body::at)
        .containsExactly(Maps.centre(2, 1), Maps.centre(0, 1), Maps.centre(1, 1));
    sweep(cell(1, 1));
    assertThat(selection.item().get()).isEqualTo("C");
    debugger.go(Position.endOf(1));
    assertThat(Planning.supposed(moment())).isEmpty();
  }

  /** Four tanks in a tight room meet rings, bypasses, failures and falling back. */
  @ParameterizedTest
  @EnumSource(MapfAlgorithm.class)
  void everyStepCanBeDrawnAndDescribed(MapfAlgorithm algorithm) {
    Set<String> rowsRun = new HashSet<>();
    for (int seed = 0; seed < 12; seed++) {
      Scenario room = Maps.of("...", "...", ".#.");
      for (Instance.Agent agent : Instances.scattered(new Random(seed), room, 4, false).agents()) {
        room =
            room.with(
                Tank.of(
                    agent.name(),
                    room.centreOf(agent.start()),
                    Cooperate.DEFAULTS
                        .withAlgorithm(algorithm)
                        .withGoal(room.centreOf(agent.goal()))));
      }
      load(room);
      debugger.go(new Position(1, 0));
      for (int step = 0; step < 1500 && !moment().isFrameEnd(); step += 1 + step / 200) {
        debugger.go(new Position(1, step));
        rowsRun.add(moment().step().orElseThrow().line().code());
        assertThat(captions(diagram().sketch().marks())).isNotEmpty();
        assertThat(panel("plan").blocks(Block.Text.class)).isNotEmpty();
      }
    }
    assertThat(rowsRun)
        .contains(
            switch (algorithm) {
              case COOPERATIVE -> "if there is no path: fail";
              case CBS -> "if only conflicts fall: adopt the path";
              case LACAM -> "stay, and fail";
            });
  }
}
