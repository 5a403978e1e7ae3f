package org.sightline.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.sightline.geometry.Point;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Pathfind;

class ScoreboardTest {
  @Test
  void aWorldInWhichTheTanksDoNotRunHasNoRows() {
    Scenario scenario =
        Scenario.of(Tiles.filled(4, 4, Tiles.GROUND))
            .with(Tank.of("t", new Point(16, 16), Pathfind.DEFAULTS));
    assertThat(new Scoreboard(scenario).rows(World.withoutTanks(scenario))).isEmpty();
  }
}
