package org.sightline.app;

import java.nio.file.Path;
import javafx.application.Application;
import javafx.stage.Stage;

/** The JavaFX application: one main window. */
public final class SightlineApp extends Application {
  @Override
  public void start(Stage stage) {
    Path file = getParameters().getRaw().stream().findFirst().map(Path::of).orElse(null);
    new MainWindow(stage, Path.of(System.getProperty("user.home"), ".sightline")).show(file);
  }
}
