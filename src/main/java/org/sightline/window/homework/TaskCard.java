package org.sightline.window.homework;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.math.NumberUtils;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.Task;
import org.sightline.course.marking.AssignmentDraft;
import org.sightline.session.edit.EditRefused;
import org.sightline.window.block.TypedArea;
import org.sightline.window.block.TypedField;
import org.sightline.world.setting.Settings;

/** The settings that every task has, above the {@link TaskRows} of the task's kind. */
final class TaskCard extends VBox {
  private final CardParts parts;
  private final Task first;
  private final TypedField title;
  private final TypedField id;
  private final TypedField points;
  private final TypedArea instructions;
  private final TaskRows rows;

  TaskCard(CardParts parts, Task task) {
    super(4);
    this.parts = parts;
    first = task;
    getStyleClass().add("task-card");
    title =
        parts.field(
            "title",
            "The task's title",
            typed ->
                parts.edit(
                    "set the title", old -> old.with(old.id(), typed.strip(), old.points())));
    title.setPromptText(task.with(task.id(), "", 0).heading());
    HBox.setHgrow(title, Priority.ALWAYS);
    id =
        parts.field(
            "id",
            "The task's id",
            typed -> parts.open().change("set the id", before -> withId(before, typed.strip())));
    id.setPrefColumnCount(7);
    points =
        parts.field(
            "points",
            "Points",
            typed ->
                parts.edit(
                    "set the points", old -> old.with(old.id(), old.title(), pointsIn(typed))));
    points.setPrefColumnCount(3);
    instructions = new TypedArea(parts.id("instructions"), "Instructions", this::setInstructions);
    instructions.setPromptText("Instructions for the student, in Markdown");
    instructions.setPrefRowCount(2);
    instructions
        .textProperty()
        .addListener((text, before, now) -> instructions.setPrefRowCount(now.isEmpty() ? 2 : 5));
    rows = TaskRows.of(parts, task);
    Button up = parts.button("up", "↑", "Move it up", this::moveUp);
    up.setDisable(parts.index() == 0);
    getChildren()
        .addAll(
            CardParts.row(title, up, parts.button("remove", "✕", "Remove the task", this::remove)),
            CardParts.row(new Label("Id"), id, new Label("Points"), points),
            instructions,
            rows);
  }

  boolean canShow(Task task) {
    return task.type() == first.type() && rows.layoutOf(task).equals(rows.layoutOf(first));
  }

  void show(Task task) {
    title.show(task.title());
    id.show(task.id());
    points.show(Settings.plain(task.points()));
    instructions.show(task.instructions());
    rows.show(task);
  }

  private void moveUp() {
    parts.open().change("move the task", before -> before.swapping(parts.index() - 1));
  }

  private void remove() {
    parts
        .files()
        .confirm(
            "Remove task " + (parts.index() + 1) + "?",
            "Its settings cannot be brought back. Its scenarios stay in the folder.",
            "Remove",
            () ->
                parts
                    .open()
                    .change(
                        "remove the task", before -> before.replacing(parts.index(), List.of())));
  }

  private void setInstructions(String typed) {
    parts.edit(
        "set the instructions",
        old -> {
          AssignmentDraft.refuse(Task.objectionToInstructions(typed));
          return old.withInstructions(typed);
        });
  }

  private Assignment withId(Assignment before, String wanted) {
    Task old = before.tasks().get(parts.index());
    AssignmentDraft.refuse(Task.objectionToId(wanted));
    if (before.task(wanted).filter(other -> !other.equals(old)).isPresent()) {
      throw new EditRefused("another task has it");
    }
    return before.replacing(parts.index(), List.of(old.with(wanted, old.title(), old.points())));
  }

  private static double pointsIn(String typed) {
    double number = NumberUtils.toDouble(typed.strip().replace(',', '.'), Double.NaN);
    AssignmentDraft.refuse(Task.objectionToPoints(number));
    return number;
  }
}
