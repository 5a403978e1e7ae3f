package org.sightline.window.editor;

import java.util.EnumSet;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.stage.Stage;
import org.sightline.session.Action;
import org.sightline.session.document.Document;
import org.sightline.session.observe.Observable;
import org.sightline.session.tools.EditActions;
import org.sightline.window.shell.Command;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.Icon;
import org.sightline.world.Scenario;

/** The Edit menu, and the Undo and Redo buttons. */
final class EditMenu {
  private final Commands commands;

  private final Menu menu = new Menu("_Edit");
  private final HBox buttons = new HBox();

  EditMenu(Stage stage, Commands commands, Document document, EditActions actions) {
    this.commands = commands;

    menu.setId("edit-menu");
    buttons.setId("history-buttons");
    buttons
        .getChildren()
        .addAll(
            listed(commands.add(Action.UNDO)).icon(Icon.UNDO).button(),
            listed(commands.add(Action.REDO)).icon(Icon.REDO).button());
    menu.getItems().add(new SeparatorMenuItem());
    EnumSet.range(Action.DUPLICATE, Action.DESELECT)
        .forEach(action -> listed(commands.add(action)));
    menu.getItems().add(new SeparatorMenuItem());
    Observable<Boolean> hasMap = document.current().map(Scenario::hasTiles);
    add(
            "Resize map…",
            () ->
                new ResizeDialog(actions.settled())
                    .show(stage, change -> actions.remake("resize map", change)))
        .enabledWhen(hasMap);
    add(
            "Generate map…",
            () ->
                new GenerateDialog(actions.settled())
                    .show(stage, change -> actions.remake("generate map", change)))
        .enabledWhen(hasMap);
    listed(commands.add(Action.CLEAR_WALLS));
    listed(commands.add(Action.DRAW_DOOR));
  }

  Menu menu() {
    return menu;
  }

  /** Undo and Redo. */
  Node buttons() {
    return buttons;
  }

  private Command add(String name, Runnable action) {
    return listed(commands.add(name, action));
  }

  private Command listed(Command command) {
    menu.getItems().add(command.menuItem());
    return command;
  }
}
