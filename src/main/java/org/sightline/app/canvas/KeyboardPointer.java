package org.sightline.app.canvas;

import java.util.List;
import java.util.Objects;
import org.sightline.api.Cell;
import org.sightline.app.document.Workspace;
import org.sightline.app.shell.Command;
import org.sightline.app.shell.Commands;
import org.sightline.world.Direction;
import org.sightline.world.Scenario;

/** Moves a pointer from cell to cell and clicks with it, so that the map needs no mouse. */
public final class KeyboardPointer {
  private KeyboardPointer() {}

  public static List<Command> commands(Workspace workspace, MapCanvas map) {
    Commands commands = workspace.commands();
    return List.of(
        commands
            .add("Pointer left", () -> move(workspace, map, Direction.WEST))
            .keys("Shortcut+Shift+Left"),
        commands
            .add("Pointer right", () -> move(workspace, map, Direction.EAST))
            .keys("Shortcut+Shift+Right"),
        commands
            .add("Pointer up", () -> move(workspace, map, Direction.NORTH))
            .keys("Shortcut+Shift+Up"),
        commands
            .add("Pointer down", () -> move(workspace, map, Direction.SOUTH))
            .keys("Shortcut+Shift+Down"),
        commands
            .add("Click at the pointer", () -> map.clickAtPointer(false))
            .keys("Shortcut+Enter"),
        commands
            .add("Right-click there", () -> map.clickAtPointer(true))
            .keys("Shortcut+Shift+Enter"));
  }

  private static void move(Workspace workspace, MapCanvas map, Direction way) {
    Scenario scenario = workspace.document().scenario();
    Cell from =
        scenario.cellAt(
            Objects.requireNonNullElse(
                map.pointerProperty().get(), map.viewport().visible().centre()));
    map.pointAt(
        scenario.centreOf(
            new Cell(
                Math.max(0, Math.min(scenario.tiles().width() - 1, from.x() + way.dx)),
                Math.max(0, Math.min(scenario.tiles().height() - 1, from.y() + way.dy)))));
  }
}
