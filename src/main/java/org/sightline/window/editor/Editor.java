package org.sightline.window.editor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.sightline.scene.Theme;
import org.sightline.session.Action;
import org.sightline.session.Session;
import org.sightline.session.tools.Symbol;
import org.sightline.session.tools.Tool;
import org.sightline.session.tools.Tools;
import org.sightline.window.block.BlocksView;
import org.sightline.window.block.Surround;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.Fx;
import org.sightline.window.shell.Icon;
import org.sightline.window.shell.Tips;

/** The toolbar, and the row that holds Undo, Redo and the options and hint of the tool in use. */
public final class Editor {
  private final Tools tools;
  private final VBox toolbar = new VBox();
  private final HBox row = new HBox();
  private final BlocksView options;
  private final Label hint = new Label();

  public Editor(Commands commands, Session session, ObservableValue<Theme> theme) {
    tools = session.tools();
    toolbar.setId("tools");
    Map<Tool, ToggleButton> buttons = new HashMap<>();
    tools.all().forEach(tool -> buttons.put(tool, button(commands, tool)));
    Runnable fill =
        () -> toolbar.getChildren().setAll(tools.shown().get().stream().map(buttons::get).toList());
    tools.shown().onChange(fill);
    fill.run();
    tools.paintModes().forEach(commands::add);

    HBox history =
        new HBox(
            commands.add(Action.UNDO).icon(Icon.UNDO).button(),
            commands.add(Action.REDO).icon(Icon.REDO).button());
    history.setId("history-buttons");
    options = new BlocksView(new Surround(session.selection().hovered(), theme, this::showOptions));
    options.setMinWidth(HBox.USE_PREF_SIZE);
    hint.setId("tool-hint");
    // In a narrow window the hint gives way, and its tooltip has the rest.
    Tips.give(hint, hint.textProperty());
    hint.setPrefWidth(0);
    hint.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(hint, Priority.ALWAYS);
    row.setId("tool-options");
    row.getChildren().addAll(history, options, hint);
    HBox.setHgrow(row, Priority.ALWAYS);
    tools.optionsChanged().onChange(this::showOptions);
    showOptions();
  }

  private ToggleButton button(Commands commands, Tool tool) {
    ToggleButton button =
        new ToggleButton(tool.face().name()) {
          @Override
          public void fire() {
            // An ordinary toggle would come up when it is clicked a second time.
            fireEvent(new ActionEvent());
          }
        };
    button.selectedProperty().bind(Fx.value(tools.inUse().map(tool::equals)));
    return commands.add(tools.command(tool)).icon(iconOf(tool.face().symbol())).dress(button);
  }

  private void showOptions() {
    options.show(List.of(tools.options()));
    hint.setText(tools.inUse().get().hint());
  }

  public Node toolbar() {
    return toolbar;
  }

  public Node options() {
    return row;
  }

  private static Icon iconOf(Symbol symbol) {
    return switch (symbol) {
      case POINTER -> Icon.CURSOR_DEFAULT_OUTLINE;
      case WALL -> Icon.WALL;
      case WAVES -> Icon.WAVES;
      case ERASER -> Icon.ERASER;
      case POLYGON -> Icon.VECTOR_POLYGON;
      case DOOR -> Icon.DOOR;
      case LINE -> Icon.VECTOR_LINE;
      case POLYLINE -> Icon.VECTOR_POLYLINE;
      case MARKED_PATH -> Icon.MAP_MARKER_PATH;
      case TANK -> Icon.TANK;
      case PERSON -> Icon.ACCOUNT;
      case FLASK -> Icon.FLASK_OUTLINE;
      case PLUS -> Icon.PLUS_CIRCLE_OUTLINE;
      case START -> Icon.RAY_START_ARROW;
      case TARGET -> Icon.BULLSEYE;
    };
  }
}
