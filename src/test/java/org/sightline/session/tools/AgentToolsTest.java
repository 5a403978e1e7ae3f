package org.sightline.session.tools;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.session.SessionFixture;
import org.sightline.session.edit.Block;
import org.sightline.session.edit.Items;
import org.sightline.session.edit.Painting;
import org.sightline.session.view.Pointer;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Pathfind;

class AgentToolsTest extends SessionFixture {
  private static final Tank TANK = Tank.of("t1", new Point(48, 48), Pathfind.DEFAULTS);

  private Tank tank() {
    return scenario().tanks().get(0);
  }

  @Test
  void agentsArePlacedTurnedAndSelected() {
    pick("Tank");
    sweep(at(40, 55), at(50, 140));
    assertThat(scenario().tanks()).containsExactly(Items.facing(TANK, 90));
    assertThat(selection.item().get()).isEqualTo("t1");

    pick("Player");
    shift = true;
    sweep(at(201, 103));
    shift = false;
    assertThat(scenario().players()).containsExactly(Player.of("p1", new Point(201, 103)));
    actions.undo();
    actions.undo();
    assertThat(scenario()).isEqualTo(FIELD);
  }

  @Test
  void aDoubleClickPlacesOneTank() {
    pick("Tank");
    doubleClick(at(35, 35));

    assertThat(scenario().tanks()).containsExactly(TANK);
  }

  @Test
  void aWallRefusesAnAgentAndSaysWhy() {
    load(Painting.of(FIELD, new Block(4, 0, 4, 4), Tiles.WALL).scenario().with(TANK));
    pick("Player");
    sweep(cell(4, 2));
    assertThat(scenario().players()).isEmpty();
    assertThat(notice()).startsWith("Cannot place player").contains("the wall at cell (4, 2)");

    pick("Select");
    sweep(cell(1, 1), cell(3, 1), cell(4, 1));
    assertThat(tank().at()).isEqualTo(new Point(112, 48));
    assertThat(notice()).startsWith("Cannot move tank").contains("the wall at cell (4, 1)");
  }

  @Test
  void theHandleAndTheCommandsTurnATank() {
    load(FIELD.with(TANK));
    sweep(cell(1, 1));
    sweep(at(Handle.of(TANK, session.view().camera().viewport().scale()).get(0).at()), cell(3, 3));
    assertThat(tank()).isEqualTo(Items.facing(TANK, 45));

    actions.turn(true);
    actions.turn(true);
    actions.turn(false);
    assertThat(tank().heading()).isEqualTo(60);
  }

  @Test
  void duplicateAndDeleteWorkOnTheSelection() {
    Tank chaser = Tank.of("t1", TANK.at(), Pathfind.DEFAULTS.withTarget("p1"));
    load(FIELD.with(chaser).with(Player.of("p1", new Point(176, 112))));
    sweep(cell(5, 3));
    actions.duplicate();
    assertThat(selection.item().get()).isEqualTo("p2");
    sweep(cell(5, 3));
    actions.delete();

    assertThat(scenario().items()).containsExactly(Player.of("p2", new Point(208, 112)), TANK);
    assertThat(notice()).contains("tank \"t1\"");
  }

  @Test
  void aClickNeverMovesAnAgentAndAClickOnNothingPicksTheCell() {
    Scenario offCentre = FIELD.with(Player.of("p1", new Point(41, 53)));
    load(offCentre);
    sweep(at(41, 53), at(41, 53).plus(2, 0));
    assertThat(selection.item().get()).isEqualTo("p1");
    assertThat(scenario()).isEqualTo(offCentre);

    sweep(cell(6, 3));
    assertThat(selection.item().get()).isNull();
    assertThat(selection.place().get()).isEqualTo(new Cell(6, 3));
    actions.deselect();
    assertThat(selection.place().get()).isNull();
  }

  @Test
  void aBodyThatHasDrivenOffBringsItsStartToThePointer() {
    load(FIELD.with(TANK));
    Point shown = new Point(200, 100);
    Tool select =
        new SelectTool(session.edits(), agent -> shown, new DoorTool(session.edits(), () -> 0));
    Gesture drag =
        select.press(new Pointer(shown, new Cell(6, 3), 1, false, true, 1)).orElseThrow();
    drag.drag(new Pointer(new Point(150.2, 90.4), new Cell(4, 2), 1, false, true, 1));
    drag.release();

    assertThat(tank().at()).isEqualTo(new Point(150, 90));
  }
}
