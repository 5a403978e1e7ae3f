package org.sightline.page;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.sightline.files.TextFile;
import org.sightline.format.BadInput;
import org.sightline.format.BrowserLimits;
import org.sightline.format.Wording;
import org.sightline.homework.HandIn;
import org.sightline.homework.Homework;
import org.sightline.homework.Task;
import org.sightline.page.dom.Browser;
import org.sightline.page.dom.DomEvent;
import org.sightline.page.shell.PageNotices;
import org.sightline.question.exercise.NoExercise;
import org.teavm.jso.browser.Window;

/** Keeps each student's work in the browser, and takes it in and out as a file. */
final class KeptHomework {
  private final Homework homework;
  private final PageNotices notices;
  private final String prefix;
  private String downloaded = "";

  KeptHomework(Homework homework, PageNotices notices) {
    this.homework = homework;
    this.notices = notices;
    // A host serves one page both with its file's name and without.
    prefix =
        "sightline homework "
            + Browser.address().replaceFirst("(index\\.html)?(\\?.*)?$", "")
            + " ";
  }

  void begin() {
    String task = Browser.stored(prefix);
    signIn(Browser.kept(prefix));
    if (!student().isEmpty()) {
      homework.assignment().task(task).ifPresent(homework::open);
    }
    homework.work().onChange(this::keep);
    homework.task().listen((before, now) -> Browser.store(prefix, now == null ? "" : now.id()));
    // Two tabs must not each keep half of the work.
    Browser.listen(
        "storage",
        event -> {
          if (Objects.equals(event.getKey(), prefix + student())
              && !student().isEmpty()
              && !Browser.kept(prefix + student()).equals(homework.work().get().text())) {
            signIn(student());
          }
        });
  }

  String student() {
    return homework.work().get().student();
  }

  /** With an empty id, signs out. */
  void signIn(String typed) {
    String id = HandIn.plainId(typed);
    String kept = id.isEmpty() ? "" : Browser.kept(prefix + id);
    try {
      resume(
          kept.isEmpty()
              ? new HandIn("", id, 0, Map.of())
              : HandIn.read(new TextFile("Your kept work", kept)));
    } catch (BadInput bad) {
      notices.complain(bad.getMessage() + ".");
    }
  }

  private void resume(HandIn work) throws BadInput {
    try {
      List<Task> outdated = homework.resume(work);
      notices.complain(
          outdated.isEmpty()
              ? ""
              : "Your teacher has changed "
                  + outdated.stream()
                      .map(task -> "“" + task.heading() + "”")
                      .collect(Collectors.joining(" and "))
                  + ", so that begins again.");
    } catch (NoExercise none) {
      throw new BadInput("Tell your teacher", String.valueOf(none.getMessage()));
    }
  }

  private void keep() {
    boolean kept =
        Browser.keep(prefix, student())
            && (student().isEmpty()
                || Browser.keep(prefix + student(), homework.work().get().text()));
    if (!kept) {
      notices.complain(
          "This browser keeps nothing for the page, so download your work before you leave.");
    }
  }

  /**
   * Carries on from a file that was downloaded, perhaps on another machine. It adds to what is kept
   * here, and takes nothing away.
   */
  void open(DomEvent event) {
    Browser.readFile(
        event,
        BrowserLimits.FILE_BYTES,
        (name, text) -> {
          try {
            HandIn opened = HandIn.read(new TextFile(name, Objects.toString(text, "")));
            if (opened.tasks().keySet().stream()
                .anyMatch(id -> homework.assignment().task(id).isEmpty())) {
              throw new BadInput(
                  name, "it is for another assignment, " + Wording.quoted(opened.assignment()));
            }
            signIn(opened.student());
            HandIn here = homework.work().get();
            HandIn joined = here;
            for (Task task : homework.assignment().tasks()) {
              HandIn.Work theirs = opened.workOn(task);
              String python = here.workOn(task).python();
              if (theirs.answers().size() > here.workOn(task).answers().size()
                  || (!theirs.python().isEmpty()
                      && !theirs.python().equals(python)
                      && (python.isEmpty()
                          || Window.confirm(
                              "Replace the Python that is kept here with the file's?")))) {
                joined = joined.with(task, theirs);
              }
            }
            resume(joined);
          } catch (BadInput bad) {
            notices.complain(bad.getMessage() + ".");
          }
        });
  }

  void download() {
    downloaded = homework.work().get().text();
    Browser.download(
        fileName(),
        homework.work().get().savedAt(Math.floor(System.currentTimeMillis() / 1000.0)).text());
  }

  String fileName() {
    return (homework.assignment().title() + " " + student())
            .strip()
            .toLowerCase(Locale.ROOT)
            .replaceAll("[\\s/\\\\:*?\"<>|,.&#%]+", "-")
        + ".json";
  }

  /** Whether the file last downloaded has all the work. */
  boolean isDownloaded() {
    return downloaded.equals(homework.work().get().text());
  }
}
