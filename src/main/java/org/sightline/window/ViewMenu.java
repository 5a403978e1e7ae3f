package org.sightline.window;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.SeparatorMenuItem;
import org.sightline.session.Action;
import org.sightline.session.observe.Variable;
import org.sightline.window.shell.Command;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.Fx;
import org.sightline.window.shell.Icon;

/** Zoom, following and the theme. */
final class ViewMenu extends Menu {

  private final List<Node> buttons = new ArrayList<>();

  ViewMenu(Commands commands, Variable<Boolean> following, Appearance appearance) {

    super("_View");

    for (Command command :
        List.of(
            commands.add(Action.ZOOM_IN).keys("Shortcut+Equals").icon(Icon.PLUS),
            commands.add(Action.ZOOM_OUT).keys("Shortcut+Minus").icon(Icon.MINUS),
            commands.add(Action.FIT).keys("Shortcut+0").icon(Icon.FIT_TO_SCREEN_OUTLINE))) {
      getItems().add(command.menuItem());
      Button button = command.button();
      button.getStyleClass().add(Styles.FLAT);
      buttons.add(button);
    }
    CheckMenuItem follow = new CheckMenuItem("Follow the action");
    follow.selectedProperty().bindBidirectional(Fx.property(following));
    Menu pointer = new Menu("Keyboard pointer");
    EnumSet.range(Action.POINTER_LEFT, Action.HOLD)
        .forEach(action -> pointer.getItems().add(commands.add(action).menuItem()));
    getItems().addAll(pointer, new SeparatorMenuItem(), follow);
    getItems().addAll(appearance.menuItems());
  }

  List<Node> zoomButtons() {
    return buttons;
  }
}
