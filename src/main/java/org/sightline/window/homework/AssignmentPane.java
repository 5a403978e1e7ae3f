package org.sightline.window.homework;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.Task;
import org.sightline.course.marking.AssignmentDraft;
import org.sightline.session.Session;
import org.sightline.window.block.TypedField;
import org.sightline.window.files.FileActions;
import org.sightline.window.shell.CommandView;
import org.sightline.window.shell.Paragraph;
import org.sightline.world.setting.Settings;

/** The Assignment tab: the title, a card for each task, and what can be done with them. */
final class AssignmentPane extends ScrollPane {
  private final OpenAssignment open;
  private final Session session;
  private final FileActions files;
  private final TypedField title;
  private final VBox tasks = new VBox(8);
  private final Label summary = new Paragraph("assignment-summary", "");
  private final List<TaskCard> cards = new ArrayList<>();

  AssignmentPane(OpenAssignment open, Session session, FileActions files, List<CommandView> uses) {
    this.open = open;
    this.session = session;
    this.files = files;
    setId("assignment");
    setFitToWidth(true);
    title =
        new TypedField(
            "assignment-title",
            "Title",
            typed -> open.change("set the title", before -> before.withTitle(typed.strip())));
    title.setPromptText("Title");
    MenuButton add =
        new MenuButton(
            "Add a task",
            null,
            item(
                "add-pathfinder",
                "Write a pathfinder",
                () -> open.change("add the task", AssignmentDraft::withCodeTask)),
            item("add-trace", "Trace the open search by hand", () -> addOpen(Task.Type.TRACE)),
            item(
                "add-lesson",
                "Answer the open lesson's questions",
                () -> addOpen(Task.Type.LESSON)));
    for (Challenge challenge : Challenge.values()) {
      add.getItems()
          .add(
              item(
                  "add-" + challenge,
                  "Write a behaviour: " + challenge,
                  () ->
                      open.change(
                          "add the task",
                          before -> AssignmentDraft.withChallenge(before, challenge))));
    }
    add.getItems()
        .add(
            item(
                "add-own-challenge",
                "Write a behaviour for the open scenario",
                () ->
                    open.change(
                        "add this as a task",
                        open.draft()
                            .addingChallenge(session.editActions().settled(), files.stem()))));
    add.setId("add-task");
    add.getStyleClass().add(Styles.ACCENT);
    HBox top = new HBox(6, title, add);
    HBox.setHgrow(title, Priority.ALWAYS);
    add.setMinWidth(USE_PREF_SIZE);
    FlowPane buttons = new FlowPane(6, 6);
    for (CommandView use : uses) {
      Button button = use.button();
      button.textProperty().bind(use.textProperty());
      buttons.getChildren().add(button);
    }
    summary.getStyleClass().add(Styles.TEXT_MUTED);
    VBox page = new VBox(8, top, tasks, summary, buttons);
    page.setPadding(new Insets(8));
    setContent(page);
    open.shown().addListener((value, before, now) -> show(now));
    show(open.shown().get());
  }

  private static MenuItem item(String id, String text, Runnable action) {
    MenuItem item = new MenuItem(text);
    item.setId(id);
    item.setOnAction(event -> action.run());
    return item;
  }

  private void addOpen(Task.Type type) {
    open.change(
        "add this as a task",
        open.draft().adding(type, session.editActions().settled(), files.stem()));
  }

  private void show(@Nullable Assignment assignment) {
    if (assignment == null) {
      return;
    }
    title.show(assignment.title());
    if (assignment.tasks().size() == cards.size() + 1) {
      Platform.runLater(
          () -> {
            layout();
            setVvalue(getVmax());
          });
    }
    // Cards are reused where possible, so that the focus survives as Tab goes from field to field.
    for (int i = 0; i < assignment.tasks().size(); i++) {
      Task task = assignment.tasks().get(i);
      if (i == cards.size()) {
        cards.add(new TaskCard(new CardParts(i, open, session, files), task));
      } else if (!cards.get(i).canShow(task)) {
        cards.set(i, new TaskCard(new CardParts(i, open, session, files), task));
      }
      cards.get(i).show(task);
    }
    cards.subList(assignment.tasks().size(), cards.size()).clear();
    if (!tasks.getChildren().equals(cards)) {
      tasks.getChildren().setAll(cards);
    }
    summary.setText(
        (assignment.tasks().isEmpty()
                ? "Open or draw a map, a graph or a lesson, and add it as a task. "
                : Settings.plain(assignment.points()) + " points in all. ")
            + "Each change is saved in "
            + open.draft().file().getFileName()
            + ", with a copy of each scenario beside it.");
  }
}
