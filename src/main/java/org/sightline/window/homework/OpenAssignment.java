package org.sightline.window.homework;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.sightline.course.homework.Assignment;
import org.sightline.course.marking.AssignmentDraft;
import org.sightline.course.marking.AssignmentFiles;
import org.sightline.session.Session;
import org.sightline.session.edit.EditRefused;
import org.sightline.session.panes.Panel;
import org.sightline.session.work.Worker;
import org.sightline.window.files.FileActions;
import org.sightline.window.shell.WindowTab;

/**
 * The assignment that is being written, as the window sees it. Its file is read and written in the
 * background.
 */
final class OpenAssignment {
  static final Panel.Name TAB = new Panel.Name("assignment", "Assignment");

  private final WindowTab tab;
  private final Session session;
  private final FileActions files;
  private final Worker worker;
  private final ObjectProperty<@Nullable Assignment> shown = new SimpleObjectProperty<>();
  private @Nullable AssignmentDraft draft;

  OpenAssignment(Session session, FileActions files) {
    this.session = session;
    tab = new WindowTab(TAB, 2, session.sideTabs());
    session.document().loaded().onChange(() -> session.sideTabs().choose(TAB.id()));
    this.files = files;
    worker = session.frontEnd().background().newWorker("Assignment");
  }

  ReadOnlyObjectProperty<@Nullable Assignment> shown() {
    return shown;
  }

  AssignmentDraft draft() {
    return requireNonNull(draft);
  }

  void open(Callable<AssignmentDraft> opening) {
    session
        .tasks()
        .run(
            worker,
            "Opening the assignment",
            progress -> opening.call(),
            opened -> {
              draft = opened;
              shown.set(opened.assignment());
              tab.setShown(true);
              session.sideTabs().choose(TAB.id());
            },
            cause -> files.failure("The assignment cannot be opened", cause));
  }

  void close() {
    tab.setShown(false);
    shown.set(null);
  }

  /** Makes and saves a change. If it is refused, the message is "Cannot" and then its name. */
  void change(String name, AssignmentDraft.Change change) {
    AssignmentDraft changed = draft();
    Consumer<Assignment> show =
        now -> {
          if (changed.equals(draft) && shown.get() != null) {
            shown.set(now);
          }
        };
    session
        .tasks()
        .run(
            worker,
            "Saving the assignment",
            progress -> changed.change(change),
            show,
            cause -> {
              show.accept(changed.assignment());
              if (cause instanceof EditRefused) {
                session.edits().refuse(name, String.valueOf(cause.getMessage()));
              } else {
                files.failure("The assignment was not saved", cause);
              }
            });
  }

  /** Waits until every change is saved, and then works on the assignment as it is on the disk. */
  <T> void use(String what, Use<T> work, Consumer<T> done, String ifFailed) {
    Path file = draft().file();
    worker.run(
        () -> file,
        saved ->
            session
                .tasks()
                .run(
                    what,
                    progress -> work.call(AssignmentFiles.read(file), file, progress),
                    done,
                    cause -> files.failure(ifFailed, cause)),
        Worker::unexpected);
  }

  interface Use<T> {
    T call(Assignment assignment, Path file, DoubleConsumer progress) throws Exception;
  }
}
