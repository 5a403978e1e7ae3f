package org.sightline.app;

import java.nio.file.Path;
import java.util.logging.Logger;
import javafx.application.Application;
import org.jspecify.annotations.Nullable;
import org.sightline.app.shell.Background;
import org.sightline.lesson.Lesson;
import org.sightline.lesson.Lessons;

/** Opens the window. Not itself the Application, which Java will not start from the class path. */
public final class Launcher {
  /** Held here because the logging system would otherwise forget the filter. */
  private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

  private Launcher() {}

  /** Loads the file reader on another core while JavaFX starts. */
  private static void warmUp() {
    Lessons.bundled().stream().findFirst().ifPresent(Lesson::title);
  }

  /** Returns the exit status once the window has closed. */
  public static int open(@Nullable Path file) {
    JAVAFX_LOG.setFilter(
        entry ->
            !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
    Background.daemon("Warm-up", Launcher::warmUp).start();
    try {
      Application.launch(
          SightlineApp.class, file == null ? new String[0] : new String[] {file.toString()});
      return 0;
    } catch (UnsupportedOperationException noDisplay) {
      System.err.println(
          "Sightline cannot open its window: "
              + noDisplay.getMessage()
              + ". The window needs a display and, on Linux, GTK 3. The commands need neither: see"
              + " --help.");
      return 2;
    }
  }
}
