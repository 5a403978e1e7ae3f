package org.sightline.page.panes;

import java.util.Optional;
import org.sightline.page.shell.Shell;
import org.sightline.session.ControlLinks;

/** Makes room on a phone for what a link in the notes has opened. */
record PageScreen(Shell shell) implements ControlLinks.Screen {
  @Override
  public void showPanel() {
    shell.openPanel(null);
  }

  @Override
  public void showTools() {
    shell.showTools(true);
  }

  @Override
  public void showMap() {
    shell.panelOpen = false;
  }

  @Override
  public Optional<Runnable> holdShift() {
    return Optional.of(
        () -> {
          showTools();
          shell.shiftHeld = true;
        });
  }
}
