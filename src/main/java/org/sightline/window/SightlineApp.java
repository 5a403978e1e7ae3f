package org.sightline.window;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Application;
import javafx.application.HostServices;
import javafx.scene.image.Image;
import javafx.stage.Stage;

/** The JavaFX application: one main window. */
public final class SightlineApp extends Application {
  private static final AtomicBoolean STARTED = new AtomicBoolean();

  /** Whether JavaFX itself got going. */
  static boolean hasStarted() {
    return STARTED.get();
  }

  @Override
  public void start(Stage stage) {
    STARTED.set(true);
    stage.getProperties().put(HostServices.class, getHostServices());
    stage
        .getIcons()
        .add(new Image(requireNonNull(SightlineApp.class.getResourceAsStream("icon.png"))));
    Path file = getParameters().getRaw().stream().findFirst().map(Path::of).orElse(null);
    new MainWindow(stage, Launcher.home()).show(file);
  }
}
