package org.sightline.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.api.Cell;
import org.sightline.course.check.Submissions;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.world.Scenario;

class CodeWindowTest extends WindowFixture {
  private String text(String selector) {
    return lookup(selector).queryLabeled().getText();
  }

  @Test
  void theCodeMenuOffersALoggerInEachLanguage() {
    assertThat(window.code().menu().getItems())
        .filteredOn(item -> "Write a logger for my game".equals(item.getText()))
        .flatExtracting(item -> ((Menu) item).getItems())
        .extracting(MenuItem::getText)
        .containsExactly(
            "In Python…", "In C++…", "In Java…", "In JavaScript…", "In C#…", "In GDScript…");
  }

  @Test
  void codeIsWatchedRunAgainOnSavingAndItsBugOpenedWhereItGoesWrong() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("Mine.java"), Submissions.changed("return path;", "return path"));
    interact(() -> window.code().pick(file));
    eventually(
        () ->
            assertThat(lookup("#my-code .block-text").queryAllAs(Label.class))
                .extracting(Label::getText)
                .startsWith("Mine.java does not compile.", "Line 42: ';' expected", "return path"));

    Files.writeString(
        file,
        Submissions.beginningWith("System.out.println(\"hello\");")
            .replace("cost < g.getOrDefault(next, 1e18)", "!g.containsKey(next)"));
    expectNarration("Line 8 begins");
    push(KeyCode.SHIFT, KeyCode.RIGHT);
    expectNarration("Line 19 expands (2, 3)");
    assertThat(text("#printed")).endsWith("1 line:\nhello");
    assertThat(inState(Label.class, ".code-row", "current").getText())
        .startsWith("19 ")
        .contains("grid.neighbours(cell)");
    assertThat(moment().panes()).hasSize(2);
    clickOn("#more");
    Node lanes = lookup("#lanes").query();
    assertThat(onFx(() -> lanes.localToScene(lanes.getLayoutBounds()).getMaxY()))
        .as("the second lane is in the window")
        .isLessThanOrEqualTo(lanes.getScene().getHeight());

    clickOn("#more").clickOn("#find-my-bug");
    eventually(() -> assertThat(text("#narration")).contains("Here it goes wrong"));
    assertThat(folder.resolve("Mine-not-shortest.json")).exists();
    assertThat(inState(Label.class, ".block-text", "warning").getText())
        .contains("a cheaper route to an open cell is never used");

    Scenario failure = scenario();
    load(failure);
    assertThat(window.debugger().code())
        .as("opening a scenario starts no code")
        .isEqualTo(StudentProgram.NONE);
    clickOn("#run-code");
    expectNarration("Line 8 begins");
  }

  @Test
  void anExhibitRunsOnlyWhenAsked() {
    Lesson exhibit =
        Lessons.bundled().stream()
            .filter(lesson -> lesson.stem().equals("backwards"))
            .findFirst()
            .orElseThrow();
    interact(() -> window.files().open(exhibit));
    eventually(() -> assertThat(lookup("#run-code").query().isVisible()).isTrue());
    assertThat(window.debugger().code()).isEqualTo(StudentProgram.NONE);
    type(KeyCode.F7);
    expectNarration("Line 8 begins Exhibit.findPath");
    type(KeyCode.PAGE_DOWN, 2);
    expectNarration("Its path begins at (3, 1)");
    assertThat(onFx(() -> document().modified().get())).isFalse();

    interact(() -> window.session().selection().place().set(new Cell(0, 1)));
    eventually(() -> assertThat(text("#cell .label")).isEqualTo("Cell (0, 1)"));
  }

  @Test
  void aDroppedScriptRunsOnItsOwnMapAndFindMyBugGoesToItsLine() throws Exception {
    Path file =
        Files.copy(
            Path.of("scenarios/03-bug-museum/12-from-a-tutorial.py"), folder.resolve("mine.py"));
    interact(() -> window.files().take(file));
    expectNarration("Line 12 begins astar(maze, start = (2, 0), end = (0, 4))");
    assertThat(scenario().tiles().row(1)).isEqualTo(".#.#.");
    assertThat(scenario().tanks()).as("A* would follow other rules").hasSize(1);
    push(KeyCode.SHIFT, KeyCode.RIGHT)
        .push(KeyCode.SHIFT, KeyCode.RIGHT)
        .push(KeyCode.SHIFT, KeyCode.RIGHT);
    eventually(
        () ->
            assertThat(lookup(".toggle-button").queryAllAs(ToggleButton.class))
                .extracting(ToggleButton::getText)
                .contains("open_list", "closed"));

    type(KeyCode.F6);
    eventually(
        () ->
            assertThat(text("#narration"))
                .startsWith("Line 32 sets child.h")
                .contains("should be at most"));

    String failing = scenario().title();
    String code = Files.readString(file);
    Files.writeString(file, code + "\n(");
    expectNarration("This tank plans with your own code, but none is running");
    Files.writeString(file, code + "\n");
    expectNarration("Line ");
    assertThat(scenario().title()).as("a slip in typing keeps the failing map").isEqualTo(failing);
  }
}
