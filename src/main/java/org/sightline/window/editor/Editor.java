package org.sightline.window.editor;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.sightline.session.document.Document;
import org.sightline.session.tools.EditActions;
import org.sightline.session.tools.Symbol;
import org.sightline.session.tools.Tool;
import org.sightline.session.tools.Tools;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.Fx;
import org.sightline.window.shell.Icon;
import org.sightline.window.shell.Tips;

/** The toolbar, the options of the tool in use, and the Edit menu. */
public final class Editor {

  private final VBox toolbar = new VBox();
  private final HBox options = new HBox();
  private final Map<Tool, List<Control>> controls = new HashMap<>();
  private final EditMenu menu;

  public Editor(
      Stage stage, Commands commands, Document document, Tools tools, EditActions actions) {
    OptionControls maker = new OptionControls(commands);
    for (Tool tool : tools.all()) {
      List<Control> own = new ArrayList<>(maker.of(tool));
      own.add(hint(tool));
      controls.put(tool, own);
    }
    menu = new EditMenu(stage, commands, document, actions);
    toolbar.setId("tools");
    Map<Tool, ToggleButton> buttons = new HashMap<>();
    tools.all().forEach(tool -> buttons.put(tool, button(commands, tools, tool)));
    Runnable fill =
        () -> toolbar.getChildren().setAll(tools.shown().get().stream().map(buttons::get).toList());
    tools.shown().onChange(fill);
    fill.run();
    options.setId("tool-options");
    HBox.setHgrow(options, Priority.ALWAYS);
    showOptions(tools.inUse().get());
    tools.inUse().listen((before, now) -> showOptions(now));
  }

  private static ToggleButton button(Commands commands, Tools tools, Tool tool) {
    Tool.Face face = tool.face();
    ToggleButton button =
        commands
            .add(face.name() + " tool", () -> tools.pick(tool))
            .keys(face.key())
            .icon(iconOf(face.symbol()))
            .dress(ToggleRow.button(face.name(), Fx.value(tools.inUse()), tool));
    button.setId("tool-" + face.id());
    return button;
  }

  private static Label hint(Tool tool) {
    Label hint = new Label();
    hint.setId("tool-hint");
    hint.textProperty().bind(Fx.value(tool.hint()));
    // In a narrow window the hint gives way, and its tooltip has the rest.
    Tips.give(hint, hint.textProperty());
    hint.setPrefWidth(0);
    hint.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(hint, Priority.ALWAYS);
    return hint;
  }

  private void showOptions(Tool tool) {
    options.getChildren().setAll(menu.buttons());
    options.getChildren().addAll(requireNonNull(controls.get(tool)));
  }

  public Node toolbar() {
    return toolbar;
  }

  public Node options() {
    return options;
  }

  public Menu menu() {
    return menu.menu();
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
