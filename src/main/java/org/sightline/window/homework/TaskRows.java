package org.sightline.window.homework;

import java.util.List;
import javafx.scene.layout.VBox;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.homework.QuestionTask;
import org.sightline.course.homework.Task;

/** The part of a task's card that depends on the kind of task. */
abstract class TaskRows extends VBox {
  TaskRows() {
    super(4);
  }

  static TaskRows of(CardParts parts, Task task) {
    return switch (task.type()) {
      case TRACE, LESSON -> new QuestionRows(parts, (QuestionTask) task);
      case PATHFINDER -> new PathfinderRows(parts, (CodeTask) task);
      case CHALLENGE -> new ChallengeRows(parts, (CodeTask) task);
    };
  }

  /** Returns what the rows are built from. Rows can show any task of their type that agrees. */
  abstract List<?> layoutOf(Task task);

  abstract void show(Task task);
}
