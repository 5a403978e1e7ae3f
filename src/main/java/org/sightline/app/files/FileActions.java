package org.sightline.app.files;

import java.nio.file.Path;
import javafx.scene.control.Menu;
import org.jspecify.annotations.Nullable;
import org.sightline.app.document.Workspace;

/** The File and Lessons menus. */
public final class FileActions {
  private final Menu fileMenu = new Menu("_File");
  private final Menu lessonsMenu = new Menu("_Lessons");

  /** Keeps recent files and recovery copies in the folder {@code home}. */
  public FileActions(Workspace workspace, Path home) {}

  public Menu fileMenu() {
    return fileMenu;
  }

  public Menu lessonsMenu() {
    return lessonsMenu;
  }

  /** Opens what the window should start with. Called once it is showing. */
  public void start(@Nullable Path file) {}
}
