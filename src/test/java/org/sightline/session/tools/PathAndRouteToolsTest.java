package org.sightline.session.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sightline.Maps.centre;

import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.api.Cell;
import org.sightline.session.SessionFixture;
import org.sightline.session.block.Control;
import org.sightline.session.panes.Suggestions;
import org.sightline.simulation.Position;
import org.sightline.world.Leg;
import org.sightline.world.Player;
import org.sightline.world.behaviour.FollowPath;
import org.sightline.world.behaviour.Rules;

class PathAndRouteToolsTest extends SessionFixture {
  @Test
  void paintsAPathAndRunsATankAndItsTwinOnIt() {
    load(Maps.empty(9, 6));
    pick("Path");
    assertThat(session.tools().inUse().get().options()).isEmpty();
    sweep(cell(1, 1), cell(4, 1));
    sweep(cell(4, 1), cell(4, 2), cell(1, 2), cell(1, 1));
    assertThat(scenario().paths())
        .singleElement()
        .matches(painted -> painted.loop() && painted.tiles().size() == 8);
    assertThat(option(Control.Check.class, "path-loop").on()).isTrue();
    sweepRight(cell(2, 2));
    option(Control.Button.class, "path-reverse").press().run();
    assertThat(scenario().paths().get(0).tiles())
        .startsWith(new Cell(1, 2), new Cell(3, 2), new Cell(4, 2), new Cell(4, 1));

    choose("path-give", "A new tank");
    debugger.go(Position.endOf(32));
    assertThat(narration()).startsWith("Drive the last 2 px, to (3, 2).");
    assertThat(session.suggestions().offered().get())
        .contains(new Suggestions.Offered("add-twin", "Add a twin with the original rules", true));
    session.suggestions().accept("add-twin");
    assertThat(scenario().tanks())
        .extracting(tank -> ((FollowPath) tank.behaviour()).rules())
        .containsExactly(Rules.REPAIRED, Rules.ORIGINAL);
    settle();
    assertThat(session.suggestions().offered().get())
        .map(Suggestions.Offered::id)
        .doesNotContain("add-twin");
  }

  @Test
  void aRouteIsDrawnAndEditedWithTheMouse() {
    load(Maps.empty(9, 6).with(Player.of("p1", centre(1, 1))));
    pick("Route");

    sweep(cell(5, 1));
    waitField().take().accept("15");
    assertThat(Integer.parseInt(waitField().text())).isEqualTo(15);
    sweep(cell(5, 4));
    assertThat(Integer.parseInt(waitField().text())).isZero();
    sweep(cell(3, 1), cell(3, 3));
    sweep(cell(5, 1), cell(7, 1));
    sweepRight(cell(5, 4));
    assertThat(scenario().players().get(0).route())
        .containsExactly(new Leg.Walk(centre(3, 3)), new Leg.Walk(centre(7, 1)), new Leg.Wait(15));
  }

  private Control.Field waitField() {
    return option(Control.Field.class, "route-wait");
  }
}
