package org.sightline.page.panes;

import java.util.Optional;
import org.sightline.page.shell.PageView;
import org.sightline.session.ControlLinks;

/** Makes room on a phone for what a link in the notes has opened. */
record PageScreen(PageView page) implements ControlLinks.Screen {
  @Override
  public void showPanel() {
    page.openPanel(null);
  }

  @Override
  public void showTools() {
    page.showTools(true);
  }

  @Override
  public void showMap() {
    page.panelOpen = false;
  }

  @Override
  public Optional<Runnable> holdShift() {
    return Optional.of(
        () -> {
          showTools();
          page.shiftHeld = true;
        });
  }
}
