package org.sightline.session.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.session.SessionFixture;

class MapInputTest extends SessionFixture {
  @Test
  void aDragOnEmptyGroundPansAndPicksNothing() {
    Point before = cell(2, 2);
    sweep(before, before.plus(30, -20));
    assertThat(cell(2, 2).distanceTo(before.plus(30, -20))).isLessThan(1e-6);
    assertThat(selection.place().get()).isNull();
  }

  @Test
  void aClickMaySlipALittle() {
    Point before = cell(2, 2);
    sweep(before, before.plus(2, 2));
    assertThat(cell(2, 2)).isEqualTo(before);
    assertThat(selection.place().get()).isEqualTo(new Cell(2, 2));
  }

  @Test
  void aPressThatMayOnlyPanSelectsATankButNeverMovesIt() {
    load(CORRIDOR);
    Point tank = cell(1, 2);
    session.input().pressToPanOrClick(new MapInput.Mouse(tank, false, 1, true));
    dragTo(tank.plus(0, 100));
    release();
    assertThat(scenario()).isEqualTo(CORRIDOR);
    assertThat(cell(1, 2).y()).isCloseTo(tank.y() + 100, within(1e-6));
    assertThat(selection.item().get()).isNull();
    session.input().pressToPanOrClick(new MapInput.Mouse(cell(1, 2), false, 1, true));
    release();
    assertThat(selection.item().get()).isEqualTo("t1");
  }

  @Test
  void theMiddleButtonPansWhateverTheTool() {
    pick("Wall");
    Point before = cell(2, 2);
    hold(MapInput.Button.MIDDLE, before, before.plus(40, 0));
    release();
    assertThat(scenario()).isEqualTo(FIELD);
    assertThat(cell(2, 2).x()).isCloseTo(before.x() + 40, within(1e-6));
  }

  @Test
  void aSecondButtonDoesNotBreakIntoADrag() {
    pick("Wall");
    hold(MapInput.Button.PRIMARY, cell(1, 1));
    session.input().press(MapInput.Button.SECONDARY, new MapInput.Mouse(cell(1, 1), false, 1));
    session.input().release(MapInput.Button.SECONDARY, new MapInput.Mouse(cell(1, 1), false, 1));
    dragTo(cell(3, 1));
    release();
    assertThat(scenario().tiles().row(1)).isEqualTo(".###....");
  }
}
