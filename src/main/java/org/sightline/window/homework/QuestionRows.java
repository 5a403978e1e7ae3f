package org.sightline.window.homework;

import java.util.List;
import javafx.scene.control.CheckBox;
import org.sightline.course.homework.QuestionTask;
import org.sightline.course.homework.Task;
import org.sightline.trace.Narration;
import org.sightline.window.shell.Tips;

/** The scenario of a trace or a lesson, and whether a lesson is for practice. */
final class QuestionRows extends TaskRows {
  private final CheckBox practice = new CheckBox("Practice: show the answers at once");

  QuestionRows(CardParts parts, QuestionTask task) {
    long count =
        task.scenario().bookmarks().stream().filter(mark -> mark.question() != null).count();
    String text =
        task.type() == Task.Type.TRACE
            ? "A variant of " + task.file() + " for each student"
            : "The " + Narration.count(count, "question") + " of " + task.file();
    getChildren().add(parts.link(text, task.file()));
    if (task.type() == Task.Type.LESSON) {
      practice.setId(parts.id("practice"));
      practice.setOnAction(
          event -> {
            boolean is = practice.isSelected();
            parts.edit("set practice", old -> ((QuestionTask) old).asPractice(is));
          });
      Tips.give(practice, "The students' site then holds your answers and explanations");
      getChildren().add(practice);
    }
  }

  @Override
  List<?> layoutOf(Task task) {
    return List.of(((QuestionTask) task).file());
  }

  @Override
  void show(Task task) {
    practice.setSelected(((QuestionTask) task).practice());
  }
}
