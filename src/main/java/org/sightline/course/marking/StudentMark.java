package org.sightline.course.marking;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.course.homework.TaskMark;
import org.sightline.course.marking.upload.Owner;

/**
 * One student's row.
 *
 * @param typedId the id that the student typed in the page, or nothing
 * @param notes notes on the student's files and code, which the student may read too
 * @param doubts why the teacher must look before the mark is given
 */
public record StudentMark(
    Owner student, String typedId, List<TaskMark> tasks, List<String> notes, List<String> doubts) {
  public double score() {
    return TaskMark.sum(tasks.stream().map(TaskMark::score).toList());
  }

  public double outOf() {
    return TaskMark.sum(tasks.stream().map(mark -> mark.task().points()).toList());
  }

  /** Returns words such as "7.5 of 10". */
  public String total() {
    return TaskMark.outOf(score(), outOf());
  }

  /** Returns why the row is held, if it is. A held row has no grade in the file for upload. */
  public Optional<String> held() {
    return doubts.isEmpty() ? Optional.empty() : Optional.of(String.join(" ", doubts));
  }

  /**
   * Drops the failed runs once they are drawn, since a whole class's runs could fill the memory.
   */
  StudentMark withoutFailures() {
    List<TaskMark> lighter = tasks.stream().map(TaskMark::withoutFailures).toList();
    return new StudentMark(student, typedId, lighter, notes, doubts);
  }

  StudentMark doubting(Optional<String> doubt) {
    List<String> all = Stream.concat(doubt.stream(), doubts.stream()).toList();
    return new StudentMark(student, typedId, tasks, notes, all);
  }
}
