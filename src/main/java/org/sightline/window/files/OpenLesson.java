package org.sightline.window.files;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.sightline.course.lesson.DoneLessons;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.session.Session;
import org.sightline.session.course.Tour;
import org.sightline.session.document.Document;
import org.sightline.session.work.Notices;
import org.sightline.world.Bookmark;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;

/** Opens lessons, and knows which course the open one belongs to. */
public final class OpenLesson implements Tour.Neighbours {
  private final Document document;
  private final Notices notices;

  private final OpenFile current;
  private final Dialogs dialogs;
  private final ChangedLessons changed;
  private final DoneLessons done;
  private final Tour tour;
  private final ObjectProperty<@Nullable Lesson> lesson = new SimpleObjectProperty<>();
  private List<Lesson> course = List.of();
  private List<Bookmark> bookmarksAsRead = List.of();

  OpenLesson(
      Session session,
      OpenFile current,
      Dialogs dialogs,
      ChangedLessons changed,
      DoneLessons done) {
    this.changed = changed;
    this.current = current;
    this.dialogs = dialogs;
    this.done = done;
    document = session.document();
    notices = session.frontEnd().notices();
    tour = session.tour();
    document.loaded().onChange(() -> lesson.set(null));
    tour.index().onChange(this::noteIfDone);
  }

  /** While another scenario is being loaded, the tour has its bookmarks and not the lesson's. */
  private void noteIfDone() {
    Lesson open = lesson.get();
    if (open != null && tour.isAtLast() && tour.bookmarks().equals(bookmarksAsRead)) {
      done.add(open);
    }
  }

  public DoneLessons done() {
    return done;
  }

  /** The lesson that is open, if one is. */
  public ReadOnlyObjectProperty<@Nullable Lesson> lesson() {
    return lesson;
  }

  /**
   * Opens a lesson. The user is asked about a lesson's changes only on opening that lesson again,
   * which is how its changes are given up.
   */
  public void open(Lesson picked, List<Lesson> among) {
    Lesson left = lesson.get();
    if (left == null || left.equals(picked)) {
      openFirstOf(List.of(picked), among, () -> {}, () -> {});
    } else {
      leave(left, List.of(picked), among, () -> {});
    }
  }

  /** Opens the lesson after, or before, this one: in its course or, for a file, in its folder. */
  @Override
  public void openNeighbour(int way, Runnable opened) {
    Path file = current.origin().getValue().file();
    try {
      if (lesson.get() == null && file != null) {
        course = Lessons.in(requireNonNull(file.getParent()));
        lesson.set(
            course.stream()
                .filter(other -> other.path().equals(Optional.of(file.normalize())))
                .findFirst()
                .orElse(null));
      }
    } catch (BadInput bad) {
      notices.say(String.valueOf(bad.getMessage()));
      return;
    }
    Lesson open = lesson.get();
    List<Lesson> onward =
        open == null
            ? List.of()
            : IntStream.iterate(
                    course.indexOf(open) + way, i -> i >= 0 && i < course.size(), i -> i + way)
                .mapToObj(course::get)
                .toList();
    if (open == null || onward.isEmpty()) {
      notices.say("There is no lesson " + (way > 0 ? "after" : "before") + " this one.");
    } else {
      leave(open, onward, course, opened);
    }
  }

  /** Leaves a lesson, and keeps its changes without asking, since a clicker cannot answer. */
  private void leave(Lesson left, List<Lesson> onward, List<Lesson> among, Runnable opened) {
    current.finishTyping();
    if (!document.modified().get()) {
      openFirstOf(onward, among, opened, () -> {});
      return;
    }
    Origin origin = current.origin().getValue();
    changed.keep(left, origin, document.scenario());
    document.markSaved(document.scenario());
    openFirstOf(
        onward,
        among,
        () -> {
          notices.say(
              "Your changes to “" + origin.name() + "” are kept for when you go back to it.");
          opened.run();
        },
        () -> changed.remove(left).ifPresent(stillOpen -> current.markUnsaved()));
  }

  /** Shows the first lesson. It is small, and is read at once so that the window opens with it. */
  void showFirst() {
    List<Lesson> bundled = Lessons.bundled();
    try {
      if (!bundled.isEmpty() && !document.modified().get()) {
        show(firstReadable(bundled), bundled);
      }
    } catch (BadInput bad) {
      dialogs.failure("The first lesson cannot be opened", bad);
    }
  }

  private void openFirstOf(
      List<Lesson> lessons, List<Lesson> among, Runnable opened, Runnable failed) {
    current.read(
        lessons.get(0).file(),
        () -> firstReadable(lessons),
        found -> {
          show(found, among);
          opened.run();
        },
        failed);
  }

  /** Reads the first lesson that can be read, so that a broken file does not stop a clicker. */
  private static Map.Entry<Lesson, Scenario> firstReadable(List<Lesson> lessons) throws BadInput {
    try {
      return Map.entry(lessons.get(0), lessons.get(0).read());
    } catch (BadInput bad) {
      if (lessons.size() == 1) {
        throw bad;
      }
      return firstReadable(lessons.subList(1, lessons.size()));
    }
  }

  private void show(Map.Entry<Lesson, Scenario> read, List<Lesson> among) {
    Lesson picked = read.getKey();
    notices.say("");
    current.load(
        read.getValue(),
        picked.path().map(Origin::of).orElse(new Origin(picked.titleOf(read.getValue()), null)));
    course = among;
    lesson.set(picked);
    bookmarksAsRead = read.getValue().bookmarks();
    noteIfDone();
    changed.remove(picked).ifPresent(earlier -> document.edit("earlier changes", earlier));
  }
}
