package org.sightline.window.shell;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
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
import org.sightline.session.menu.Command;
import org.sightline.session.menu.CommandMenu;

/** Every command of the window, and the one place where keys are turned into them. */
public final class Commands {
  /** The style class of a part whose own controls get the plain keys, as a field does. */
  public static final String KEEPS_KEYS = "keeps-keys";

  /** The style class of a part whose own controls get only the arrows and the space bar. */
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

  private final Map<Command, CommandView> views = new LinkedHashMap<>();

  private final Actions actions;

  public Commands(Actions actions) {
    this.actions = actions;
  }

  /** Gives a command's keys their meaning, and returns its view. A command is added only once. */
  public CommandView add(Command command) {
    return views.computeIfAbsent(command, CommandView::new);
  }

  public CommandView add(Action action) {
    return add(actions.command(action));
  }

  /** Adds a command that is only in a menu, and so needs no id. */
  public CommandView add(String name, Runnable action) {
    return add("", name, action);
  }

  public CommandView add(String id, String name, Runnable action) {
    return add(Command.of(id, name, action));
  }

  /** Draws a menu, and adds its commands. Alt and the title's first letter opens it. */
  public Menu menu(CommandMenu described) {
    Menu menu = new Menu("_" + described.title());
    menu.setId(described.id());
    for (List<Command> group : described.groups()) {
      if (!menu.getItems().isEmpty()) {
        menu.getItems().add(new SeparatorMenuItem());
      }
      menu.getItems().addAll(menuItems(group));
    }
    return menu;
  }

  public List<MenuItem> menuItems(List<Command> group) {
    return group.stream().map(command -> add(command).menuItem()).toList();
  }

  public List<CommandView> all() {
    return List.copyOf(views.values());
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

  private Optional<CommandView> matching(KeyEvent event) {
    return views.values().stream().filter(view -> view.matches(event)).findFirst();
  }

  /**
   * Returns whether the key is meant for the control that has the focus, such as a text field or a
   * list of choices. A control that was clicked, and not tabbed to, keeps no keys unless it takes
   * text.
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

  /**
   * Returns whether the control was tabbed to, and has rows, tabs or a thumb for the arrows to
   * move.
   */
  private static boolean isBrowsed(Node focus) {
    return focus.isFocusVisible()
        && (focus instanceof TabPane
            || focus instanceof ListView
            || focus instanceof TableView
            || focus instanceof Slider
            || focus instanceof MenuButton);
  }
}
