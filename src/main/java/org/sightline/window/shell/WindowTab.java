package org.sightline.window.shell;

import java.util.List;
import org.sightline.session.block.Block;
import org.sightline.session.panes.Panel;
import org.sightline.session.panes.SideTabs;
import org.sightline.world.Scenario;

/** A tab beside the map that only the window has, and that it draws with controls of its own. */
public final class WindowTab implements Panel {
  private final Name name;
  private final int width;
  private final SideTabs tabs;
  private boolean shown;

  /** Adds a tab that takes the room of {@code width} tabs, and that is not shown yet. */
  public WindowTab(Name name, int width, SideTabs tabs) {
    this.name = name;
    this.width = width;
    this.tabs = tabs;
    tabs.addAll(List.of(this));
  }

  public void setShown(boolean wanted) {
    shown = wanted;
    tabs.refresh();
  }

  @Override
  public Name name() {
    return name;
  }

  @Override
  public Need need(Scenario scenario) {
    return Need.MAIN.onlyIf(shown);
  }

  @Override
  public List<Block> blocks() {
    return List.of();
  }

  @Override
  public boolean comesToFront() {
    return true;
  }

  @Override
  public int width() {
    return width;
  }
}
