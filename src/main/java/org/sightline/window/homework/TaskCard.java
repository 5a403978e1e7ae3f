package org.sightline.window.homework;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.homework.QuestionTask;
import org.sightline.course.homework.Task;
import org.sightline.course.marking.AssignmentDraft;
import org.sightline.session.Session;
import org.sightline.session.edit.EditRefused;
import org.sightline.trace.Narration;
import org.sightline.window.block.TypedField;
import org.sightline.window.files.FileActions;
import org.sightline.window.shell.Paragraph;
import org.sightline.window.shell.Tips;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.setting.Settings;

/** One task's settings and, for a pathfinder, its cases. */
final class TaskCard extends VBox {
  private final int index;
  private final OpenAssignment open;
  private final FileActions files;
  private final List<?> layout;
  private final TypedField title;
  private final TypedField id;
  private final TypedField points;
  private final CheckBox practice = new CheckBox("Practice: show the answers at once");
  private final List<TypedField> limits = new ArrayList<>();
  private final List<Consumer<@Nullable Integer>> warnings = new ArrayList<>();

  TaskCard(int index, Task task, OpenAssignment open, Session session, FileActions files) {
    super(4);
    this.index = index;
    this.open = open;
    this.files = files;
    layout = layoutOf(task);
    getStyleClass().add("task-card");
    title =
        field(
            "title",
            "The task's title",
            typed -> edit("set the title", old -> old.with(old.id(), typed.strip(), old.points())));
    title.setPromptText(task.with(task.id(), "", 0).heading());
    id =
        field(
            "id",
            "The task's id",
            typed -> open.change("set the id", before -> withId(before, typed.strip())));
    id.setPrefColumnCount(7);
    points =
        field(
            "points",
            "Points",
            typed ->
                edit("set the points", old -> old.with(old.id(), old.title(), pointsIn(typed))));
    points.setPrefColumnCount(3);
    Button up =
        button(
            "up",
            "↑",
            "Move it up",
            () -> open.change("move the task", before -> before.swapping(index - 1)));
    up.setDisable(index == 0);
    HBox.setHgrow(title, Priority.ALWAYS);
    getChildren()
        .addAll(
            row(
                title,
                up,
                button(
                    "remove",
                    "✕",
                    "Remove the task",
                    () ->
                        files.confirm(
                            "Remove task " + (index + 1) + "?",
                            "Its settings cannot be brought back. Its scenarios stay in the"
                                + " folder.",
                            "Remove",
                            () ->
                                open.change(
                                    "remove the task",
                                    before -> before.replacing(index, List.of()))))),
            row(new Label("Id"), id, new Label("Points"), points));
    if (task instanceof QuestionTask questions) {
      long count =
          questions.scenario().bookmarks().stream().filter(mark -> mark.question() != null).count();
      String text =
          task.type() == Task.Type.TRACE
              ? "A variant of " + questions.file() + " for each student"
              : "The " + Narration.count(count, "question") + " of " + questions.file();
      getChildren().add(link(text, questions.file()));
      if (task.type() == Task.Type.LESSON) {
        practice.setId("task-" + (index + 1) + "-practice");
        practice.setOnAction(
            event -> {
              boolean is = practice.isSelected();
              edit("set practice", old -> ((QuestionTask) old).asPractice(is));
            });
        Tips.give(practice, "The students' site then holds your answers and explanations");
        getChildren().add(practice);
      }
    } else if (task instanceof CodeTask code && code.challenge() != null) {
      String demand = code.challenge().demand();
      getChildren()
          .add(new Paragraph("", "On " + Challenge.MAPS + " maps, the tank must " + demand + "."));
    } else if (task instanceof CodeTask code) {
      IntStream.range(0, code.cases().size()).forEach(i -> addCase(i, code.cases().get(i)));
      getChildren()
          .add(
              button(
                  "add-case",
                  "Add the open map as a case",
                  "The search from its first tank to its first player, beside the usual 1,400 maps",
                  () ->
                      open.change(
                          "add the case",
                          open.draft()
                              .addingCase(index, session.editActions().settled(), files.stem()))));
    }
  }

  private static List<?> layoutOf(Task task) {
    if (task instanceof CodeTask code) {
      return code.challenge() != null
          ? List.of(code.challenge())
          : code.cases().stream().map(each -> each.withLimit(null)).toList();
    }
    return List.of(task.type(), ((QuestionTask) task).file());
  }

  boolean canShow(Task task) {
    return layout.equals(layoutOf(task));
  }

  void show(Task task) {
    title.show(task.title());
    id.show(task.id());
    practice.setSelected(task instanceof QuestionTask questions && questions.practice());
    points.show(Settings.plain(task.points()));
    for (int i = 0; i < limits.size(); i++) {
      Integer most = ((CodeTask) task).cases().get(i).mostExpansions();
      limits.get(i).show(Objects.toString(most, ""));
      warnings.get(i).accept(most);
    }
  }

  private void addCase(int number, CodeTask.Case shown) {
    TypedField limit =
        field(
            "limit-" + (number + 1),
            "The most expansions before the goal",
            typed ->
                editCases(
                    "set the limit",
                    cases -> cases.set(number, cases.get(number).withLimit(limitIn(typed)))));
    limit.setPromptText("any");
    limit.setPrefColumnCount(4);
    limits.add(limit);
    int fewest = shown.expandedBy(Algorithm.ASTAR);
    int most = shown.mostExpandedByAStar();
    String usual =
        "Before the goal, A* expands "
            + fewest
            + " here (up to "
            + most
            + " if h is the straight line), and Dijkstra "
            + shown.expandedBy(Algorithm.DIJKSTRA)
            + ".";
    Label counts = new Paragraph("", usual);
    String warned = usual + " Warning: a correct A* may go over this limit.";
    warnings.add(now -> counts.setText(now != null && now < most ? warned : usual));
    counts.getStyleClass().addAll(Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    getChildren()
        .addAll(
            link(shown.name(), shown.file()),
            row(
                new Label("At most"),
                limit,
                new Label("expansions"),
                button(
                    "remove-" + (number + 1),
                    "✕",
                    "Remove the case",
                    () -> editCases("remove the case", cases -> cases.remove(number)))),
            counts);
  }

  private Assignment withId(Assignment before, String wanted) {
    Task old = before.tasks().get(index);
    AssignmentDraft.refuse(Task.objectionToId(wanted));
    if (before.task(wanted).filter(other -> !other.equals(old)).isPresent()) {
      throw new EditRefused("another task has it");
    }
    return before.replacing(index, List.of(old.with(wanted, old.title(), old.points())));
  }

  private static double pointsIn(String typed) {
    double number = NumberUtils.toDouble(typed.strip().replace(',', '.'), Double.NaN);
    AssignmentDraft.refuse(Task.objectionToPoints(number));
    return number;
  }

  private static @Nullable Integer limitIn(String typed) {
    int number = NumberUtils.toInt(typed.strip(), 0);
    if (number < 1 && !typed.isBlank()) {
      throw new EditRefused("it is a whole number from 1, or nothing");
    }
    return typed.isBlank() ? null : number;
  }

  private void edit(String name, UnaryOperator<Task> change) {
    open.change(
        name, before -> before.replacing(index, List.of(change.apply(before.tasks().get(index)))));
  }

  private void editCases(String name, Consumer<List<CodeTask.Case>> change) {
    edit(
        name,
        old -> {
          List<CodeTask.Case> cases = new ArrayList<>(((CodeTask) old).cases());
          change.accept(cases);
          return ((CodeTask) old).withCases(cases);
        });
  }

  private TypedField field(String name, String help, Consumer<String> take) {
    return new TypedField("task-" + (index + 1) + "-" + name, help, take);
  }

  private Button button(String name, String text, String help, Runnable action) {
    Button button = new Button(text);
    button.setId("task-" + (index + 1) + "-" + name);
    button.setAccessibleText(text.length() == 1 ? help : text);
    button.getStyleClass().add(Styles.SMALL);
    button.setMinWidth(USE_PREF_SIZE);
    button.setOnAction(event -> action.run());
    Tips.give(button, help);
    return button;
  }

  private Hyperlink link(String text, String file) {
    Hyperlink link = new Hyperlink(Narration.unbreakable(text));
    link.setMnemonicParsing(false);
    link.setWrapText(true);
    link.setMinHeight(USE_PREF_SIZE);
    link.setOnAction(event -> files.open(Assignment.beside(open.draft().file(), file)));
    return link;
  }

  private static HBox row(Node... parts) {
    HBox row = new HBox(6, parts);
    row.setAlignment(Pos.CENTER_LEFT);
    return row;
  }
}
