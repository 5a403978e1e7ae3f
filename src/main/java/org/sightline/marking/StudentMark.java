package org.sightline.marking;

import java.util.List;
import org.sightline.homework.TaskMark;
import org.sightline.marking.upload.Owner;

/**
 * One student's row.
 *
 * @param typedId the id that they typed in the page, or nothing
 * @param notes what the teacher should know of their files
 */
public record StudentMark(Owner student, String typedId, List<TaskMark> tasks, List<String> notes) {
  public double score() {
    return TaskMark.sum(tasks.stream().map(TaskMark::score).toList());
  }

  public double outOf() {
    return TaskMark.sum(tasks.stream().map(mark -> mark.task().points()).toList());
  }

  /** As in "7.5 of 10". */
  public String total() {
    return TaskMark.outOf(score(), outOf());
  }
}
