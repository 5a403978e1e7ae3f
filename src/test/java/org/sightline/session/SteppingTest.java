package org.sightline.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sightline.course.lesson.Bundled;
import org.sightline.session.block.Control;
import org.sightline.simulation.Position;

class SteppingTest extends SessionFixture {
  private final Stepping stepping =
      new Stepping(session, new Actions(session, (way, opened) -> {}));

  private List<String> sizes() {
    return stepping.chooser().choices().stream().map(Control.Choice::label).toList();
  }

  private void size(String name) {
    stepping.chooser().choices().get(sizes().indexOf(name)).pick().run();
  }

  private Position afterForward() {
    stepping.forward().run();
    return moment().position();
  }

  @Test
  void framesGoFromOneFramesEndToTheNextInBothDirections() {
    load(CORRIDOR);
    stepInto(3);
    size("Frame");
    assertThat(afterForward()).isEqualTo(Position.endOf(1));
    assertThat(afterForward()).isEqualTo(Position.endOf(2));
    stepping.back().run();
    assertThat(moment().position()).isEqualTo(Position.endOf(1));
    stepping.scrubTo(40);
    assertThat(moment().position()).isEqualTo(Position.endOf(40));
  }

  @Test
  void aCellNeverBecomesAWholeFrameAndTheScrubberKeepsItsUnit() {
    load(CORRIDOR);
    size("Cell or phase");
    assertThat(afterForward()).isEqualTo(new Position(1, 0));
    while (moment().frame() < 3) {
      afterForward();
      assertThat(sizes().get(stepping.chooser().chosen())).isEqualTo("Cell or phase");
      assertThat(stepping.range().unit()).isEqualTo("step");
    }
    assertThat(moment().index()).isZero();
  }

  @Test
  void atTheStartTheScrubberLeadsIntoTheFirstFrame() {
    load(CORRIDOR);
    assertThat(stepping.range().text()).isEqualTo("start");
    stepping.scrubTo(1);
    assertThat(moment().position()).isEqualTo(new Position(1, 0));
  }

  @Test
  void aLessonOpensWithTheSizeThatItIsAbout() {
    load(Bundled.lesson("gateway"));
    assertThat(stepping.range().unit()).isEqualTo("frame");
    load(Bundled.lesson("first-search"));
    assertThat(stepping.range().unit()).isEqualTo("step");
    load(Bundled.lesson("romania-a-star"));
    assertThat(sizes()).containsExactly("Step", "Node");
  }

  @Test
  void playingIntoTheDriveMakesTheScrubberCoverTheRunUnlessASizeWasChosen() {
    load(CORRIDOR);
    playback.toggle(true);
    waitUntil(() -> debugger.moment().frame() > 5);
    assertThat(stepping.range().unit()).isEqualTo("frame");
    stepping.scrubTo(0);
    settle();
    assertThat(stepping.range().unit()).as("under the pointer").isEqualTo("frame");
    size("Step");
    playback.toggle(true);
    waitUntil(() -> debugger.moment().frame() > 5);
    assertThat(stepping.range().unit()).isEqualTo("step");
  }
}
