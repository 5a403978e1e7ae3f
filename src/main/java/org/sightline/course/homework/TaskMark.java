package org.sightline.course.homework;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.sightline.course.check.Failure;
import org.sightline.world.setting.Settings;

/**
 * What one student earned for one task.
 *
 * @param details a sentence for each thing that they should know
 * @param mistakes in words that are the same for every student who made them
 * @param failures searches to look at
 * @param notes what the teacher should know: crashes, and what was refused or passed over
 * @param doubts why the score may be the fault of the marker's machine
 */
public record TaskMark(
    Task task,
    double score,
    String message,
    List<String> details,
    Set<String> mistakes,
    List<Failure> failures,
    List<String> notes,
    List<String> doubts) {
  public boolean isFull() {
    return score == task.points();
  }

  public TaskMark doubting(List<String> more) {
    return new TaskMark(
        task,
        score,
        message,
        details,
        mistakes,
        failures,
        notes,
        Stream.concat(doubts.stream(), more.stream()).distinct().toList());
  }

  public static TaskMark nothing(Task task, String why, String mistake) {
    return new TaskMark(task, 0, why, List.of(), Set.of(mistake), List.of(), List.of(), List.of());
  }

  /** To two decimals, and never rounded up to full points. */
  static double share(Task task, double share) {
    return share >= 1
        ? task.points()
        : Math.max(
                0,
                Math.min(
                    (double) Math.round(100 * share * task.points()),
                    Math.ceil(100 * task.points()) - 1))
            / 100;
  }

  /** Without the error that adding tenths leaves. */
  public static double sum(List<Double> points) {
    return Math.round(1e6 * points.stream().reduce(0.0, Double::sum)) / 1e6;
  }

  /** As in "7.5 of 10". */
  public static String outOf(double score, double points) {
    return Settings.plain(score) + " of " + Settings.plain(points);
  }
}
