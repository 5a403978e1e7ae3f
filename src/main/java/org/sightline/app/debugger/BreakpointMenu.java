package org.sightline.app.debugger;

import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import org.sightline.behaviour.EventType;
import org.sightline.simulation.Breakpoints;
import org.sightline.world.Settings;

/** Lists the breakpoints, and switches those on events. */
final class BreakpointMenu extends MenuButton {
  private final ObjectProperty<Breakpoints> breakpoints;

  BreakpointMenu(ObjectProperty<Breakpoints> breakpoints) {
    super("break");
    this.breakpoints = breakpoints;
    setId("breakpoints");
    setPopupSide(javafx.geometry.Side.TOP);
    setTooltip(
        new Tooltip(
            "Where N and Shift+N stop. Click a line of pseudocode, or a cell, to add that."));
    setOnShowing(event -> fill());
    fill();
  }

  private void fill() {
    Breakpoints now = breakpoints.get();
    getItems().clear();
    for (EventType type : EventType.values()) {
      add(
          Settings.spelling(type).replace('-', ' '),
          now.events().contains(type),
          all -> all.toggled(type));
    }
    getItems().add(new SeparatorMenuItem());
    now.rows()
        .forEach(
            row ->
                add(
                    row.listing().title() + ": " + row.listing().rows().get(row.index()).strip(),
                    true,
                    all -> all.toggled(row)));
    now.cells().forEach(cell -> add("cell " + cell, true, all -> all.toggled(cell)));
    MenuItem clear = new MenuItem("Clear all");
    clear.setOnAction(event -> breakpoints.set(Breakpoints.NONE));
    getItems().add(clear);
  }

  private void add(String text, boolean on, UnaryOperator<Breakpoints> toggle) {
    CheckMenuItem item = new CheckMenuItem(text);
    item.setSelected(on);
    item.setOnAction(event -> breakpoints.set(toggle.apply(breakpoints.get())));
    getItems().add(item);
  }
}
