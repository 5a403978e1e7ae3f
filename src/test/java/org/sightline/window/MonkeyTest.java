package org.sightline.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.course.lesson.Bundled;
import org.sightline.files.ScenarioFiles;
import org.sightline.simulation.Position;
import org.sightline.world.Scenario;
import org.testfx.api.FxRobot;

/** Seeded random use of the window. -Dsightline.monkeyMoves=N makes it go on for longer. */
class MonkeyTest extends WindowFixture {
  private static final int MOVES = Integer.getInteger("sightline.monkeyMoves", 40);
  private static final List<KeyCode> TOOLS =
      List.of(
          KeyCode.V, KeyCode.B, KeyCode.M, KeyCode.E, KeyCode.G, KeyCode.H, KeyCode.T, KeyCode.P,
          KeyCode.U, KeyCode.L);
  private static final List<KeyCode> KEYS =
      List.of(
          KeyCode.SPACE,
          KeyCode.RIGHT,
          KeyCode.LEFT,
          KeyCode.HOME,
          KeyCode.END,
          KeyCode.N,
          KeyCode.R,
          KeyCode.DELETE,
          KeyCode.ESCAPE,
          KeyCode.ENTER,
          KeyCode.D,
          KeyCode.Q,
          KeyCode.O,
          KeyCode.F,
          KeyCode.EQUALS,
          KeyCode.DIGIT2,
          KeyCode.DIGIT3,
          KeyCode.DIGIT4,
          KeyCode.CLOSE_BRACKET);

  private Point2D anywhere(Random random) {
    double across = 0.05 + 0.9 * random.nextDouble();
    double down = 0.05 + 0.9 * random.nextDouble();
    return onFx(
        () ->
            window
                .map()
                .localToScreen(across * window.map().getWidth(), down * window.map().getHeight()));
  }

  /** Straight there: gliding would take most of the test's time. */
  private FxRobot jump(Random random) {
    robotContext().getMouseRobot().move(anywhere(random));
    return this;
  }

  private void move(Random random) {
    switch (random.nextInt(10)) {
      case 0, 1 -> type(TOOLS.get(random.nextInt(TOOLS.size())));
      case 2 ->
          jump(random)
              .clickOn(random.nextInt(4) == 0 ? MouseButton.SECONDARY : MouseButton.PRIMARY);
      case 3, 4 -> {
        jump(random).press(MouseButton.PRIMARY);
        jump(random);
        jump(random).release(MouseButton.PRIMARY);
      }
      case 5 ->
          push(KeyCode.SHORTCUT, List.of(KeyCode.Z, KeyCode.Y, KeyCode.D).get(random.nextInt(3)));
      case 6 -> {
        Position position = new Position(random.nextInt(300), random.nextInt(60));
        interact(() -> window.debugger().go(position));
      }
      case 7 -> {
        int index = random.nextInt(6);
        interact(
            () -> lookup(".tab-pane").queryAs(TabPane.class).getSelectionModel().select(index));
      }
      default -> type(KEYS.get(random.nextInt(KEYS.size())));
    }
  }

  /** Leaves whatever mode or gesture it was in. */
  private void settle() {
    interact(() -> window.map().requestFocus());
    type(KeyCode.ESCAPE, 4).type(KeyCode.HOME);
  }

  @ParameterizedTest
  @CsvSource({"3, last-seen", "4, four-searches"})
  void nothingIsThrownAndUndoingEverythingRestoresTheFirstFile(int seed, String lesson)
      throws Exception {
    Random random = new Random(seed);
    Path first = folder.resolve("first.json");
    Path later = folder.resolve("later.json");
    ScenarioFiles.write(Bundled.lesson(lesson), first);
    int edits = 0;
    for (Path file : List.of(first, later)) {
      BooleanSupplier stillOpen = onFx(() -> document().stillOpen());
      interact(() -> window.files().open(file));
      eventually(() -> assertThat(stillOpen.getAsBoolean()).isFalse());
      IntStream.range(0, MOVES / 2).forEach(move -> move(random));
      settle();
      Scenario edited = scenario();
      for (; !onFx(() -> document().undoName().get()).isEmpty(); edits++) {
        interact(() -> document().undo());
      }
      ScenarioFiles.write(scenario(), folder.resolve("undone.json"));
      assertThat(folder.resolve("undone.json")).hasSameBinaryContentAs(file);
      ScenarioFiles.write(edited, later);
      assertThat(ScenarioFiles.read(later)).isEqualTo(edited);
    }
    assertThat(edits).isPositive();
  }
}
