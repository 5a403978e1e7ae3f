package org.sightline.course.check.diagnosis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.sightline.algorithm.search.student.Judgement.Flaw;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.course.check.Suspicion;
import org.sightline.course.check.Suspicion.Cause;
import org.sightline.course.check.Suspicion.Likelihood;
import org.sightline.course.check.TestResult;
import org.sightline.world.Wording;
import org.sightline.world.setting.Settings;

/** The results of one pathfinder's tests, and the mistakes that are suspected so far. */
final class Findings {
  private final List<TestResult> results;
  private final List<Suspicion> suspicions = new ArrayList<>();

  private final boolean readsTable;

  Findings(List<TestResult> results, boolean readsTable) {
    this.results = results;
    this.readsTable = readsTable;
  }

  /** Whether the code is given a table, and so works out its own moves. */
  boolean readsTable() {
    return readsTable;
  }

  /** Returns the rules of the searches with the most moves, which show the most. */
  Rules widestRules() {
    return results.stream()
        .map(result -> result.testCase().rules())
        .max(Comparator.comparingInt(Rules::moves))
        .orElseThrow();
  }

  List<TestResult> all() {
    return results;
  }

  List<TestResult> where(Predicate<TestResult> test) {
    return results.stream().filter(test).toList();
  }

  List<TestResult> failures() {
    return where(TestResult::failed);
  }

  List<TestResult> with(Flaw flaw) {
    return where(result -> result.is(flaw));
  }

  /** Returns the searches that gave a legal path of at least one move, cheapest or not. */
  List<TestResult> solved() {
    return where(
        result -> Double.isFinite(result.judgement().cost()) && !result.testCase().isInPlace());
  }

  List<Suspicion> suspicions() {
    return List.copyOf(suspicions);
  }

  void add(Cause cause, Likelihood likelihood, String evidence) {
    suspicions.add(new Suspicion(cause, likelihood, evidence));
  }

  /** Adds a cause that is very likely. */
  void blame(Cause cause, String evidence) {
    add(cause, Likelihood.VERY_LIKELY, evidence);
  }

  /**
   * Suspects a cause if it explains at least half of the failures of one kind. The evidence counts
   * all of that kind, so that it agrees with the rest of the report.
   */
  boolean suspect(Cause cause, Flaw flaw, Predicate<TestResult> explains, String evidence) {
    List<TestResult> alike = with(flaw);
    long explained = alike.stream().filter(explains).count();
    if (explained == 0 || 2 * explained < alike.size()) {
      return false;
    }
    Likelihood ifMany =
        explained >= 0.95 * alike.size() ? Likelihood.VERY_LIKELY : Likelihood.LIKELY;
    String failures = Wording.count(alike.size(), Settings.spelling(flaw) + " failure");
    add(
        cause,
        explained < 3 ? Likelihood.POSSIBLY : ifMany,
        "In " + explained + " of its " + failures + ", " + evidence + ".");
    return true;
  }

  static <T> double share(List<T> items, Predicate<T> test) {
    return items.stream().filter(test).count() / Math.max(1.0, items.size());
  }
}
