package org.sightline.window.shell;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCombination;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sightline.session.observe.Observable;

/**
 * Something that the user can ask for. Its menu item, its button and its keys all come from here.
 */
public final class Command {
  private final String name;
  private final Runnable action;
  private final List<KeyCombination> keys = new ArrayList<>();
  private final ObjectProperty<@Nullable KeyCombination> firstKeys = new SimpleObjectProperty<>();
  private final StringProperty text;
  private final ObjectProperty<@Nullable Ikon> icon = new SimpleObjectProperty<>();
  private final BooleanProperty disabled = new SimpleBooleanProperty();

  /** What it switches, if it is a switch. */
  private @Nullable Property<Boolean> switched;

  Command(String name, Property<Boolean> switched) {
    this(name, () -> switched.setValue(!switched.getValue()));
    this.switched = switched;
  }

  Command(String name, Runnable action) {
    this.name = name;
    this.action = action;
    this.text = new SimpleStringProperty(name);
  }

  /** Adds keys as {@link KeyCombination#valueOf} spells them; the first is the one shown. */
  public Command keys(String... combinations) {
    Stream.of(combinations).map(KeyCombination::valueOf).forEach(keys::add);
    keys.stream().findFirst().ifPresent(firstKeys::set);
    return this;
  }

  public Command icon(Ikon ikon) {
    icon.set(ikon);
    return this;
  }

  public Command disabledWhen(ObservableValue<Boolean> condition) {
    disabled.bind(condition);
    return this;
  }

  public Command enabledWhen(Observable<Boolean> condition) {
    return disabledWhen(Fx.flag(condition).not());
  }

  public String name() {
    return name;
  }

  /** What menus call it just now, such as "Undo paint walls". */
  public StringProperty textProperty() {
    return text;
  }

  public List<KeyCombination> combinations() {
    return keys;
  }

  public void run() {
    if (!disabled.get()) {
      action.run();
    }
  }

  public MenuItem menuItem() {
    MenuItem item = switched == null ? new MenuItem() : new CheckMenuItem();
    item.setMnemonicParsing(false);
    item.textProperty().bind(text);
    item.disableProperty().bind(disabled);
    if (item instanceof CheckMenuItem check) {
      check.selectedProperty().bindBidirectional(switched);
    } else {
      item.setOnAction(event -> run());
    }
    item.acceleratorProperty().bind(firstKeys);
    return item;
  }

  /** An icon button whose id is the name in lower case with hyphens, such as "next-step". */
  public Button button() {
    return dress(new Button());
  }

  /** For a switch: a button that stays down while it is on. */
  public ToggleButton toggleButton() {
    ToggleButton button = dress(new ToggleButton());
    button.setOnAction(null);
    button.selectedProperty().bindBidirectional(requireNonNull(switched));
    return button;
  }

  /** Makes any button stand for this command. */
  public <B extends ButtonBase> B dress(B button) {
    button.setId(name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-"));
    button.graphicProperty().bind(icon.map(FontIcon::new));
    button.accessibleTextProperty().bind(text);
    button.disableProperty().bind(disabled);
    button.setOnAction(event -> run());
    Tips.give(
        button, text.concat(keys.isEmpty() ? "" : "  (" + keys.get(0).getDisplayText() + ")"));
    return button;
  }
}
