package org.sightline.window.editor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Spinner;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import org.sightline.session.tools.PaintMode;
import org.sightline.session.tools.Tool;
import org.sightline.session.tools.ToolOption;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.Fx;
import org.sightline.window.shell.Tips;

/** Makes the controls for the tools' options, once each, since tools share some. */
final class OptionControls {
  private final Commands commands;
  private final Map<ToolOption, List<Control>> made = new HashMap<>();

  OptionControls(Commands commands) {
    this.commands = commands;
  }

  List<Control> of(Tool tool) {
    return tool.options().stream()
        .flatMap(option -> made.computeIfAbsent(option, this::make).stream())
        .toList();
  }

  private List<Control> make(ToolOption option) {
    List<Control> controls;
    if (option instanceof ToolOption.Button button) {
      controls = List.of(button(button));
    } else if (option instanceof ToolOption.Switch flag) {
      controls = List.of(checkBox(flag));
    } else if (option instanceof ToolOption.Menu menu) {
      controls = List.of(menuButton(menu));
    } else if (option instanceof ToolOption.Count count) {
      controls = List.of(new Label(count.label()), spinner(count));
    } else {
      controls = List.of(modes((ToolOption.Modes) option));
    }
    controls.get(controls.size() - 1).setId(option.id());
    for (Control control : controls) {
      control.disableProperty().bind(Fx.flag(option.enabled()).not());
      control.setMinWidth(Region.USE_PREF_SIZE);
    }
    return controls;
  }

  private static Control button(ToolOption.Button option) {
    Button button = new Button(option.label());
    button.setOnAction(event -> option.action().run());
    return button;
  }

  private static Control checkBox(ToolOption.Switch option) {
    CheckBox box = new CheckBox(option.label());
    box.setSelected(option.on().get());
    option.on().listen((before, now) -> box.setSelected(now));
    box.setOnAction(
        event -> {
          option.flip().run();
          // The edit may have been refused.
          box.setSelected(option.on().get());
        });
    return box;
  }

  private static Control menuButton(ToolOption.Menu option) {
    // A menu with no items would not open.
    MenuButton button = new MenuButton("", null, new MenuItem());
    button.textProperty().bind(Fx.value(option.label()));
    button.setOnShowing(
        event ->
            button
                .getItems()
                .setAll(option.choices().get().stream().map(OptionControls::item).toList()));
    if (!option.help().isEmpty()) {
      Tips.give(button, option.help());
    }
    return button;
  }

  private static MenuItem item(ToolOption.Choice choice) {
    MenuItem item = new MenuItem(choice.label());
    item.setMnemonicParsing(false);
    item.setOnAction(event -> choice.action().run());
    return item;
  }

  private static Control spinner(ToolOption.Count option) {
    Spinner<Integer> spinner = new Spinner<>(0, option.most(), option.value().get(), option.step());
    spinner.setAccessibleText(option.label());
    Tips.give(spinner, option.help());
    spinner.setEditable(true);
    // The spinner would throw on anything but a number.
    spinner
        .getEditor()
        .textProperty()
        .addListener(
            (value, before, now) -> {
              if (!now.matches("\\d{0,6}")) {
                spinner.getEditor().setText(before);
              }
            });
    // Escape takes the focus away, which would otherwise apply the text.
    spinner.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ESCAPE) {
            spinner.cancelEdit();
          }
        });
    spinner.setPrefWidth(96);
    spinner
        .valueProperty()
        .addListener((value, before, now) -> option.set().accept(now == null ? 0 : now));
    option.value().listen((before, now) -> spinner.getValueFactory().setValue(now));
    return spinner;
  }

  private Control modes(ToolOption.Modes option) {
    SegmentedButton row = new SegmentedButton();
    for (PaintMode mode : PaintMode.values()) {
      row.getButtons()
          .add(
              commands
                  .add(mode.label, () -> option.chosen().set(mode))
                  .keys(mode.key)
                  .dress(ToggleRow.button(mode.label, Fx.value(option.chosen()), mode)));
    }
    row.setToggleGroup(null);
    return row;
  }
}
