package org.sightline.page.homework;

import java.util.List;
import java.util.Objects;
import org.sightline.course.exercise.NoExercise;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.homework.HandIn;
import org.sightline.course.homework.Homework;
import org.sightline.course.homework.QuestionTask;
import org.sightline.course.homework.Task;
import org.sightline.files.TextFile;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.DomEvent;
import org.sightline.page.shell.PageNotices;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.BrowserLimits;
import org.teavm.jso.browser.Window;

/** Keeps the work of this tab's student, and takes it in and out as a file. */
public final class KeptHomework {
  private final Homework homework;
  private final PageNotices notices;
  private final WorkStore store;

  /** Each tab remembers its own student and task, so that two students may share a browser. */
  private final String studentKey;

  private final String taskKey;
  private boolean isKept = true;
  private boolean isDownloaded;

  public KeptHomework(Homework homework, PageNotices notices) {
    this.homework = homework;
    this.notices = notices;
    store = new WorkStore(homework.assignment());
    studentKey = "sightline student " + homework.assignment().identity();
    taskKey = "sightline task " + homework.assignment().identity();
  }

  public void begin() {
    store.migrate();
    String task = Browser.stored(taskKey);
    signIn(Browser.stored(studentKey));
    if (!student().isEmpty()) {
      homework.assignment().task(task).ifPresent(homework::open);
    }
    homework.work().listen(this::keep);
    homework.task().onChange(this::rememberTask);
    homework.choosing().onChange(this::rememberTask);
    Browser.listen(
        "storage",
        event -> {
          if (!student().isEmpty() && store.isKeyOf(student(), event.getKey())) {
            catchUp();
          }
        });
    Browser.whenReturnedTo(this::catchUp);
    Browser.askBeforeLeavingUnless(this::isSafe);
  }

  /** Whether all the work is in the browser's storage or in a download. */
  private boolean isSafe() {
    return isKept || !hasWorkToDownload();
  }

  private void rememberTask() {
    Task open = homework.task().get();
    Browser.store(taskKey, open == null || homework.choosing().get() ? "" : open.id());
  }

  /** Takes up what the same student did in another tab, unless this tab has unsaved work. */
  private void catchUp() {
    String here = homework.work().get().text();
    if (isKept && store.workOf(student()).filter(kept -> !kept.text().equals(here)).isPresent()) {
      signIn(student());
      notices.say("Your work was changed in another tab, and this tab now has those changes.");
    }
  }

  public String student() {
    return homework.work().get().student();
  }

  /** The ids that have work in this browser. */
  List<String> students() {
    return store.students();
  }

  void signOut() {
    if (isSafe()
        || Window.confirm("This browser could not keep your work. Leave without downloading it?")) {
      signIn("");
    }
  }

  /** Signs a student in or, if the id is empty, signs out. */
  void signIn(String typed) {
    String id = HandIn.plainId(typed);
    isKept = true;
    try {
      resume(store.workOf(id).orElse(HandIn.blank(homework.assignment(), id)));
    } catch (BadInput bad) {
      notices.complain(bad.getMessage() + ".");
    }
  }

  private void resume(HandIn work) throws BadInput {
    try {
      List<Task> outdated = homework.resume(work);
      Browser.store(studentKey, student());
      isDownloaded = store.wasDownloaded(homework.work().get());
      List<String> names = outdated.stream().map(task -> "“" + task.heading() + "”").toList();
      String changed = "Your teacher has changed " + String.join(" and ", names);
      notices.complain(outdated.isEmpty() ? "" : changed + ", so your answers there are cleared.");
    } catch (NoExercise none) {
      throw new BadInput("Tell your teacher", String.valueOf(none.getMessage()));
    }
  }

  /**
   * Writes only the tasks that changed, since a tab that was asleep may have missed what another
   * did.
   */
  private void keep(HandIn before, HandIn now) {
    if (now.student().isEmpty() || !now.student().equals(before.student())) {
      return;
    }
    // After a write that failed, the store lacks more than this change.
    HandIn kept = isKept ? store.workOf(now.student()).orElse(now) : now;
    for (Task task : homework.assignment().tasks()) {
      if (!now.workOn(task).equals(before.workOn(task))) {
        kept = kept.with(task, now.workOn(task));
      }
    }
    isKept = store.keep(kept);
    isDownloaded = store.wasDownloaded(now);
    if (!isKept) {
      notices.complain(
          "This browser keeps nothing for the page, so download your work before you leave.");
    }
  }

  /**
   * Carries on from a downloaded file, perhaps made on another machine. The file adds to the work
   * that is kept here, and removes none of it.
   */
  public void open(DomEvent event) {
    Browser.readFile(
        event,
        BrowserLimits.FILE_BYTES,
        (name, text) -> {
          try {
            HandIn opened = HandIn.read(new TextFile(name, Objects.toString(text, "")));
            if (!opened.isFor(homework.assignment())) {
              throw new BadInput(
                  name, "it is for another assignment, " + Wording.quoted(opened.assignment()));
            }
            String owner = opened.student();
            if (student().isEmpty()
                || student().equals(owner)
                || Window.confirm(
                    "This file is the work of " + owner + ". Go on as " + owner + "?")) {
              if (!student().equals(owner)) {
                signIn(owner);
              }
              if (!isDownloaded) {
                store.noteDownload(opened);
              }
              resume(joined(homework.work().get(), opened));
            }
          } catch (BadInput bad) {
            notices.complain(bad.getMessage() + ".");
          }
        });
  }

  private HandIn joined(HandIn here, HandIn opened) {
    HandIn joined = here;
    for (Task task : homework.assignment().tasks()) {
      HandIn.Work ours = here.workOn(task);
      HandIn.Work theirs = opened.workOn(task);
      boolean differs =
          !theirs.isEmpty()
              && !(theirs.answers().equals(ours.answers())
                  && theirs.python().equals(ours.python()));
      boolean mayChange =
          task instanceof CodeTask
              || (task instanceof QuestionTask asking
                  && asking.withholdsKey()
                  && theirs.answers().size() == ours.answers().size());
      if (differs
          && (ours.isEmpty()
              || theirs.answers().size() > ours.answers().size()
              || (mayChange
                  && Window.confirm(
                      "Replace what is kept here for “"
                          + task.heading()
                          + "” with the file's?")))) {
        joined = joined.with(task, theirs);
      }
    }
    return joined;
  }

  public void download() {
    catchUp();
    HandIn work = homework.work().get();
    Browser.download(
        fileName(), work.savedAt(Math.floor(System.currentTimeMillis() / 1000.0)).text());
    store.noteDownload(work);
    isDownloaded = true;
    notices.say(homework.choosing().get() ? "" : "Downloaded all your work as " + fileName() + ".");
  }

  String fileName() {
    return HandIn.inFileName(homework.assignment().title() + " " + student()) + ".json";
  }

  /** Whether the file last downloaded has all the work. */
  boolean isDownloaded() {
    return isDownloaded;
  }

  public boolean hasWorkToDownload() {
    return !isDownloaded && !homework.work().get().isEmpty();
  }
}
