package org.sightline.course.marking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.homework.HandIn;
import org.sightline.course.homework.Task;
import org.sightline.world.Wording;

/** One student's files from the page, as one piece of work. */
final class HandIns {
  private final Assignment assignment;
  private final int count;

  /** The files that are marked, the latest first. */
  private final List<HandIn> counted;

  HandIns(Assignment assignment, List<HandIn> all) {
    this.assignment = assignment;
    count = all.size();
    // A file for another assignment may have been handed in beside the right file.
    List<HandIn> meant = all.stream().filter(each -> each.isFor(assignment)).toList();
    counted =
        (meant.isEmpty() ? all : meant)
            .stream().sorted(Comparator.comparingDouble(HandIn::saved).reversed()).toList();
  }

  boolean isEmpty() {
    return counted.isEmpty();
  }

  /** Returns the id in the latest file, or an empty text if there is no file. */
  String typedId() {
    return isEmpty() ? "" : counted.get(0).student();
  }

  /** Returns the latest work on a task, among the files that have the latest file's id. */
  HandIn.Work workOn(Task task) {
    return counted.stream()
        .filter(each -> each.student().equals(typedId()))
        .map(each -> each.workOn(task))
        .filter(work -> !work.isEmpty())
        .findFirst()
        .orElse(HandIn.Work.NONE);
  }

  List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (count > 1 && doubt().isEmpty()) {
      notes.add("Of " + count + " files from the page, each task takes its latest answer.");
    }
    if (!isEmpty() && !counted.get(0).isFor(assignment)) {
      notes.add(
          "The file from the page is for " + Wording.quoted(counted.get(0).assignment()) + ".");
    }
    if (!isEmpty() && counted.stream().allMatch(HandIn::isEmpty)) {
      notes.add("The file from the page has no work in it.");
    }
    return notes;
  }

  /**
   * Returns a doubt if a file names another assignment's id. Another title is not enough, since the
   * teacher may have corrected the title.
   */
  Optional<String> ofAnotherAssignment() {
    return counted.stream()
        .filter(each -> !each.isFor(assignment) && !each.identity().equals(each.assignment()))
        .findFirst()
        .map(
            other ->
                "The file from the page is for another assignment, whose id differs and whose title"
                    + " is "
                    + Wording.quoted(other.assignment())
                    + ".");
  }

  /**
   * Returns a doubt if a file has work under an id that no task has, since the teacher may have
   * changed that task's id.
   */
  Optional<String> ofUnknownTasks() {
    List<String> unknown =
        counted.stream()
            .flatMap(each -> each.tasks().entrySet().stream())
            .filter(
                work -> assignment.task(work.getKey()).isEmpty() && couldBeMeant(work.getValue()))
            .map(Map.Entry::getKey)
            .distinct()
            .toList();
    return unknown.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "The file from the page has work for "
                + Wording.someOf(unknown)
                + ", and no task has that id.");
  }

  /**
   * Whether the student seems not to have begun some task of this work's kind, code or questions.
   */
  private boolean couldBeMeant(HandIn.Work work) {
    return !work.isEmpty()
        && assignment.tasks().stream()
            .anyMatch(
                task ->
                    workOn(task).isEmpty() && task instanceof CodeTask == work.answers().isEmpty());
  }

  Optional<String> doubt() {
    List<String> ids = counted.stream().map(HandIn::student).distinct().toList();
    return ids.size() < 2
        ? Optional.empty()
        : Optional.of(
            "The files from the page have different ids ("
                + String.join(", ", ids)
                + "), so one is mistyped or they are several people's. Only the files of "
                + typedId()
                + " were marked.");
  }
}
