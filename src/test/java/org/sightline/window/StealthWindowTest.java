package org.sightline.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.sightline.course.lesson.Bundled;
import org.sightline.simulation.Position;
import org.sightline.simulation.WinCondition;
import org.sightline.simulation.behaviour.Event;
import org.sightline.simulation.behaviour.EventType;

class StealthWindowTest extends WindowFixture {
  private Optional<EventType> ending() {
    return WinCondition.ending(moment().frameRecord().after()).map(Event::type);
  }

  @Test
  void theLevelIsLostWithTheKeysAndRewoundToTheAlert() {
    load(Bundled.lesson("stealth"));
    press(KeyCode.D);
    eventually(() -> assertThat(ending()).contains(EventType.CAUGHT));
    release(KeyCode.D).clickOn("#tab-guard").push(KeyCode.SHIFT, KeyCode.N);
    eventually(() -> assertThat(moment().narration()).endsWith("noticed."));
    assertThat(onFx(() -> lookup("#guard-status").queryLabeled().getText()))
        .startsWith("g2 has been chasing");
  }

  @Test
  void aClickOnALineSetsABreakpoint() {
    load(Bundled.lesson("three-tests"));
    clickOn("#more")
        .clickOn("#breakpoints")
        .clickOn("Clear all")
        .clickOn("is there a sight line? then alert all")
        .type(KeyCode.N, 2);
    eventually(() -> assertThat(moment().position()).isEqualTo(new Position(2, 2)));
  }
}
