package org.sightline.course.homework;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.Remark;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.course.check.Checker;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Program;
import org.sightline.course.check.Report;
import org.sightline.course.check.Source;
import org.sightline.course.check.Suspicion;
import org.sightline.course.check.TestResult;
import org.sightline.course.check.shape.Fit;
import org.sightline.trace.Narration;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.setting.Settings;

/** What a pathfinder or a behaviour earns. */
public final class CodeMark {
  /** The largest share of the points that code with any fault can earn. */
  private static final double WITH_A_FAULT = 0.8;

  /** The share that a case earns if its path is right but took too many expansions. */
  private static final double TOO_MUCH_WORK = 0.5;

  /** After this many endless cases the rest are not tried, since each takes seconds. */
  private static final int MOST_ENDLESS = 2;

  private final CodeTask task;
  private final Source source;
  private final Report report;
  private final List<String> details = new ArrayList<>();
  private final Set<String> mistakes = new LinkedHashSet<>();
  private final Set<Remark> remarks = new LinkedHashSet<>();
  private final List<String> crashes = new ArrayList<>();
  private int endless;
  private boolean expandsTooMany;

  /** The area of the smallest case on which the code was only too slow. */
  private int tooLarge = Integer.MAX_VALUE;

  private CodeMark(CodeTask task, Source source, Report report) {
    this.task = task;
    this.source = source;
    this.report = report;
    remarks.addAll(report.remarks());
    details.addAll(report.notes());
    report.failures().stream()
        .filter(failure -> failure.flaw() == Judgement.Flaw.CRASH)
        .forEach(failure -> crashes.add(failure.sentence()));
    for (Suspicion suspicion : report.suspicions()) {
      details.add(suspicion.sentence());
      mistakes.add(StringUtils.capitalize(suspicion.cause().claim()));
    }
    report.advice().forEach(advice -> details.add("Advice: " + advice));
  }

  public static TaskMark ofUncompiled(CodeTask task, Source source, Report report) {
    List<String> details = new ArrayList<>();
    List<String> doubts = new ArrayList<>();
    for (DoesNotCompile.Complaint complaint : report.complaints()) {
      details.add(complaint + (complaint.code().isEmpty() ? "" : "\n    " + complaint.code()));
      if (doubts.isEmpty()
          && complaint.kind() == DoesNotCompile.Complaint.Kind.MAY_COMPILE_ELSEWHERE) {
        doubts.add(source.name() + " may compile on another machine. " + complaint + ".");
      }
    }
    String lead = source.name() + ": " + report.summary();
    String message = lead + " " + report.complaints().get(0);
    Set<String> mistakes = Set.of(report.summary());
    return new TaskMark(
        task, 0, message, lead, details, mistakes, List.of(), List.of(), doubts, false);
  }

  public static TaskMark ofChallenge(CodeTask task, Source source, Report report) {
    if (!report.complaints().isEmpty()) {
      return ofUncompiled(task, source, report);
    }
    CodeMark mark = new CodeMark(task, source, report);
    report.failures().forEach(failure -> mark.mistakes.add(failure.fault()));
    if (!report.isFaultless()) {
      mark.explain(report.solved() + "/" + report.maps() + " maps");
    }
    return mark.earning(
        report.isFaultless() ? 1 : WITH_A_FAULT * report.solved() / report.maps(), "");
  }

  /** Marks a pathfinder from its report on the usual maps, and by running the teacher's cases. */
  public static TaskMark of(CodeTask task, Source source, Program program, Report report) {
    if (!report.complaints().isEmpty()) {
      return ofUncompiled(task, source, report);
    }
    CodeMark mark = new CodeMark(task, source, report);
    if (report.suspicions().isEmpty()) {
      report
          .failures()
          .forEach(failure -> mark.mistakes.add(failure.fault() + ", with no known cause"));
    }
    List<Double> cases = task.cases().stream().map(each -> mark.run(each, program)).toList();
    double passed = TaskMark.sum(cases);
    int solvable = Checker.solvable(requireNonNull(report.fit()));
    double usual = report.isFaultless() ? 1 : report.solved() / (double) solvable;
    double earned = cases.isEmpty() ? usual : (usual + passed / cases.size()) / 2;
    boolean isFull = report.isFaultless() && passed == cases.size();
    String ofCases = Settings.plain(passed) + "/" + cases.size() + " cases";
    if (!isFull) {
      String maps = Math.round(usual * solvable) + "/" + solvable + " maps with a route";
      mark.explain(cases.isEmpty() ? maps : "(" + maps + " + " + ofCases + ") / 2");
    }
    return mark.earning(
        isFull ? 1 : WITH_A_FAULT * earned,
        cases.isEmpty() ? "" : " On the assignment's own maps it scores " + ofCases + ".");
  }

  private void explain(String share) {
    details.add(
        "Code that fails any test earns "
            + Math.round(100 * WITH_A_FAULT)
            + "% of the points, times its share of the tests: "
            + Settings.plain(task.points())
            + " × "
            + Settings.plain(WITH_A_FAULT)
            + " × "
            + share
            + "."
            + (expandsTooMany
                ? " A case with a right path but too many expansions counts half."
                : ""));
  }

  private TaskMark earning(double share, String onCases) {
    remarks.forEach(remark -> details.add(remark.sentence()));
    // With a module missing, even full marks were not earned by the whole program.
    Predicate<Remark> doubtful =
        remark ->
            remark.kind() == Remark.Kind.MISSING
                || (share < 1 && remark.kind() != Remark.Kind.PASSED_OVER);
    String start = source.name() + ": " + report.summary() + onCases;
    String headlines =
        report.suspicions().stream()
            .map(suspicion -> " " + suspicion.headline())
            .collect(Collectors.joining());
    String end = expandsTooMany ? " It expands too many cells, so a case counts half." : "";
    return new TaskMark(
        task,
        TaskMark.share(task, share),
        start + headlines + end,
        start + end,
        details,
        mistakes,
        report.failures(),
        named(Stream.concat(crashes.stream().limit(1), remarks.stream().map(Remark::sentence))),
        named(remarks.stream().filter(doubtful).map(CodeMark::doubt)),
        false);
  }

  private static String doubt(Remark remark) {
    return remark.sentence()
        + (remark.kind() == Remark.Kind.MISSING
            ? " The marker's Python may need that module installed, or a later release."
            : "");
  }

  private List<String> named(Stream<String> sentences) {
    return sentences.map(sentence -> source.name() + ": " + sentence).toList();
  }

  private double run(CodeTask.Case each, Program program) {
    if (each.search().area() >= tooLarge) {
      return tooSlowFor(each);
    }
    if (endless == MOST_ENDLESS) {
      details.add(each.name() + ": not tried, as it did not end on earlier cases.");
      return 0;
    }
    Fit fit = requireNonNull(report.fit());
    Rules rules = fit.rules(each.search().moves());
    TestResult result =
        Checker.runAlone(
            fit,
            program,
            each.search()
                .under(each.hasOwnMoves() ? rules.withMoves(each.search().moves()) : rules));
    remarks.addAll(result.run().remarks());
    if (report.isFaultless() && Checker.mayBeOnlySlow(result, report.isSlow())) {
      tooLarge = each.search().area();
      return tooSlowFor(each);
    }
    endless += result.is(Judgement.Flaw.NEVER_ENDS) ? 1 : 0;
    if (result.failed()) {
      String sentence =
          each.name() + ": " + StringUtils.uncapitalize(result.judgement().sentence());
      details.add(sentence);
      mistakes.add("Wrong on " + each.name());
      if (result.is(Judgement.Flaw.CRASH)) {
        crashes.add("On " + sentence);
      }
      return 0;
    }
    return shareForExpansions(each, result.run());
  }

  /**
   * Scores a case that faultless code was too slow to finish. The path is taken to be right, but
   * over any limit on expansions.
   */
  private double tooSlowFor(CodeTask.Case each) {
    String tooSlow = each.name() + ": it is too slow to finish this map";
    if (each.mostExpansions() != null) {
      return overTheLimit(tooSlow + ", so it is taken to be over the limit on expansions.");
    }
    details.add(tooSlow + ", which costs no marks.");
    return 1;
  }

  private double overTheLimit(String detail) {
    details.add(detail);
    mistakes.add("Too many expansions");
    expandsTooMany = true;
    return TOO_MUCH_WORK;
  }

  private double shareForExpansions(CodeTask.Case each, Transcript run) {
    Integer most = each.mostExpansions();
    if (most != null && run.expansions() == 0 && run.path().size() > 2) {
      details.add(
          each.name()
              + ": its expansions cannot be counted, since it calls neither grid.neighbours nor"
              + " grid.cost.");
      mistakes.add("Expansions that cannot be counted");
      return TOO_MUCH_WORK;
    }
    if (most != null && run.expansions() > most) {
      return overTheLimit(
          each.name()
              + ": the path is right, but it expanded "
              + Narration.count(run.expansions(), "cell")
              + " before the goal, and the limit is "
              + most
              + ". A* expands "
              + each.expandedBy(Algorithm.ASTAR)
              + " before the goal. Is h missing, or much too low?");
    }
    return 1;
  }
}
