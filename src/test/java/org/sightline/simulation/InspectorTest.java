package org.sightline.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.topic.Topics;
import org.sightline.world.behaviour.Pathfind;

class InspectorTest {
  private final Debuggee inspector =
      Topics.ALL.debug(
          Maps.chase(Maps.of("....."), Maps.centre(0, 0), Maps.centre(3, 0), Pathfind.DEFAULTS));
  private Moment now = inspector.at(Position.START, null);

  private String go(StepSize stepSize, boolean forwards) {
    now = inspector.at(Inspector.positionAfter(now, stepSize, forwards), null);
    return now.narration();
  }

  @Test
  void overPassesASearchOrACellOrAFrameByWhereItStands() {
    assertThat(go(StepSize.INTO, true)).startsWith("There is no path yet");
    assertThat(go(StepSize.OVER, true)).startsWith("The path has 4 cells and costs 3");
    assertThat(go(StepSize.OVER, false)).startsWith("There is no path yet");
    assertThat(go(StepSize.INTO, true)).startsWith("Open the start");
    assertThat(go(StepSize.OVER, true)).startsWith("Expand (0, 0)");
    assertThat(go(StepSize.OVER, true)).startsWith("Expand (1, 0)");
    assertThat(go(StepSize.OUT, true)).startsWith("The path has");
    assertThat(go(StepSize.OUT, true)).isEqualTo("Drive 2 px toward (1, 0); 30 px remain.");
    assertThat(go(StepSize.OVER, true)).isEqualTo("Drive 2 px toward (1, 0); 28 px remain.");
    assertThat(now.position()).isEqualTo(Position.endOf(2));
  }

  @Test
  void fromANeighbourOverGoesByCellsAndOutLeavesTheSearch() {
    now = inspector.at(new Position(1, 6), null);
    assertThat(go(StepSize.OVER, false)).startsWith("Expand (0, 0)");
    now = inspector.at(new Position(1, 6), null);
    assertThat(go(StepSize.OVER, true)).startsWith("Expand (1, 0)");
    now = inspector.at(new Position(1, 6), null);
    assertThat(go(StepSize.OUT, false)).startsWith("There is no path yet");
    go(StepSize.OUT, false);
    assertThat(now.position()).isEqualTo(Position.START);
  }

  @Test
  void theRunEndsOneFrameAfterTheTankArrives() {
    // 96 px apart, arrived at 28: 34 frames of 2 px.
    assertThat(inspector.at(new Position(9999, 0), null).position()).isEqualTo(Position.endOf(35));
  }
}
