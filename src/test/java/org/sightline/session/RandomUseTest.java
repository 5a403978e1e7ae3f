package org.sightline.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.course.lesson.Bundled;
import org.sightline.files.ScenarioFiles;
import org.sightline.geometry.Point;
import org.sightline.session.view.MapInput;
import org.sightline.simulation.Position;
import org.sightline.simulation.StepSize;
import org.sightline.world.Question;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.ScenarioWriter;

/** Seeded random use of a session, in which work in the background lags behind the user. */
class RandomUseTest extends SessionFixture {
  private static final int MOVES = 120;

  private static <T> T any(Random random, List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static Point anywhere(Random random) {
    return new Point(CANVAS.width() * random.nextDouble(), CANVAS.height() * random.nextDouble());
  }

  private void move(Random random) {
    MapInput input = session.input();
    MapInput.Button button =
        random.nextInt(4) == 0 ? MapInput.Button.SECONDARY : MapInput.Button.PRIMARY;
    MapInput.Mouse mouse = new MapInput.Mouse(anywhere(random), random.nextInt(4) == 0, 1);
    switch (random.nextInt(10)) {
      case 0, 1 -> session.tools().pick(any(random, session.tools().all()));
      case 2, 3, 4 -> {
        input.move(mouse);
        input.press(button, mouse);
        MapInput.Mouse to =
            random.nextBoolean() ? mouse : new MapInput.Mouse(anywhere(random), false, 1);
        input.drag(to);
        input.release(button, to);
      }
      case 5 ->
          any(
                  random,
                  List.<Runnable>of(
                      actions::undo,
                      actions::redo,
                      actions::duplicate,
                      actions::delete,
                      actions::deselect,
                      session.tools()::finishDraft,
                      () -> actions.turn(true)))
              .run();
      case 6 -> debugger.go(new Position(random.nextInt(300), random.nextInt(60)));
      case 7 -> session.sideTabs().choose(any(random, tabIds()));
      case 8 -> session.suggestions().accept(any(random, session.suggestions().ids()));
      default ->
          any(
                  random,
                  List.<Runnable>of(
                      () -> playback.toggle(random.nextBoolean()),
                      () ->
                          debugger.step(
                              any(random, List.of(StepSize.values())), random.nextBoolean()),
                      () -> session.quiz().ask(Question.DEFAULTS),
                      () -> input.zoom(1.4),
                      session.view()::fit))
              .run();
    }
    frontEnd.tick(0.05);
    if (random.nextBoolean() && frontEnd.jobsWaiting() > 0) {
      frontEnd.runOneJob();
    }
    session.picture().draw(CANVAS.width(), CANVAS.height());
  }

  @ParameterizedTest
  @CsvSource({"1, first-search", "2, race", "3, last-seen", "4, four-searches"})
  void nothingIsThrownAndUndoingEverythingRestoresTheFirstFile(
      int seed, String lesson, @TempDir Path folder) throws BadInput {
    Random random = new Random(seed);
    Scenario opened = Bundled.lesson(lesson);
    Path file = folder.resolve("edited.json");
    int edits = 0;
    for (int round = 0; round < 2; round++) {
      document.load(opened);
      IntStream.range(0, MOVES / 2).forEach(move -> move(random));
      Scenario edited = scenario();
      for (; !undoName().isEmpty(); edits++) {
        document.undo();
      }
      assertThat(ScenarioWriter.text(scenario())).isEqualTo(ScenarioWriter.text(opened));
      ScenarioFiles.write(edited, file);
      opened = ScenarioFiles.read(file);
      assertThat(opened).isEqualTo(edited);
    }
    assertThat(edits).isPositive();
  }
}
