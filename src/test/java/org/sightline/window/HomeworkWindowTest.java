package org.sightline.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.sightline.course.check.Submissions;
import org.sightline.window.homework.MarkingSteps;

class HomeworkWindowTest extends WindowFixture {
  @Test
  void anAssignmentIsMadeInItsTabAndAClassIsMarked() throws Exception {
    Path file = folder.resolve("homework.json");
    interact(() -> window.homework().create(file));
    eventually(() -> assertThat(lookup("#add-task").queryAll()).hasSize(1));
    interact(() -> lookup("#add-task").queryAs(MenuButton.class).getItems().get(0).fire());
    eventually(() -> assertThat(lookup("#task-1-add-case").queryAll()).hasSize(1));
    clickOn("#task-1-add-case");
    eventually(() -> assertThat(lookup("#task-1-limit-1").queryAll()).hasSize(1));
    for (String points : List.of("lots", "7,5")) {
      clickOn("#task-1-points").push(KeyCode.SHORTCUT, KeyCode.A).write(points).type(KeyCode.ENTER);
    }
    eventually(
        () ->
            assertThat(lookup("#assignment-summary").queryLabeled().getText())
                .startsWith("7.5 points"));
    Files.writeString(
        Files.createDirectories(folder.resolve("plain/ann")).resolve("astar.py"),
        Submissions.inPython("", ""));
    interact(() -> window.homework().mark(folder.resolve("plain")));
    answer("Mark");
    answer("Close");
    assertThat(folder.resolve("plain-marks/marks.csv"))
        .content(UTF_8)
        .contains("ann,,,7.5,7.5,7.5");
    Files.writeString(
        Files.createDirectories(folder.resolve("class/Ann Lee_11_assignsubmission_file"))
            .resolve("astar.py"),
        Submissions.inPython("", ""));
    MarkingSteps[] steps = new MarkingSteps[1];
    interact(() -> steps[0] = window.homework().mark(folder.resolve("class")));
    answer("Mark without it");
    answer("Close");
    Path upload = folder.resolve("class-marks/upload.csv");
    assertThat(upload).content(UTF_8).contains("Participant 11,7.5,-,");
    Path worksheet =
        Files.writeString(
            folder.resolve("grades.csv"),
            "Identifier,Full name,Grade,Maximum Grade\nParticipant 11,Ann Lee,,100.00");
    interact(() -> steps[0].useGradebook(worksheet));
    answer("Close");
    assertThat(upload).content(UTF_8).contains("Participant 11,Ann Lee,100,100.00");
  }

  @Test
  void instructionsAndRulesAreSavedAndARefusedRuleGoesBack() throws Exception {
    Path file = folder.resolve("homework.json");
    interact(() -> window.homework().create(file));
    eventually(() -> assertThat(lookup("#add-task").queryAll()).hasSize(1));
    interact(() -> lookup("#add-task").queryAs(MenuButton.class).getItems().get(0).fire());
    eventually(() -> assertThat(lookup("#task-1-instructions").queryAll()).hasSize(1));
    clickOn("#task-1-instructions").write("Use a heap");
    eventually(() -> assertThat(file).content(UTF_8).contains("\"instructions\": \"Use a heap\""));
    ChoiceBox<?> moves = lookup("#task-1-moves").query();
    interact(() -> moves.getSelectionModel().select(1));
    eventually(() -> assertThat(file).content(UTF_8).contains("\"moves\": 4"));
    // A change is refused when another program has changed the file.
    Files.writeString(file, Files.readString(file) + "\n");
    interact(() -> moves.getSelectionModel().select(2));
    eventually(() -> assertThat(moves.getValue()).isEqualTo("four"));
  }

  private void answer(String button) {
    eventually(() -> assertThat(lookup(".dialog-pane").lookup(button).queryAll()).isNotEmpty());
    clickOn(lookup(".dialog-pane").lookup(button).queryButton());
  }

  @Test
  void pythonRunsAgainWhenAFileThatItImportsIsSaved() throws IOException {
    Path tools = Files.writeString(folder.resolve("tools.py"), "WORD = 'one'");
    Path main =
        Files.writeString(
            folder.resolve("astar.py"),
            "import tools\n"
                + Submissions.inPython("closed = set()", "closed = set(); print(tools.WORD)"));
    interact(() -> window.code().pick(main));
    expectNarration("Line 4 begins find_path");
    push(KeyCode.SHIFT, KeyCode.RIGHT);
    eventually(() -> assertThat(lookup("#printed").queryLabeled().getText()).endsWith("one"));
    Files.writeString(tools, "WORD = 'three'");
    eventually(() -> assertThat(lookup("#printed").queryLabeled().getText()).endsWith("three"));
  }
}
