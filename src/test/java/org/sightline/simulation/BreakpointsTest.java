package org.sightline.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sightline.algorithm.search.query.Listings;
import org.sightline.api.Cell;
import org.sightline.course.lesson.Bundled;
import org.sightline.topic.Topics;
import org.sightline.topic.follow.OriginalFollower;
import org.sightline.topic.guard.GuardOverlay;
import org.sightline.topic.guard.GuardState;
import org.sightline.trace.Listing;
import org.sightline.world.behaviour.Pathfind;

class BreakpointsTest {
  private Debuggee run;
  private Moment now;

  private void open(String lesson) {
    run = Topics.ALL.debug(Bundled.lesson(lesson));
    now = run.at(Position.START, null);
  }

  private String go(Breakpoints stops, boolean forwards) {
    LanePosition place = stops.next(run, now, forwards).orElseThrow();
    now = run.at(place.position(), place.lane());
    return now.narration();
  }

  @Test
  void aCellStopsAtEachStepAboutItAndThenWhenTheTankEntersIt() {
    open("first-search");
    Breakpoints stops = Breakpoints.NONE.toggled(new Cell(3, 4));
    assertThat(go(stops, true)).startsWith("Open (3, 4) from (2, 3)");
    assertThat(go(stops, true)).startsWith("Leave (3, 4)");
    assertThat(go(stops, false)).startsWith("Open (3, 4)");
    assertThat(stops.next(run, now, false)).isEmpty();
    now = run.at(Position.endOf(1), null);
    go(stops, true);
    assertThat(now.scenario().cellAt(now.tankState(0).body().at())).isEqualTo(new Cell(3, 4));
  }

  @Test
  void aLineStopsInAnyAlgorithm() {
    Listing code = Listings.of(Pathfind.DEFAULTS, false);
    open("first-search");
    assertThat(
            go(Breakpoints.NONE.toggled(new Breakpoints.Row(code, code.rows().size() - 1)), true))
        .startsWith("Go back from (11, 3)");
    open("left-hand-bend");
    Breakpoints found =
        Breakpoints.NONE.toggled(
            new Breakpoints.Row(OriginalFollower.FOUND.listing(), OriginalFollower.FOUND.row()));
    assertThat(List.of(go(found, true), go(found, true)))
        .zipSatisfy(
            List.of("(3, 5)", "(4, 5)"),
            (sentence, tile) -> assertThat(sentence).startsWith("The probe touches " + tile));
  }

  @Test
  void anAlertLeadsBackToTheGuardThatNoticedAndItsReason() {
    open("squad-alert");
    now = run.at(Position.endOf(150), "g2");
    assertThat(go(Breakpoints.USUAL, false)).endsWith("and nothing is in the way: noticed.");
    assertThat(now.watches("g1")).isTrue();
    assertThat(GuardOverlay.guardAt(now, 0).orElseThrow().state()).isEqualTo(GuardState.CHASING);
    assertThat(Breakpoints.USUAL.next(run, now, true)).isEmpty();
  }
}
