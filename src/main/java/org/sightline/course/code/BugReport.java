package org.sightline.course.code;

import java.util.List;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.course.check.Report;
import org.sightline.course.check.Suspicion;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.homework.TaskMark;
import org.sightline.world.Scenario;

/**
 * What Find my bug found, as the student reads it. It holds only text and scenarios, so that a
 * page's worker can send it.
 *
 * @param suspicions the likely mistakes
 * @param remarks advice or, for homework, the reasons for the mark
 * @param earnsFullPoints whether the code is sure to earn all of a homework task's points
 */
public record BugReport(
    String summary,
    List<String> suspicions,
    List<String> remarks,
    List<FailingMap> failures,
    boolean earnsFullPoints) {
  /** The smallest map found for one kind of fault, with a bookmark where the code went wrong. */
  public record FailingMap(Judgement.Flaw flaw, String sentence, Scenario scenario) {}

  public static BugReport of(Report report) {
    return new BugReport(
        report.summary(),
        report.suspicions().stream().map(Suspicion::sentence).toList(),
        report.adviceAndRemarks().stream().map(advice -> "Advice: " + advice).toList(),
        failingMaps(report),
        false);
  }

  /** Reports on the code for a homework task. The mark's details already name the suspicions. */
  public static BugReport of(Report report, CodeTask task, TaskMark mark) {
    boolean isSure = mark.doubts().isEmpty();
    String earnings =
        isSure
            ? "It would earn " + TaskMark.outOf(mark.score(), task.points()) + ". "
            : "This browser cannot tell what it would earn. ";
    String cases =
        report.isFaultless() && !mark.isFull() ? " But it does not pass every case." : "";
    return new BugReport(
        earnings + report.summary() + cases,
        List.of(),
        mark.details(),
        failingMaps(report),
        isSure && mark.isFull());
  }

  private static List<FailingMap> failingMaps(Report report) {
    return report.failures().stream()
        .map(failure -> new FailingMap(failure.flaw(), failure.sentence(), failure.scenario()))
        .toList();
  }
}
