package org.sightline.topic.follow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.Maps.centre;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.api.Cell;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.world.PaintedPath;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.FollowPath;
import org.sightline.world.behaviour.Rules;

class StopAtEndTest {
  private static final FollowPath STOPS = FollowPath.of("road").withStopAtEnd(true);

  private static Played play(FollowPath settings, int startColumn, boolean loop) {
    return Played.of(
        Maps.empty(7, 3)
            .with(
                new PaintedPath(
                    "road",
                    List.of(new Cell(1, 1), new Cell(2, 1), new Cell(3, 1), new Cell(4, 1)),
                    loop))
            .with(Tank.of("t", centre(startColumn, 1), settings)),
        600);
  }

  @ParameterizedTest
  @EnumSource(Rules.class)
  void itDrivesToTheFarEndWhicheverEndItStartsOn(Rules rules) {
    for (int start : new int[] {1, 4}) {
      Played played = play(STOPS.withRules(rules), start, false);
      assertThat(played.last().settled()).isTrue();
      assertThat(played.events("t", EventType.ARRIVED)).hasSize(1);
      assertThat(played.last().tanks().get(0).body().at()).isEqualTo(centre(5 - start, 1));
    }
  }

  @Test
  void itGoesOnRoundALoopOrWithoutTheSetting() {
    assertThat(List.of(play(STOPS, 1, true), play(FollowPath.of("road"), 1, false)))
        .allMatch(
            played -> !played.last().settled() && played.events("t", EventType.ARRIVED).isEmpty());
  }
}
