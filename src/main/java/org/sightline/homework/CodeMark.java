package org.sightline.homework;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.sightline.check.Checker;
import org.sightline.check.Failure;
import org.sightline.check.Program;
import org.sightline.check.Report;
import org.sightline.check.Source;
import org.sightline.check.Suspicion;
import org.sightline.check.TestResult;
import org.sightline.format.Wording;
import org.sightline.search.student.Judgement;
import org.sightline.trace.Narration;
import org.sightline.world.behaviour.Algorithm;

/** What a pathfinder or a behaviour earns. */
public final class CodeMark {
  /** The most that code with any fault can earn. */
  private static final double WITH_A_FAULT = 0.8;

  /** For a case whose path is right, but took too many expansions. */
  private static final double TOO_MUCH_WORK = 0.5;

  /** Each takes seconds, so after this many the other cases are not tried. */
  private static final int MOST_ENDLESS = 2;

  private static final String TOO_MANY = "Too many expansions";

  private final List<String> details = new ArrayList<>();
  private final Set<String> mistakes = new LinkedHashSet<>();
  private final List<Failure> failures = new ArrayList<>();
  private int endless;

  private CodeMark() {}

  public static TaskMark ofUncompiled(CodeTask task, Source source, Report report) {
    return new TaskMark(
        task,
        0,
        source.name() + ": " + report.summary() + " " + report.complaints().get(0),
        report.complaints().stream()
            .map(
                complaint ->
                    complaint + (complaint.code().isEmpty() ? "" : "\n    " + complaint.code()))
            .toList(),
        Set.of(report.summary()),
        List.of());
  }

  public static TaskMark ofChallenge(CodeTask task, Source source, Report report) {
    if (!report.complaints().isEmpty()) {
      return ofUncompiled(task, source, report);
    }
    return new TaskMark(
        task,
        TaskMark.share(
            task, report.isFaultless() ? 1 : WITH_A_FAULT * report.solved() / report.maps()),
        source.name() + ": " + report.summary(),
        List.of(),
        report.failures().stream()
            .map(Failure::fault)
            .collect(Collectors.toCollection(LinkedHashSet::new)),
        report.failures());
  }

  /** Takes the report of the usual maps, and runs the teacher's cases. */
  public static TaskMark of(CodeTask task, Source source, Program program, Report report) {
    CodeMark mark = new CodeMark();
    mark.note(report);
    List<Double> cases = task.cases().stream().map(each -> mark.run(each, program)).toList();
    long passed = cases.stream().filter(share -> share == 1).count();
    double usual = report.solved() / (double) Checker.solvable();
    double share =
        report.isFaultless() && passed == cases.size()
            ? 1
            : WITH_A_FAULT
                * (cases.isEmpty() ? usual : (usual + TaskMark.sum(cases) / cases.size()) / 2);
    String message =
        source.name()
            + ": "
            + report.summary()
            + (cases.isEmpty()
                ? ""
                : " It passes "
                    + passed
                    + " of the "
                    + Wording.count(cases.size(), "case")
                    + " of the assignment"
                    + ".")
            + report.suspicions().stream()
                .map(suspicion -> " " + suspicion.headline())
                .collect(Collectors.joining())
            + (mark.mistakes.contains(TOO_MANY) ? " It expands too many cells." : "");
    return new TaskMark(
        task, TaskMark.share(task, share), message, mark.details, mark.mistakes, mark.failures);
  }

  private void note(Report report) {
    failures.addAll(report.failures());
    for (Suspicion suspicion : report.suspicions()) {
      details.add(suspicion.sentence());
      mistakes.add(StringUtils.capitalize(suspicion.cause().claim()));
    }
    if (report.suspicions().isEmpty()) {
      report.failures().forEach(failure -> mistakes.add(failure.fault() + ", with no known cause"));
    }
    report.advice().forEach(advice -> details.add("Advice: " + advice));
  }

  private double run(CodeTask.Case each, Program program) {
    if (endless == MOST_ENDLESS) {
      details.add(each.name() + ": not tried, as it did not end on earlier cases.");
      return 0;
    }
    TestResult result = Checker.runAlone(program, each.search());
    endless += result.is(Judgement.Flaw.NEVER_ENDS) ? 1 : 0;
    if (result.failed()) {
      details.add(each.name() + ": " + StringUtils.uncapitalize(result.judgement().sentence()));
      mistakes.add("Wrong on " + each.name());
      return 0;
    }
    Integer most = each.mostExpansions();
    long expansions = result.run().expansions();
    if (most != null && expansions == 0 && result.run().path().size() > 2) {
      details.add(
          each.name()
              + ": its expansions cannot be counted, since it calls neither grid.neighbours nor"
              + " grid.cost.");
      mistakes.add("Expansions that cannot be counted");
      return TOO_MUCH_WORK;
    }
    if (most != null && expansions > most) {
      details.add(
          each.name()
              + ": the path is right, but it expanded "
              + Narration.count(expansions, "cell")
              + ", and the limit is "
              + most
              + ". A* expands "
              + each.expandedBy(Algorithm.ASTAR)
              + ". Is h missing, or much too low?");
      mistakes.add(TOO_MANY);
      return TOO_MUCH_WORK;
    }
    return 1;
  }
}
