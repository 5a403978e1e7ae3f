package org.sightline.window.shell;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sightline.session.menu.Command;

/** Draws one {@link Command} in the window, as any number of menu items and buttons. */
public final class CommandView {
  private final Command command;
  private final List<KeyCombination> keys = new ArrayList<>();
  private final ObjectProperty<@Nullable Ikon> icon = new SimpleObjectProperty<>();
  private final ObservableValue<String> text;
  private final BooleanProperty blocked = new SimpleBooleanProperty();
  private final BooleanExpression disabled;

  CommandView(Command command) {
    this.command = command;
    text = Fx.value(command.text());
    disabled = Fx.flag(command.enabled()).not().or(blocked);
    command.keys().forEach(this::keys);
  }

  /** Adds keys that only the window has, as {@link KeyCombination#valueOf} spells them. */
  public CommandView keys(String combination) {
    keys.add(KeyCombination.valueOf(combination));
    return this;
  }

  public CommandView icon(Ikon ikon) {
    icon.set(ikon);
    return this;
  }

  /** Disables the command for a reason that only the window knows. */
  public CommandView disabledWhen(ObservableValue<Boolean> condition) {
    blocked.bind(condition);
    return this;
  }

  public Command command() {
    return command;
  }

  public ObservableValue<String> textProperty() {
    return text;
  }

  /** Returns the first of the command's keys as a reader is shown them, or "" if it has none. */
  public String shownKeys() {
    return keys.isEmpty() ? "" : keys.get(0).getDisplayText();
  }

  public boolean matches(KeyEvent event) {
    return keys.stream().anyMatch(combination -> combination.match(event));
  }

  public void run() {
    if (!blocked.get()) {
      command.run();
    }
  }

  public MenuItem menuItem() {
    MenuItem item = command.switched() == null ? new MenuItem() : new CheckMenuItem();
    item.setMnemonicParsing(false);
    item.textProperty().bind(text);
    item.disableProperty().bind(disabled);
    keys.stream().findFirst().ifPresent(item::setAccelerator);
    if (item instanceof CheckMenuItem check) {
      check.selectedProperty().bindBidirectional(switched());
    } else {
      item.setOnAction(event -> run());
    }
    return item;
  }

  /** Makes a button that has the command's icon and id. */
  public Button button() {
    return dress(new Button());
  }

  /** Makes a button for a switch, which stays down while the switch is on. */
  public ToggleButton toggleButton() {
    ToggleButton button = dress(new ToggleButton());
    button.setOnAction(null);
    button.selectedProperty().bindBidirectional(switched());
    return button;
  }

  private Property<Boolean> switched() {
    return Fx.property(requireNonNull(command.switched()));
  }

  /** Makes any button stand for this command. */
  public <B extends ButtonBase> B dress(B button) {
    button.setId(command.id());
    button.graphicProperty().bind(icon.map(FontIcon::new));
    button.accessibleTextProperty().bind(text);
    button.disableProperty().bind(disabled);
    button.setOnAction(event -> run());
    Tips.give(button, text.map(name -> keys.isEmpty() ? name : name + "  (" + shownKeys() + ")"));
    return button;
  }
}
