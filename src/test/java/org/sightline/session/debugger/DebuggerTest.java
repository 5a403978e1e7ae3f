package org.sightline.session.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.course.lesson.Bundled;
import org.sightline.scene.Mark;
import org.sightline.session.SessionFixture;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Position;
import org.sightline.simulation.StepSize;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Pathfind;

class DebuggerTest extends SessionFixture {
  @Test
  void anEventLeadsToItsStepAndAnotherTankIsShownAtTheSameOne() {
    load(CORRIDOR.with(Tank.of("t2", Maps.centre(1, 2), Pathfind.DEFAULTS)));
    assertThat(debugger.overview().get()).matches(run -> run.ended() && run.lanes().size() == 2);
    debugger.go(debugger.overview().get().lanes().get(0).events().get(0));
    assertThat(narration()).startsWith("The path has");
    debugger.watch("t2");
    assertThat(moment().watched()).isEqualTo(1);
    assertThat(narration()).startsWith("The path has");
  }

  @Test
  void anEditKeepsThePlaceAndReshapesTheSearch() {
    load(CORRIDOR);
    stepInto(5);
    assertThat(narration()).startsWith("Open (2, 2) from (1, 2)");
    pick("Wall");
    sweep(cell(2, 2));
    assertThat(narration()).startsWith("Skip (2, 2), east of (1, 2): it is a wall.");
    assertThat(moment().position()).isEqualTo(new Position(1, 4));
  }

  @Test
  void stepsAskedForDuringAJobAreAllTaken() {
    load(CORRIDOR);
    for (int i = 0; i < 3; i++) {
      debugger.step(StepSize.INTO, true);
    }
    assertThat(frontEnd.jobsWaiting()).isOne();
    frontEnd.runOneJob();
    assertThat(debugger.moment().position()).isEqualTo(new Position(1, 0));
    assertThat(debugger.isCaughtUp()).isFalse();
    assertThat(moment().position()).isEqualTo(new Position(1, 2));
    assertThat(debugger.isCaughtUp()).isTrue();
  }

  @Test
  void anOutdatedJobMayFinishOnlyIfItIsQuick() {
    load(CORRIDOR);
    document.edit("first", CORRIDOR.withSeed(11));
    document.edit("second", CORRIDOR.withSeed(12));
    frontEnd.tick(0.1);
    frontEnd.runOneJob();
    assertThat(debugger.moment().scenario().seed()).isEqualTo(11);

    document.edit("third", CORRIDOR.withSeed(13));
    frontEnd.tick(0.3);
    frontEnd.runOneJob();
    assertThat(debugger.moment().scenario().seed()).isEqualTo(13);
  }

  @Test
  void aJobForTheLastScenarioNeverMovesThePlaceInTheNext() {
    load(CORRIDOR);
    debugger.go(Position.endOf(20));
    load(CORRIDOR.withSeed(5));
    assertThat(moment().isAt(Position.START)).isTrue();
  }

  @Test
  void cancellingGoesBackToTheStartAndTheNextStepCarriesOn() {
    load(CORRIDOR);
    stepInto(4);
    debugger.go(Position.endOf(20));
    frontEnd.cancelButtons().get(0).run();
    assertThat(frontEnd.jobsWaiting()).isZero();
    assertThat(frontEnd.cancelButtons()).isEmpty();
    assertThat(notice()).startsWith("Stopped.");
    assertThat(narration()).startsWith("This is the start");
    stepInto(1);
    assertThat(notice()).isEmpty();
    assertThat(narration()).startsWith("There is no path yet");
  }

  @Test
  void cancellingWhilePlayingPausesTheRun() {
    load(CORRIDOR);
    playback.toggle(true);
    frontEnd.tick(1);
    frontEnd.cancelButtons().get(0).run();
    frontEnd.tick(1);
    assertThat(playback.isPaused()).isTrue();
    assertThat(frontEnd.jobsWaiting()).isZero();
  }

  @Test
  void aFailedJobIsNotLostAndLeavesTheDebuggerUsable() {
    load(CORRIDOR);
    RuntimeException bug = new ArithmeticException();
    debugger.<LanePosition>find(
        (run, from) -> {
          throw bug;
        },
        place -> place,
        found -> {});
    assertThatThrownBy(frontEnd::runJobs).cause().isSameAs(bug);
    stepInto(1);
    assertThat(narration()).startsWith("There is no path yet");
  }

  @Test
  void aClosedSessionStartsNoWork() {
    session.close();
    document.load(CORRIDOR);
    assertThat(frontEnd.jobsWaiting()).isZero();
  }

  @Test
  void playingEndsWithTheTankArrivedAndPlaysBackToTheStart() {
    load(CORRIDOR);
    playback.changeSpeed(99);
    assertThat(playback.speedText().get()).isEqualTo("64×");
    playback.toggle(true);
    waitUntil(playback::isPaused);
    assertThat(narration()).startsWith("Arrived");
    playback.toggle(false);
    waitUntil(playback::isPaused);
    assertThat(narration()).startsWith("This is the start");
  }

  @Test
  void aQuarterOfASecondPlaysFifteenFramesAndAStallNoMore() {
    load(CORRIDOR);
    debugger.go(Position.endOf(1));
    settle();
    playback.toggle(true);
    frontEnd.tick(0.25);
    assertThat(moment().frame()).isEqualTo(16);
    frontEnd.tick(5);
    assertThat(moment().frame()).isEqualTo(31);
    load(FIELD);
    assertThat(playback.isPaused()).isTrue();
  }

  @Test
  void theWorkedExampleShowsBothLengths() {
    load(Bundled.lesson("four-phases"));
    stepInto(3);
    debugger.step(StepSize.OUT, true);
    debugger.step(StepSize.INTO, false);
    assertThat(narration())
        .startsWith("Go counter-clockwise: 351.88 px is shorter than 442.39 px.");
    assertThat(
            settle().stream()
                .filter(Mark.Caption.class::isInstance)
                .map(mark -> ((Mark.Caption) mark).text()))
        .contains(
            "351.88 px ✓",
            "442.39 px",
            "A (corner 0)",
            "B (corner 1)",
            "C (corner 2)",
            "D (corner 3)");
  }
}
