package org.sightline.course.homework;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.sightline.course.check.Failure;
import org.sightline.world.setting.Settings;

/**
 * What one student earned for one task.
 *
 * @param message explains the score where it stands alone, as in a table
 * @param lead the message without the sentences that the details say again
 * @param details a sentence for each thing that the student should know
 * @param mistakes in words that are the same for every student who made them
 * @param failures searches to look at
 * @param notes what the teacher should know: crashes, and what was refused or passed over
 * @param doubts why the score may be the fault of the marker's machine
 * @param lacksFile whether no file could be marked for the task
 */
public record TaskMark(
    Task task,
    double score,
    String message,
    String lead,
    List<String> details,
    Set<String> mistakes,
    List<Failure> failures,
    List<String> notes,
    List<String> doubts,
    boolean lacksFile) {

  static TaskMark ofAnswers(
      Task task, double score, String message, List<String> details, Set<String> mistakes) {
    return new TaskMark(
        task, score, message, message, details, mistakes, List.of(), List.of(), List.of(), false);
  }

  public static TaskMark withoutFile(Task task, String why) {
    Set<String> mistakes = Set.of("No file to mark");
    return new TaskMark(
        task, 0, why, why, List.of(), mistakes, List.of(), List.of(), List.of(), true);
  }

  public boolean isFull() {
    return score == task.points();
  }

  public TaskMark doubting(List<String> more) {
    List<String> all = Stream.concat(doubts.stream(), more.stream()).distinct().toList();
    return new TaskMark(
        task, score, message, lead, details, mistakes, failures, notes, all, lacksFile);
  }

  public TaskMark withoutFailures() {
    return new TaskMark(
        task, score, message, lead, details, mistakes, List.of(), notes, doubts, lacksFile);
  }

  /** Returns a share of the task's points to two decimals, never rounded up to full points. */
  static double share(Task task, double share) {
    if (share >= 1) {
      return task.points();
    }
    double hundredths = (double) Math.round(100 * share * task.points());
    return Math.max(0, Math.min(hundredths, Math.ceil(100 * task.points()) - 1)) / 100;
  }

  /** Adds points, and removes the small error that comes of adding decimals. */
  public static double sum(List<Double> points) {
    return Math.round(1e6 * points.stream().reduce(0.0, Double::sum)) / 1e6;
  }

  /** Returns words such as "7.5 of 10". */
  public static String outOf(double score, double points) {
    return Settings.plain(score) + " of " + Settings.plain(points);
  }
}
