package org.sightline.window.block;

import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.sightline.session.block.Control;

/** A list whose choices each have a line of explanation, which a choice box could not show. */
final class ExplainedSelectView extends MenuButton implements View<Control> {
  private static final double NAME_WIDTH_IN_EMS = 11.5;

  private final Surround surround;

  ExplainedSelectView(Control.Select first, Surround surround) {
    // A menu with no items would not open, and its real items are made only as it does.
    super("", null, new MenuItem());
    this.surround = surround;
    setId(first.id());
    getStyleClass().add("explained");
    setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(this, Priority.ALWAYS);
  }

  @Override
  public Node node() {
    return this;
  }

  @Override
  public void show(Control control) {
    Control.Select now = (Control.Select) control;
    setText(now.chosen() < 0 ? "" : now.choices().get(now.chosen()).label());
    setAccessibleText(now.label() + ": " + getText());
    setOnShowing(event -> getItems().setAll(now.choices().stream().map(this::item).toList()));
  }

  private MenuItem item(Control.Choice choice) {
    Label name = new Label(choice.label());
    name.setMinWidth(NAME_WIDTH_IN_EMS * getFont().getSize());
    if (choice.label().equals(getText())) {
      name.getStyleClass().add(Styles.TEXT_BOLD);
    }
    Label line = new Label(choice.line());
    line.getStyleClass().add(Styles.TEXT_MUTED);
    HBox row = new HBox(name, line);
    row.setAlignment(Pos.BASELINE_LEFT);
    MenuItem item = new MenuItem("", row);
    item.setOnAction(event -> surround.perform(choice.pick()));
    return item;
  }
}
