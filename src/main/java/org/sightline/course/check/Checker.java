package org.sightline.course.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.algorithm.search.student.WrongValue;
import org.sightline.course.check.diagnosis.Diagnosis;
import org.sightline.course.check.shape.Fit;
import org.sightline.world.behaviour.CodeUse;

/** Runs one pathfinder through the test maps, and shrinks and explains what fails. */
public final class Checker {
  public static final int USUAL_SEED = 1;

  private static final int LARGEST_MIDDLING = 600;
  private static final int STARTS_SHRUNK = 4;
  private static final int MOST_TRIES = 2000;
  private static final int MOST_BRIEF_TRIES = 80;
  private static final int MOST_SLOW_TRIES = 12;

  private final Fit fit;
  private final Program program;
  private final Trials trials;

  /** Code that keeps static or global state is loaded afresh for each search. */
  private Request.Manner manner = Request.Manner.PLAIN;

  private Checker(Fit fit, Program program) {
    this.fit = fit;
    this.program = program;
    trials = new Trials(fit, program);
  }

  public static Report check(Fit fit, Program program, int seed, DoubleConsumer progress) {
    return new Checker(fit, program).report(mapsFor(fit, seed), progress);
  }

  private static List<TestCase> mapsFor(Fit fit, int seed) {
    return TestMaps.of(seed, fit.rules(8).costs()).stream().map(fit::posed).toList();
  }

  /**
   * How many maps a faultless pathfinder of this fit {@linkplain Report#solved solves}, with the
   * usual seed.
   */
  public static int solvable(Fit fit) {
    Searcher searcher = new Searcher();
    return (int)
        mapsFor(fit, USUAL_SEED).stream()
            .filter(testCase -> !testCase.isInPlace() && testCase.cheapest(searcher).found())
            .count();
  }

  /** Runs one more test case, under its rules and with the student's code loaded afresh. */
  public static TestResult runAlone(Fit fit, Program program, TestCase testCase) {
    return new Trials(fit, program).run(testCase, Request.Manner.AFRESH);
  }

  private Report report(List<TestCase> testCases, DoubleConsumer progress) {
    List<TestResult> results = trials.runAll(testCases, manner, progress);
    TestResult first = results.stream().filter(TestResult::failed).findFirst().orElse(null);
    if (first != null && failsOnlyAmongOthers(first)) {
      manner = Request.Manner.AFRESH;
      if (fit.isOnGrid()) {
        // A fault may show more plainly in a search alone.
        Stream<TestCase> used =
            testCases.stream().skip(100).filter(testCase -> testCase.use() == CodeUse.USED_OBJECT);
        List<TestResult> alone =
            trials.runAll(
                Stream.concat(testCases.stream().limit(100), used).toList(), manner, progress);
        if (alone.stream().noneMatch(TestResult::failed)) {
          return report(results, List.of(failure(first, count(results))), List.of(stateKept()));
        }
        results = alone;
      } else {
        // A script may fairly be written to search once.
        trials.advice.add(
            "It keeps state from one search to the next, so it was loaded afresh for each map.");
        results = trials.runAll(testCases, manner, progress);
      }
    }
    Map<Judgement.Flaw, List<TestResult>> byFlaw = new LinkedHashMap<>();
    for (TestResult result : results) {
      if (result.failed()) {
        byFlaw
            .computeIfAbsent(requireNonNull(result.judgement().flaw()), any -> new ArrayList<>())
            .add(result);
      }
    }
    List<SearchFailure> failures =
        byFlaw.values().stream()
            .sorted(Comparator.comparingInt(alike -> -alike.size()))
            .map(this::smallest)
            .toList();
    trials.advice.addAll(
        failures.isEmpty()
            ? Advice.onWork(results)
            : Advice.onNarrowerRules(fit, program, results));
    List<WrongValue> values =
        failures.stream().flatMap(failure -> failure.search().wrongValue().stream()).toList();
    return report(
        results,
        List.copyOf(failures),
        Diagnosis.of(
            results,
            !fit.calling().givesMoves(),
            values,
            testCase -> trials.run(fit.posed(testCase), manner)));
  }

  /** A search that never ends is tried again only briefly, since it may take seconds to fail. */
  private boolean failsOnlyAmongOthers(TestResult failed) {
    if (failed.run().wasFatal() || (failed.gaveOut() && !fit.isOnGrid())) {
      return !fit.isOnGrid()
          && failed.gaveOut()
          && failed.run().outcome() != Transcript.Outcome.OUT_OF_TIME
          && !trials.run(failed.testCase(), Request.Manner.BRIEF).failed();
    }
    return !trials.run(failed.testCase(), Request.Manner.AFRESH).failed();
  }

  private Report report(
      List<TestResult> results, List<Failure> failures, List<Suspicion> suspicions) {
    return new Report(
        List.of(),
        results.size(),
        count(results),
        solved(results),
        failures,
        suspicions.stream().map(suspicion -> suspicion.about(fit)).toList(),
        List.copyOf(trials.advice),
        TestMaps.SIZE,
        List.copyOf(trials.remarks),
        trials.isHeavy,
        fit);
  }

  private Suspicion stateKept() {
    String state = fit.source().language() == Language.JAVA ? "static field" : "global variable";
    return new Suspicion(
        Suspicion.Cause.STATE_KEPT,
        Suspicion.Likelihood.POSSIBLY,
        "It fails among other searches but not alone, as it would with a "
            + state
            + " or a random choice.");
  }

  private static int count(List<TestResult> results) {
    return (int) results.stream().filter(TestResult::failed).count();
  }

  private static int solved(List<TestResult> results) {
    return (int)
        results.stream()
            .filter(result -> !result.failed() && !result.testCase().isInPlace())
            .filter(result -> result.judgement().cheapest().found())
            .count();
  }

  /**
   * Whether a search that reached a limit might have ended, given longer. Code is {@code heavy} if
   * it needed much work on other maps. Code that is not heavy, and runs out of work while it
   * expands no cells, is stuck.
   */
  public static boolean mayBeOnlySlow(TestResult result, boolean heavy) {
    int area = result.testCase().area();
    return result.gaveOut()
        && area > TestCase.SMALL
        && (heavy
            || result.run().expansions() > 3L * area
            || (area > LARGEST_MIDDLING
                && result.run().outcome() != Transcript.Outcome.OUT_OF_WORK));
  }

  /** Shrinks a few of the failures of one kind, since each may get stuck at a different size. */
  private SearchFailure smallest(List<TestResult> alike) {
    // With the start on the goal, any mistake looks like a missing special case.
    List<TestCase> trips =
        alike.stream().map(TestResult::testCase).filter(each -> !each.isInPlace()).toList();
    // Eight moves are the usual, so they make the plainer example.
    boolean hasEight = trips.stream().anyMatch(trip -> trip.moves() == 8);
    List<TestResult> starts =
        alike.stream()
            .filter(result -> trips.isEmpty() || !result.testCase().isInPlace())
            .filter(result -> !hasEight || result.testCase().moves() == 8)
            .sorted(Comparator.comparing(TestResult::testCase, Shrinker.SMALLEST))
            .limit(STARTS_SHRUNK)
            .toList();
    TestResult start = starts.get(0);
    Judgement.Flaw flaw = requireNonNull(start.judgement().flaw());
    if (start.run().outcome() == Transcript.Outcome.OUT_OF_TIME) {
      return failure(start, alike.size());
    }
    // A brief search shows a loop well enough to shrink by, and the smallest map is then run in
    // full.
    boolean isLoop = !fit.isOnGrid() && isLoop(start);
    int tries = isLoop ? MOST_BRIEF_TRIES : triesToShrink(start);
    Predicate<TestCase> fails =
        testCase ->
            (fit.isOnGrid() || fit.posed(testCase).equals(testCase))
                && (isLoop
                    ? isLoop(trials.run(testCase, Request.Manner.BRIEF))
                    : trials.run(testCase, manner).is(flaw));
    TestCase shrunk =
        starts.stream()
            .limit(tries == MOST_TRIES ? STARTS_SHRUNK : 1)
            .map(each -> Shrinker.shrink(each.testCase(), fails, tries))
            .min(Shrinker.SMALLEST)
            .orElseThrow();
    TestResult watched = trials.run(shrunk, Request.Manner.WATCHED);
    if (!watched.is(flaw) && isLoop) {
      watched = trials.run(start.testCase(), Request.Manner.WATCHED);
    }
    return failure(watched.is(flaw) ? watched : start, alike.size());
  }

  private static boolean isLoop(TestResult result) {
    return result.is(Judgement.Flaw.NEVER_ENDS)
        && result.run().expansions() > 5L * result.testCase().area();
  }

  private static int triesToShrink(TestResult failed) {
    Transcript run = failed.run();
    if (run.outcome() == Transcript.Outcome.OUT_OF_WORK) {
      return 0;
    }
    boolean isSlow =
        run.wasFatal() || run.overflowedStack() || failed.is(Judgement.Flaw.NEVER_ENDS);
    return isSlow ? MOST_SLOW_TRIES : MOST_TRIES;
  }

  private SearchFailure failure(TestResult result, long times) {
    return new SearchFailure(
        result.testCase(),
        fit.search(result.trip(), result.run()),
        times,
        fit.isOnGrid() && result.trip().rules().areUsual());
  }
}
