package org.sightline.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.sightline.api.Cell;
import org.sightline.files.recording.RecordingOptions;
import org.sightline.geometry.Point;
import org.sightline.session.document.Document;
import org.sightline.simulation.Moment;
import org.sightline.world.Scenario;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

/** A real main window with no display, and ways to work it as a user does. */
@Tag("window")
public abstract class WindowFixture extends ApplicationTest {
  @TempDir protected Path folder;
  protected MainWindow window;

  private final List<Throwable> thrown = new CopyOnWriteArrayList<>();

  /** JavaFX only logs what a listener throws, which would let a broken pane pass every test. */
  @AfterEach
  void nothingWasThrownOnTheWindowsThread() {
    WaitForAsyncUtils.waitForFxEvents();
    assertThat(thrown).isEmpty();
  }

  @Override
  public void start(Stage primary) {
    Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> thrown.add(failure));
    // A stage of its own, so that one test's handlers never reach the next.
    Stage stage = new Stage();
    window = new MainWindow(stage, folder.resolve("home"));
    window.show(null, RecordingOptions.NONE);
  }

  // The robot would glide to its target, which takes most of a test's time and shows nothing.

  @Override
  public FxRobot clickOn(String query, MouseButton... buttons) {
    robotContext().getMouseRobot().move(point(query).query());
    return clickOn(query, Motion.DEFAULT, buttons);
  }

  @Override
  public FxRobot clickOn(Point2D point, MouseButton... buttons) {
    robotContext().getMouseRobot().move(point);
    return clickOn(point, Motion.DEFAULT, buttons);
  }

  protected Document document() {
    return window.session().document();
  }

  protected Scenario scenario() {
    return onFx(() -> document().scenario());
  }

  protected void load(Scenario scenario) {
    interact(() -> document().load(scenario));
    interact(() -> window.map().getScene().getRoot().layout());
  }

  /** Where a point of the map is on the screen. */
  protected Point2D screen(Point point) {
    return onFx(
        () -> {
          Point local = window.map().viewport().toScreen(point);
          return window.map().localToScreen(local.x(), local.y());
        });
  }

  protected Point2D screen(int x, int y) {
    return screen(scenario().centreOf(new Cell(x, y)));
  }

  protected Moment moment() {
    return window.debugger().moment();
  }

  protected void expectNarration(String start) {
    eventually(
        () ->
            assertThat(lookup("#narration").queryLabeled().getText().replace('\u00a0', ' '))
                .startsWith(start));
  }

  /** The one visible node that matches a selector and has a pseudo-class, which lookups ignore. */
  protected <T extends Node> T inState(Class<T> type, String selector, String state) {
    Set<Node> found =
        lookup(selector)
            .<Node>match(
                node ->
                    node.isVisible()
                        && node.getPseudoClassStates().contains(PseudoClass.getPseudoClass(state)))
            .queryAll();
    assertThat(found).hasSize(1);
    return type.cast(found.iterator().next());
  }

  protected static <T> T onFx(Callable<T> question) {
    return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
  }

  /** Waits for background work, retrying the assertions on the window's thread until they hold. */
  protected static void eventually(Runnable assertions) {
    Callable<AssertionError> attempt =
        () -> {
          try {
            assertions.run();
            return null;
          } catch (AssertionError notYet) {
            return notYet;
          }
        };
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
    for (AssertionError failure = onFx(attempt); failure != null; failure = onFx(attempt)) {
      if (System.nanoTime() > deadline) {
        throw failure;
      }
      WaitForAsyncUtils.sleep(20, TimeUnit.MILLISECONDS);
    }
  }
}
