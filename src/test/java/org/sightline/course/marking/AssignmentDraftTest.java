package org.sightline.course.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sightline.course.homework.Task;
import org.sightline.course.lesson.Bundled;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;

class AssignmentDraftTest {
  @TempDir Path folder;

  @Test
  void whatIsAddedIsOnTheDiskWithOneCopyOfItsScenario() throws BadInput {
    Scenario lesson = Bundled.lesson("first-search");
    AssignmentDraft draft = AssignmentDraft.create(folder.resolve("week-2.json"));
    draft.change(AssignmentDraft::withCodeTask);
    draft.change(draft.addingCase(0, lesson, "week 2"));
    draft.change(draft.adding(Task.Type.TRACE, lesson, "week 2"));
    draft.change(draft.adding(Task.Type.TRACE, lesson, "week 2"));
    assertThat(AssignmentFiles.read(draft.file())).isEqualTo(draft.assignment());
    assertThat(draft.assignment().tasks())
        .extracting(Task::id)
        .containsExactly("pathfinder", "by-hand", "by-hand-2");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("week-2.json", "week-2-2.json");
    assertThatThrownBy(
            () -> draft.change(draft.adding(Task.Type.LESSON, Scenario.DEFAULTS, "empty")))
        .hasMessageContaining("asks a question");
  }

  @Test
  void neitherCommentsNorAnotherProgramsChangesAreLost() throws Exception {
    AssignmentDraft draft = AssignmentDraft.example(folder);
    String typed =
        "// Due on Friday\n" + Files.readString(draft.file()).replace("Write A*", "Write it");
    Files.writeString(draft.file(), typed);
    assertThatThrownBy(() -> draft.change(AssignmentDraft::withCodeTask))
        .hasMessageContaining("another program");
    assertThat(draft.change(AssignmentDraft::withCodeTask).tasks())
        .extracting(Task::title)
        .containsExactly("", "", "Write it", "");
    assertThat(draft.file().resolveSibling("homework.json.bak")).hasContent(typed);
  }
}
