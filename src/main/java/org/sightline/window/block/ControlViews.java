package org.sightline.window.block;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.skin.ChoiceBoxSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.sightline.session.block.Control;
import org.sightline.session.block.Tone;
import org.sightline.session.observe.Variable;
import org.sightline.window.shell.Tips;

/** Makes the JavaFX control for each kind of {@link Control}. */
final class ControlViews implements Control.Drawer<View<Control>> {
  private final Surround surround;

  private record Bound(Node node, Consumer<Control> update) implements View<Control> {
    @Override
    public void show(Control control) {
      node.setId(control.id());
      update.accept(control);
    }
  }

  /** An entry of a list. Two entries may read the same, as when a player is named "nearest". */
  private record Entry(int index, String label) {
    @Override
    public String toString() {
      return label;
    }
  }

  private ControlViews(Surround surround) {
    this.surround = surround;
  }

  static ViewList<Control> in(Pane parent, Surround surround) {
    return new ViewList<>(
        parent,
        control -> List.of(control.id(), control.getClass()),
        control -> control.accept(new ControlViews(surround)));
  }

  @Override
  public View<Control> button(Control.Button first) {
    ButtonBase button = first.down() == null ? new Button() : new ToggleButton();
    button.setMnemonicParsing(false);
    if (!first.help().isEmpty()) {
      Tips.give(button, first.help());
    }
    return new Bound(
        button,
        control -> {
          Control.Button now = (Control.Button) control;
          button.setText(now.label());
          button.setAccessibleText(now.spokenName());
          button.setDisable(!now.enabled());
          button.setOnAction(event -> surround.perform(now.press()));
          View.stress(button, now.tone());
          if (button.getStyleClass().contains(Styles.ACCENT) != (now.tone() == Tone.ACCENT)) {
            Styles.toggleStyleClass(button, Styles.ACCENT);
          }
          if (button instanceof ToggleButton toggle) {
            toggle.setSelected(Objects.equals(now.down(), true));
          }
        });
  }

  @Override
  public View<Control> check(Control.Check first) {
    CheckBox box = new CheckBox();
    box.setMnemonicParsing(false);
    return new Bound(
        box,
        control -> {
          Control.Check now = (Control.Check) control;
          box.setText(now.label());
          box.setSelected(now.on());
          box.setOnAction(event -> surround.perform(now.flip()));
        });
  }

  @Override
  public View<Control> menu(Control.Menu first) {
    // A menu with no items would not open, and its real items are made only as it does.
    MenuButton button = new MenuButton("", null, new MenuItem());
    if (!first.help().isEmpty()) {
      Tips.give(button, first.help());
    }
    return new Bound(
        button,
        control -> {
          Control.Menu now = (Control.Menu) control;
          button.setText(now.label());
          button.setDisable(now.choices().isEmpty());
          button.setOnShowing(
              event -> button.getItems().setAll(now.choices().stream().map(this::item).toList()));
        });
  }

  @Override
  public View<Control> select(Control.Select first) {
    if (first.hasLines()) {
      return new ExplainedSelectView(first, surround);
    }
    ChoiceBox<Entry> box = new ChoiceBox<>();
    box.setMaxWidth(Double.MAX_VALUE);
    // In a dialog, an arrow would move the focus on.
    box.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (!box.isShowing() && (key.getCode() == KeyCode.DOWN || key.getCode() == KeyCode.UP)) {
            key.consume();
            box.show();
          }
        });
    HBox.setHgrow(box, Priority.ALWAYS);
    box.setAccessibleText(first.label());
    return new Bound(
        box,
        control -> {
          Control.Select now = (Control.Select) control;
          List<Entry> entries =
              IntStream.range(0, now.choices().size())
                  .mapToObj(i -> new Entry(i, now.choices().get(i).label()))
                  .toList();
          // Showing a choice must not count as picking it.
          box.setOnAction(null);
          if (!entries.equals(box.getItems())) {
            box.getItems().setAll(entries);
            if (box.getSkin() != null) {
              // A skin that has been used measures new entries too narrow, so the arrow covers
              // them.
              box.setSkin(new ChoiceBoxSkin<>(box));
            }
          }
          // Setting even an equal value closes the list, which a live game would do at each poll.
          Entry chosen = now.chosen() < 0 ? null : entries.get(now.chosen());
          if (!Objects.equals(chosen, box.getValue())) {
            box.setValue(chosen);
          }
          box.setOnAction(
              event -> {
                now.choices().get(box.getValue().index()).pick().run();
                // A refused choice is put back only once the box has finished with its own change.
                Platform.runLater(surround.refresh());
              });
        });
  }

  @Override
  public View<Control> field(Control.Field first) {
    return new FieldView(first, surround);
  }

  @Override
  public View<Control> slider(Control.Slider first) {
    Slider slider = new Slider(first.min(), first.max(), first.value());
    slider.setAccessibleText(first.label());
    // The keyboard uses the field beside the slider.
    slider.setFocusTraversable(false);
    slider.setPrefWidth(0);
    HBox.setHgrow(slider, Priority.ALWAYS);
    Variable<Control.Slider> shown = new Variable<>(first);
    slider.addEventHandler(
        MouseEvent.MOUSE_DRAGGED, event -> shown.get().drag().accept(slider.getValue()));
    slider.addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        event -> {
          shown.get().drag().accept(slider.getValue());
          surround.perform(shown.get().drop());
        });
    return new Bound(
        slider,
        control -> {
          shown.set((Control.Slider) control);
          // A run that is playing describes the panel again between a press and its release.
          if (!slider.isPressed()) {
            slider.setValue(shown.get().value());
          }
        });
  }

  @Override
  public View<Control> words(Control.Words first) {
    Label label = new Label();
    label.getStyleClass().add("block-text");
    label.setMinWidth(Region.USE_PREF_SIZE);
    return new Bound(
        label,
        control -> {
          label.setText(control.label());
          View.stress(label, ((Control.Words) control).tone());
        });
  }

  private MenuItem item(Control.Choice choice) {
    MenuItem item = new MenuItem(choice.label());
    item.setMnemonicParsing(false);
    item.setOnAction(event -> surround.perform(choice.pick()));
    return item;
  }
}
