package org.sightline.window.course;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import org.sightline.scene.Theme;
import org.sightline.session.Session;
import org.sightline.session.course.PresenterNotes;
import org.sightline.window.block.BlocksView;
import org.sightline.window.block.Surround;
import org.sightline.window.shell.CommandView;
import org.sightline.window.shell.LateClose;

/** The presenter's notes, in a window of their own for the screen that the class does not see. */
final class PresenterWindow {
  private static final double WIDTH = 560;
  private static final double HEIGHT = 560;

  private final Stage main;
  private final Session session;
  private final BlocksView blocks;
  private final List<CommandView> clicker;
  private @Nullable Stage stage;

  /** The {@code clicker}'s commands keep their keys while this window has the focus. */
  PresenterWindow(
      Stage main, Session session, ObservableValue<Theme> theme, List<CommandView> clicker) {
    this.main = main;
    this.session = session;
    this.clicker = clicker;
    blocks = new BlocksView(new Surround(session.selection().hovered(), theme, this::refresh));
    List.of(session.document().current(), session.tour().index(), session.quiz().prompt())
        .forEach(source -> source.onChange(this::refresh));
    main.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> close());
  }

  /** Opens as presenting begins, unless the class sees the only screen; and closes as it ends. */
  void follow(boolean presenting) {
    if (!presenting) {
      close();
    } else if (otherScreen().isPresent()) {
      show();
      main.requestFocus();
    } else if (!session.document().scenario().notes().isBlank()) {
      session
          .frontEnd()
          .notices()
          .say("Shift+F5 opens your notes, and Escape ends the presentation.");
    }
  }

  void show() {
    if (stage == null) {
      stage = newStage();
    }
    stage.show();
    stage.toFront();
    refresh();
  }

  private Stage newStage() {
    ScrollPane scroller = new ScrollPane(blocks);
    scroller.setId("presenter");
    scroller.setFitToWidth(true);
    Stage made = new Stage();
    made.setTitle(PresenterNotes.TITLE);
    made.getIcons().setAll(main.getIcons());
    made.setScene(new Scene(scroller, WIDTH, HEIGHT));
    // JavaFX on GTK can open a window at its least size, so that must be enough to read in.
    made.setMinWidth(WIDTH);
    made.setMinHeight(HEIGHT);
    made.getScene().getStylesheets().setAll(main.getScene().getStylesheets());
    otherScreen()
        .map(Screen::getVisualBounds)
        .ifPresent(
            bounds -> {
              made.setX(bounds.getMinX() + (bounds.getWidth() - WIDTH) / 2);
              made.setY(bounds.getMinY() + Math.max(0, bounds.getHeight() - HEIGHT) / 2);
            });
    made.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key ->
            clicker.stream()
                .filter(command -> command.matches(key))
                .forEach(
                    command -> {
                      key.consume();
                      command.run();
                    }));
    return made;
  }

  private Optional<Screen> otherScreen() {
    double x = main.getX() + main.getWidth() / 2;
    double y = main.getY() + main.getHeight() / 2;
    return Screen.getScreens().size() < 2
        ? Optional.empty()
        : Screen.getScreens().stream()
            .filter(screen -> !screen.getBounds().contains(x, y))
            .findFirst();
  }

  private void close() {
    if (stage != null) {
      LateClose.close(stage);
    }
  }

  private void refresh() {
    if (stage != null && stage.isShowing()) {
      blocks.show(session.presenterNotes().blocks(otherScreen().isPresent()));
    }
  }
}
