package org.sightline.window.debugger;

import javafx.application.Platform;
import javafx.geometry.Side;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.sightline.session.observe.Variable;
import org.sightline.session.panes.BreakpointList;
import org.sightline.simulation.Breakpoints;
import org.sightline.window.shell.Tips;

/** The menu that switches the breakpoints on and off. */
final class BreakpointMenu extends MenuButton {
  private final Variable<Breakpoints> breakpoints;

  BreakpointMenu(Variable<Breakpoints> breakpoints) {
    super(BreakpointList.NAME);
    this.breakpoints = breakpoints;
    setId("breakpoints");
    setPopupSide(Side.TOP);
    Tips.give(this, BreakpointList.HELP);
    breakpoints.listen((before, now) -> Platform.runLater(this::fill));
    fill();
  }

  private void fill() {
    Breakpoints now = breakpoints.get();
    getItems().clear();
    BreakpointList.events(now).forEach(this::add);
    getItems().add(new SeparatorMenuItem());
    BreakpointList.thatAreSet(now).forEach(this::add);
    MenuItem clear = new MenuItem(BreakpointList.CLEAR);
    clear.setOnAction(event -> breakpoints.set(Breakpoints.NONE));
    getItems().add(clear);
  }

  private void add(BreakpointList.Entry entry) {
    CheckMenuItem item = new CheckMenuItem(entry.text());
    item.setSelected(entry.on());
    item.setOnAction(event -> breakpoints.set(entry.toggle().apply(breakpoints.get())));
    getItems().add(item);
  }
}
