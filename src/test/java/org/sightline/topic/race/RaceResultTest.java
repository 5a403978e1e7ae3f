package org.sightline.topic.race;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sightline.simulation.Scoreboard;
import org.sightline.simulation.behaviour.Effort;
import org.sightline.simulation.behaviour.Status;
import org.sightline.world.behaviour.Pathfind;

class RaceResultTest {
  private static Scoreboard.Row row(String tank, Status status, int frames) {
    return new Scoreboard.Row(tank, Pathfind.DEFAULTS, status, "", frames, Effort.NONE, null, null);
  }

  @Test
  void itNamesTheFirstToArriveAndItsLead() {
    Scoreboard.Row stuck = row("c", Status.STUCK, 5);
    assertThat(RaceResult.of(List.of(row("a", Status.ACTIVE, 9), stuck))).isEmpty();
    assertThat(RaceResult.of(List.of(stuck, row("b", Status.ARRIVED, 340))))
        .isEqualTo("b arrived first, in frame 340.");
    assertThat(
            RaceResult.of(
                List.of(row("a", Status.ARRIVED, 372), row("b", Status.ARRIVED, 340), stuck)))
        .isEqualTo("b arrived first, 32 frames before a.");
    assertThat(RaceResult.of(List.of(row("a", Status.ARRIVED, 7), row("b", Status.ARRIVED, 7))))
        .isEqualTo("a and b arrived together, in frame 7.");
  }
}
