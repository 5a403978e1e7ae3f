package org.sightline.window.debugger;

import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import org.sightline.session.debugger.PlayerSteering;
import org.sightline.window.shell.Commands;
import org.sightline.world.Direction;

/** Hands the window's keys to the steering of a player. */
public final class KeyboardSteering {
  private static final Map<KeyCode, PlayerSteering.Key> KEYS =
      Map.of(
          KeyCode.W, new PlayerSteering.Key(Direction.NORTH, false),
          KeyCode.A, new PlayerSteering.Key(Direction.WEST, false),
          KeyCode.S, new PlayerSteering.Key(Direction.SOUTH, false),
          KeyCode.D, new PlayerSteering.Key(Direction.EAST, false),
          KeyCode.UP, new PlayerSteering.Key(Direction.NORTH, true),
          KeyCode.LEFT, new PlayerSteering.Key(Direction.WEST, true),
          KeyCode.DOWN, new PlayerSteering.Key(Direction.SOUTH, true),
          KeyCode.RIGHT, new PlayerSteering.Key(Direction.EAST, true));

  private KeyboardSteering() {}

  public static void attach(Stage stage, PlayerSteering steering) {
    stage.addEventFilter(KeyEvent.KEY_PRESSED, event -> pressed(event, steering));
    stage.addEventFilter(
        KeyEvent.KEY_RELEASED,
        event -> Optional.ofNullable(KEYS.get(event.getCode())).ifPresent(steering::release));
    stage.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> steering.park());
    stage.focusedProperty().addListener((value, before, now) -> steering.releaseAll());
  }

  private static void pressed(KeyEvent event, PlayerSteering steering) {
    PlayerSteering.Key key = KEYS.get(event.getCode());
    if (key == null
        || event.isShortcutDown()
        || event.isAltDown()
        || Commands.belongsToField(event)) {
      if (!event.getCode().isModifierKey()) {
        steering.park();
      }
    } else if (steering.press(key)) {
      event.consume();
    }
  }
}
