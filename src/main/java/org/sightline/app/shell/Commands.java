package org.sightline.app.shell;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Parent;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/** Every command of the window, and the one place where keys are turned into them. */
public final class Commands {
  private static final Set<KeyCode> TEXT_EDITING =
      EnumSet.of(
          KeyCode.A,
          KeyCode.C,
          KeyCode.V,
          KeyCode.X,
          KeyCode.Y,
          KeyCode.Z,
          KeyCode.LEFT,
          KeyCode.RIGHT,
          KeyCode.UP,
          KeyCode.DOWN,
          KeyCode.HOME,
          KeyCode.END,
          KeyCode.DELETE,
          KeyCode.BACK_SPACE);

  private final List<Command> all = new ArrayList<>();

  public Command add(String name, Runnable action) {
    Command command = new Command(name, action);
    all.add(command);
    return command;
  }

  public List<Command> all() {
    return all;
  }

  /** Runs commands by key wherever the focus is, except for the keys that a field needs itself. */
  public void listenTo(Stage stage, Parent root) {
    // On the stage, or a menu bar that is merely under the pointer would take the arrows first.
    stage.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (!event.isConsumed() && !belongsToField(event)) {
            matching(event)
                .ifPresent(
                    command -> {
                      event.consume();
                      command.run();
                    });
          }
        });
    // What a field leaves unconsumed must not go on to the menus' accelerators.
    root.addEventHandler(
        KeyEvent.KEY_PRESSED, event -> matching(event).ifPresent(command -> event.consume()));
  }

  private Optional<Command> matching(KeyEvent event) {
    return all.stream()
        .filter(command -> command.combinations().stream().anyMatch(keys -> keys.match(event)))
        .findFirst();
  }

  /**
   * Whether the key is meant for a text field, list of choices or the like that has the focus. One
   * that was only clicked, not tabbed to, keeps no keys unless it takes text.
   */
  public static boolean belongsToField(KeyEvent event) {
    Object focus = event.getTarget();
    boolean field =
        focus instanceof TextInputControl
            || focus instanceof Spinner
            || (focus instanceof ComboBoxBase<?> box && (box.isShowing() || box.isFocusVisible()))
            || (focus instanceof ChoiceBox<?> choice
                && (choice.isShowing() || choice.isFocusVisible()))
            || (focus instanceof CheckBox tick
                && tick.isFocusVisible()
                && event.getCode() == KeyCode.SPACE);
    boolean typing = !event.isShortcutDown() && !event.getCode().isFunctionKey();
    return field && (typing || TEXT_EDITING.contains(event.getCode()));
  }
}
