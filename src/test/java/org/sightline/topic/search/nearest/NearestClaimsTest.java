package org.sightline.topic.search.nearest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.course.lesson.Bundled.lesson;

import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.api.Cell;
import org.sightline.course.lesson.Claims;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.world.Scenario;

class NearestClaimsTest {
  private static final String STEM = "nearest-place";

  private static Cell endOf(Scenario scenario) {
    return scenario.cellAt(Claims.play(scenario).last().tanks().get(0).body().at());
  }

  /** Of the 112 cells, 24 are walls, one is the gate and 17 are inside the yard. */
  @Test
  void theTankGoesRoundTheBack() {
    assertThat(Claims.said(STEM, 1)).contains("expanded 70 cells and found no route");
    assertThat(Claims.said(STEM, 3)).startsWith("(4, 4) is 6 cells from the goal");
    assertThat(Claims.said(STEM, 4)).startsWith("The way to (12, 4)");
    assertThat(Claims.said(STEM, 5)).contains("as near as it can get");
    assertThat(endOf(lesson(STEM))).isEqualTo(new Cell(12, 4));
  }

  @Test
  void whatItAsksTheReaderToTryHappens() {
    Scenario open = Maps.set(lesson(STEM), "gate", "open", true);
    assertThat(Claims.play(open).events("t1", EventType.ARRIVED)).hasSize(1);
    assertThat(endOf(Maps.set(lesson(STEM), "p1", "at", Maps.centre(8, 5))))
        .isEqualTo(new Cell(8, 7));
    assertThat(endOf(Maps.set(lesson(STEM), "p1", "at", Maps.centre(6, 4))))
        .isEqualTo(new Cell(4, 4));
  }
}
