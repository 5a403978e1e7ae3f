package org.sightline.window;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Application;
import javafx.application.HostServices;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.sightline.course.process.PickedCode;
import org.sightline.files.recording.RecordingOptions;

/** The JavaFX application: one main window. */
public final class SightlineApp extends Application {
  private static final AtomicBoolean STARTED = new AtomicBoolean();

  /** JavaFX makes the application itself, and hands it nothing but text. */
  private static volatile @Nullable PickedCode watched;

  private static volatile RecordingOptions recordingOptions = RecordingOptions.NONE;

  static void useAtStart(RecordingOptions recording, @Nullable PickedCode code) {
    recordingOptions = recording;
    watched = code;
  }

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
    MainWindow window = new MainWindow(stage, Launcher.home());
    window.show(file, recordingOptions);
    Optional.ofNullable(watched).ifPresent(window.code()::pick);
  }
}
