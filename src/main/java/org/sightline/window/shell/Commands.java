package org.sightline.window.shell;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.sightline.session.Action;
import org.sightline.session.Actions;

/** Every command of the window, and the one place where keys are turned into them. */
public final class Commands {
  /** The style class of a part whose own controls get the plain keys, as a field does. */
  public static final String KEEPS_KEYS = "keeps-keys";

  /** The same for only the arrows and the space bar. */
  public static final String KEEPS_ARROWS = "keeps-arrows";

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

  private final Actions actions;

  public Commands(Actions actions) {
    this.actions = actions;
  }

  /** Adds one of those that every front end has. */
  public Command add(Action action) {
    Command command =
        add(action.label(), () -> actions.run(action))
            .keys(action.keys().toArray(new String[0]))
            .enabledWhen(actions.enabled(action));
    command.textProperty().bind(Fx.value(actions.text(action)));
    return command;
  }

  /** Adds those of the topics' commands that belong in one menu, and returns their items. */
  public List<MenuItem> menuItems(
      List<org.sightline.session.menu.Command> ofTopics,
      org.sightline.session.menu.Command.Home home) {
    return ofTopics.stream()
        .filter(each -> each.home() == home)
        .map(
            each ->
                add(each.text().get(), each.action())
                    .keys(each.keys().toArray(new String[0]))
                    .enabledWhen(each.enabled())
                    .menuItem())
        .toList();
  }

  public Command add(String name, Runnable action) {
    Command command = new Command(name, action);
    all.add(command);
    return command;
  }

  /** Adds a command that switches something on and off. */
  public Command toggle(String name, Property<Boolean> switched) {
    Command command = new Command(name, switched);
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
          if (!event.isConsumed() && !belongsToField(event) && !isMenuOpen()) {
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

  private static boolean isMenuOpen() {
    return Window.getWindows().stream().anyMatch(ContextMenu.class::isInstance);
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
            || (focus instanceof ButtonBase button
                && button.isFocusVisible()
                && event.getCode() == KeyCode.SPACE)
            || (focus instanceof Node node
                && (isInside(node, KEEPS_KEYS)
                    || (isInside(node, KEEPS_ARROWS)
                        && (event.getCode().isArrowKey() || event.getCode() == KeyCode.SPACE))
                    || (isBrowsed(node) && event.getCode().isArrowKey())));
    // A clicker must work wherever the focus was left.
    boolean clicker =
        (event.getCode() == KeyCode.PAGE_UP || event.getCode() == KeyCode.PAGE_DOWN)
            && !(focus instanceof TextArea);
    boolean typing = !event.isShortcutDown() && !event.getCode().isFunctionKey();
    return field && !clicker && (typing || TEXT_EDITING.contains(event.getCode()));
  }

  private static boolean isInside(Node focus, String style) {
    return Stream.iterate(focus, Objects::nonNull, Node::getParent)
        .anyMatch(node -> node.getStyleClass().contains(style));
  }

  /** Whether it was tabbed to, and has rows, tabs or a thumb for the arrows to move. */
  private static boolean isBrowsed(Node focus) {
    return focus.isFocusVisible()
        && (focus instanceof TabPane
            || focus instanceof ListView
            || focus instanceof TableView
            || focus instanceof Slider
            || focus instanceof MenuButton);
  }
}
