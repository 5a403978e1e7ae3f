package org.sightline.window;

import java.nio.file.Path;
import java.util.Locale;
import java.util.logging.Logger;
import javafx.application.Application;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.course.lesson.Lessons;
import org.sightline.course.process.PickedCode;
import org.sightline.files.recording.RecordingOptions;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.window.shell.ThreadBackground;
import org.sightline.world.format.BadInput;

/** Opens the window. Not itself the Application, which Java will not start from the class path. */
public final class Launcher {
  /** Held here because the logging system would otherwise forget the filter. */
  private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

  private static final int NO_WINDOW = 2;

  private Launcher() {}

  /** Returns the exit status once the window has closed. */
  public static int open(
      @Nullable Path file, RecordingOptions recording, @Nullable PickedCode code) {
    SightlineApp.useAtStart(recording, code);
    JAVAFX_LOG.setFilter(
        entry ->
            !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
    new ThreadBackground(Runnable::run).newWorker("Warm-up").run(Launcher::warmUp);
    try {
      Application.launch(
          SightlineApp.class, file == null ? new String[0] : new String[] {file.toString()});
      return 0;
    } catch (RuntimeException | UnsatisfiedLinkError failure) {
      if (SightlineApp.hasStarted()) {
        throw failure;
      }
      System.err.println(
          "Sightline cannot open its window: "
              + whatIsMissing(failure)
              + ".\nThe commands need no window: see --help.");
      return NO_WINDOW;
    }
  }

  /** Where Sightline keeps what it remembers between runs. */
  static Path home() {
    return Path.of(System.getProperty("user.home"), ".sightline");
  }

  private static String whatIsMissing(Throwable failure) {
    String said = String.valueOf(ExceptionUtils.getRootCauseMessage(failure));
    if (said.contains("DISPLAY")) {
      return "there is no display. Run it on a desktop, or set DISPLAY to an X server that is"
          + " running";
    }
    if (said.toLowerCase(Locale.ROOT).contains("gtk")) {
      return "GTK 3 is missing. On Debian or Ubuntu, install libgtk-3-0 and libxtst6";
    }
    return "JavaFX does not start on "
        + System.getProperty("os.name")
        + " for "
        + System.getProperty("os.arch")
        + " ("
        + said
        + "). If this jar was built on another kind of machine, build it on this one";
  }

  /** Loads the file reader and the engine on another core while JavaFX starts. */
  private static void warmUp() {
    try {
      Topics.ALL.debug(Lessons.bundled().get(0).read()).at(Position.START, null);
    } catch (BadInput ignored) {
      // The window says so when it opens the lesson.
    }
  }
}
