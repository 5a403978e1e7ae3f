package org.sightline.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sightline.Maps;
import org.sightline.scene.Mark;
import org.sightline.session.view.MapInput;
import org.sightline.world.behaviour.Pathfind;

class ActionsTest extends SessionFixture {
  private final Actions commands = new Actions(session, (way, opened) -> {});

  private void run(Action... wanted) {
    for (Action action : wanted) {
      commands.run(action);
      settle();
    }
  }

  private double cellPixels() {
    return session.view().camera().viewport().scale() * scenario().tileSize();
  }

  @Test
  void noKeyMeansTwoThings() {
    assertThat(Stream.of(Action.values()).flatMap(action -> action.keys().stream()))
        .doesNotHaveDuplicates();
  }

  @Test
  void keysAloneDragAWall() {
    pick("Wall");
    session.input().move(new MapInput.Mouse(cell(1, 1), false, 0));
    run(Action.HOLD, Action.POINTER_RIGHT, Action.POINTER_RIGHT, Action.HOLD);
    assertMap("........", ".###....", "........", "........", "........");
  }

  @Test
  void onlyASmallScreenZoomsInToStepAndOutAgainAfterTheSearch() {
    load(Maps.chase(Maps.empty(60, 40), Maps.centre(1, 2), Maps.centre(57, 32), Pathfind.DEFAULTS));
    double fitted = cellPixels();
    run(Action.NEXT_STEP, Action.NEXT_STEP, Action.NEXT_STEP);
    assertThat(cellPixels()).isEqualTo(fitted);
    session.view().setSmallestType(11);
    run(Action.NEXT_STEP);
    assertThat(cellPixels()).isGreaterThan(36);
    assertThat(settle())
        .filteredOn(Mark.Caption.class::isInstance)
        .isNotEmpty()
        .allSatisfy(
            mark ->
                assertThat(
                        ((Mark.Caption) mark).size() * session.view().camera().viewport().scale())
                    .isGreaterThan(10.99));
    run(Action.GO_TO_END);
    assertThat(cellPixels()).isEqualTo(fitted);
  }
}
