package org.sightline.window.shell;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.scene.control.Dialog;
import javafx.scene.input.InputEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.apache.commons.lang3.SystemUtils;
import org.jspecify.annotations.Nullable;

/** Ties a dialog to the window. */
public final class DialogPlacement {
  private DialogPlacement() {}

  /**
   * Gives a dialog the window as its owner, which also gives it the window's look, and makes the
   * dialog safe to close.
   */
  public static <D extends Dialog<?>> D over(Stage stage, D dialog) {
    dialog.initOwner(stage);
    LateClose.install(dialog);
    if (fillsScreen(stage)) {
      dialog.initModality(Modality.NONE);
      EventHandler<Event> hold = event -> holdBack(event, dialog);
      dialog
          .showingProperty()
          .addListener((value, before, showing) -> filter(stage, hold, showing));
    }
    // Some window managers ignore the place that a dialog asks for before it is shown.
    dialog
        .showingProperty()
        .addListener(
            (value, before, showing) -> {
              if (showing) {
                Platform.runLater(() -> centre(stage, dialog));
              }
            });
    return dialog;
  }

  /** Shows one of the system's own file choosers, which takes its owner as an argument. */
  public static Optional<Path> choose(
      Stage stage, Function<@Nullable Window, @Nullable File> show) {
    EventHandler<Event> hold = Event::consume;
    filter(stage, hold, true);
    try {
      return Optional.ofNullable(
              show.apply(SystemUtils.IS_OS_LINUX && stage.isMaximized() ? null : stage))
          .map(File::toPath);
    } finally {
      filter(stage, hold, false);
    }
  }

  /**
   * Returns whether the window fills a Linux screen. To disable a modal dialog's owner, JavaFX on
   * Linux fixes the owner's size, which makes some window managers drop its maximised place. So
   * such a window stays enabled, and its input is held back here.
   */
  private static boolean fillsScreen(Stage stage) {
    return SystemUtils.IS_OS_LINUX && (stage.isMaximized() || stage.isFullScreen());
  }

  private static void filter(Stage stage, EventHandler<Event> hold, boolean on) {
    for (EventType<? extends Event> type :
        List.of(InputEvent.ANY, WindowEvent.WINDOW_CLOSE_REQUEST)) {
      if (on) {
        stage.addEventFilter(type, hold);
      } else {
        stage.removeEventFilter(type, hold);
      }
    }
  }

  private static void holdBack(Event event, Dialog<?> dialog) {
    event.consume();
    if (event.getEventType().equals(MouseEvent.MOUSE_RELEASED)) {
      dialog.getDialogPane().getScene().getWindow().requestFocus();
    }
  }

  private static void centre(Stage stage, Dialog<?> dialog) {
    dialog.setX(stage.getX() + (stage.getWidth() - dialog.getDialogPane().prefWidth(-1)) / 2);
    dialog.setY(
        stage.getY() + Math.max(0, stage.getHeight() - dialog.getDialogPane().prefHeight(-1)) / 3);
  }
}
