package org.sightline.files;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.format.BadInput;

class PacmanLayoutTest {
  @Test
  void ghostsChasePacmanAndFoodIsLeftOut() throws BadInput {
    Imported imported = PacmanLayout.read(new TextFile("a.lay", "%%%%%\r\n%P.G%  \r\n\r\n%o\r\n"));
    assertThat(imported.scenario().tiles()).hasToString("#####\n#...#\n#....");
    assertThat(imported.scenario().players())
        .extracting(Player::at)
        .containsExactly(Maps.centre(1, 1));
    assertThat(imported.scenario().tanks()).extracting(Tank::at).containsExactly(Maps.centre(3, 1));
    assertThat(imported.remarks())
        .containsExactly(
            "Line 4 is short, so ground fills it out.", "Left out food and capsules: 2.");
  }

  @Test
  void inAMazePacmanGoesForTheFood() throws BadInput {
    Scenario maze = Texts.read("a.lay", "%%%%%\n%P%.%\n%   %\n%%%%%");
    assertThat(Played.of(maze, 1).first("pacman", EventType.PLANNED).details())
        .containsEntry("cost", 4.0);
  }

  @Test
  void aWrongSymbolOrAShortRowIsPlaced() {
    assertThat(Texts.refusal("a.lay", "%%%\n%x%"))
        .startsWith("a.lay, line 2, column 2: row 2 has \"x\"");
    assertThat(Texts.refusal("a.lay", "%%%%\n% %")).endsWith("row 2 has 3 tiles, but row 1 has 4");
  }
}
