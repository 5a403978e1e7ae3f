package org.sightline.course.check;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.Remark;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.algorithm.search.student.Trip;
import org.sightline.course.check.shape.Fit;

/**
 * Runs one pathfinder on many test cases, and keeps a search that never ends from holding up the
 * rest.
 */
final class Trials {
  /** After this many endless searches the rest are brief, since each takes long to detect. */
  private static final int MOST_ENDLESS = 3;

  /** Testing stops after this many brief searches that were cut short. */
  private static final int MOST_CUT_SHORT = 150;

  /** Testing stops after this many stack overflows. Each takes about a tenth of a second. */
  private static final int MOST_OVERFLOWS = 12;

  /** Code that has used this share of its work on a map that it passed is slow by nature. */
  private static final double HEAVY = 0.01;

  private static final int MOST_THREADS = 16;
  private static final int LARGEST_BRIEF = 14 * 14;

  private final Fit fit;
  private final Program program;
  private final Searcher searcher = new Searcher();
  final Set<String> advice = new LinkedHashSet<>();
  final Set<Remark> remarks = new LinkedHashSet<>();
  boolean isHeavy;

  Trials(Fit fit, Program program) {
    this.fit = fit;
    this.program = program;
    remarks.addAll(fit.remarks());
  }

  TestResult run(TestCase testCase, Request.Manner manner) {
    Trip trip = testCase.trip(fit.axes());
    Transcript run = fit.run(program, trip, manner);
    remarks.addAll(run.remarks());
    return new TestResult(testCase, trip, run, Judgement.of(trip, run, searcher));
  }

  List<TestResult> runAll(
      List<TestCase> testCases, Request.Manner manner, DoubleConsumer progress) {
    List<TestResult> results = new ArrayList<>();
    int endless = 0;
    int overflows = 0;
    int threads = 0;
    int tooLarge = Integer.MAX_VALUE;
    for (int index = 0; index < testCases.size(); index++) {
      progress.accept((double) index / testCases.size());
      TestCase testCase = testCases.get(index);
      if (testCase.area() >= tooLarge) {
        continue;
      }
      TestResult result = run(testCase, manner);
      if (Checker.mayBeOnlySlow(result, isHeavy)) {
        if (tooLarge == Integer.MAX_VALUE) {
          advice.add(
              "It was too slow, or used too much memory, to be checked on "
                  + testCase.describe(fit.axes())
                  + ", or on any larger one. That costs no marks, but A* with a heap would be far"
                  + " quicker.");
        }
        tooLarge = testCase.area();
        continue;
      }
      isHeavy |= result.run().effort() > HEAVY;
      results.add(result);
      boolean endsTesting =
          result.run().wasFatal()
              || (result.gaveOut() && ++endless == (fit.isOnGrid() ? MOST_ENDLESS : 1))
              || (result.run().overflowedStack() && ++overflows == MOST_OVERFLOWS);
      if (endsTesting) {
        boolean hangs =
            result.gaveOut()
                && (result.run().outcome() != Transcript.Outcome.OUT_OF_TIME || !fit.isOnGrid());
        results.addAll(
            hangs
                ? runBriefly(testCases.subList(index + 1, testCases.size()), results, progress)
                : List.of());
        break;
      }
      // Hundreds of threads left spinning would slow every other student's marking.
      if (result.run().leftThread() && ++threads % MOST_THREADS == 0) {
        program.stop();
      }
    }
    return results;
  }

  /**
   * Goes on after a hang, so that the hang hides no other mistake. A search that is cut short does
   * not count either way.
   */
  private List<TestResult> runBriefly(
      List<TestCase> testCases, List<TestResult> sofar, DoubleConsumer progress) {
    boolean hangsWithNoRoute =
        sofar.stream()
            .anyMatch(result -> result.gaveOut() && !result.judgement().cheapest().found());
    List<TestResult> results = new ArrayList<>();
    int cutShort = 0;
    for (int index = 0; index < testCases.size() && cutShort < MOST_CUT_SHORT; index++) {
      progress.accept((double) (sofar.size() + index) / (sofar.size() + testCases.size()));
      TestCase testCase = testCases.get(index);
      if (testCase.area() <= LARGEST_BRIEF
          && (!hangsWithNoRoute || testCase.cheapest(searcher).found())) {
        TestResult result = run(testCase, Request.Manner.BRIEF);
        if (result.gaveOut() || result.run().wasFatal() || result.run().overflowedStack()) {
          cutShort +=
              result.run().outcome() == Transcript.Outcome.OUT_OF_WORK ? 1 : MOST_CUT_SHORT / 3;
        } else {
          results.add(result);
        }
      }
    }
    return results;
  }
}
