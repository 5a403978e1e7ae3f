package org.sightline.course.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.Remark;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.course.check.diagnosis.Diagnosis;
import org.sightline.trace.Narration;
import org.sightline.world.behaviour.CodeUse;

/** Runs one pathfinder through the test maps, and shrinks and explains what fails. */
public final class Checker {
  public static final int USUAL_SEED = 1;

  /** Testing stops after this many endless searches, since each takes long to detect. */
  private static final int MOST_ENDLESS = 3;

  /** Testing stops after this many stack overflows. Each takes about a tenth of a second. */
  private static final int MOST_OVERFLOWS = 12;

  private static final int LARGEST_MIDDLING = 600;

  /** Code that has used this share of its work on a map that it passed is slow by nature. */
  private static final double HEAVY = 0.01;

  private static final int MOST_THREADS = 16;
  private static final int STARTS_SHRUNK = 4;
  private static final int MOST_TRIES = 2000;
  private static final int MOST_SLOW_TRIES = 12;

  private final Source source;
  private final Program program;
  private final Searcher searcher = new Searcher();
  private final List<String> advice = new ArrayList<>();
  private final Set<Remark> remarks = new LinkedHashSet<>();

  /** Whether the code keeps static or global state, and so is loaded afresh for each search. */
  private boolean reloading;

  private boolean heavy;

  private Checker(Source source, Program program) {
    this.source = source;
    this.program = program;
  }

  public static Report check(Source source, Program program, int seed, DoubleConsumer progress) {
    return new Checker(source, program).report(TestMaps.of(seed), progress);
  }

  /**
   * How many maps a faultless pathfinder {@linkplain Report#solved solves}, with the usual seed.
   */
  public static int solvable() {
    return Solvable.COUNT;
  }

  /** Holds the count, so that it is worked out only when it is first needed. */
  private static final class Solvable {
    static final int COUNT = count(new Searcher());

    private static int count(Searcher searcher) {
      return (int)
          TestMaps.of(USUAL_SEED).stream()
              .filter(testCase -> !testCase.isInPlace() && testCase.cheapest(searcher).found())
              .count();
    }
  }

  /** Runs one more test case, with the student's code loaded afresh. */
  public static TestResult runAlone(Program program, TestCase testCase) {
    return run(program, new Searcher(), testCase, true, false);
  }

  private Report report(List<TestCase> testCases, DoubleConsumer progress) {
    List<TestResult> results = runAll(testCases, progress);
    TestResult first = results.stream().filter(TestResult::failed).findFirst().orElse(null);
    if (first != null && !first.run().wasFatal() && !run(first.testCase(), true, false).failed()) {
      // The code fails only after other searches, so a fault may show more plainly in a search
      // alone.
      reloading = true;
      Stream<TestCase> used =
          testCases.stream().skip(100).filter(testCase -> testCase.use() == CodeUse.USED_OBJECT);
      List<TestResult> alone =
          runAll(Stream.concat(testCases.stream().limit(100), used).toList(), progress);
      if (alone.stream().noneMatch(TestResult::failed)) {
        return report(results, List.of(failure(first, count(results))), List.of(stateKept()));
      }
      results = alone;
    }
    Map<Judgement.Flaw, List<TestResult>> byFlaw = new LinkedHashMap<>();
    for (TestResult result : results) {
      if (result.failed()) {
        Judgement.Flaw flaw = requireNonNull(result.judgement().flaw());
        byFlaw.computeIfAbsent(flaw, any -> new ArrayList<>()).add(result);
      }
    }
    List<Failure> failures =
        byFlaw.values().stream()
            .sorted(Comparator.comparingInt(alike -> -alike.size()))
            .map(this::smallest)
            .toList();
    if (failures.isEmpty()) {
      adviseOnWork(results);
    }
    return report(
        results, failures, Diagnosis.of(results, testCase -> run(testCase, reloading, false)));
  }

  private Report report(
      List<TestResult> results, List<Failure> failures, List<Suspicion> suspicions) {
    return new Report(
        List.of(),
        results.size(),
        count(results),
        solved(results),
        failures,
        suspicions.stream().map(suspicion -> suspicion.about(source.language())).toList(),
        advice,
        TestMaps.SIZE,
        List.copyOf(remarks),
        heavy);
  }

  private Suspicion stateKept() {
    String state = source.language() == Language.JAVA ? "static field" : "global variable";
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

  private List<TestResult> runAll(List<TestCase> testCases, DoubleConsumer progress) {
    List<TestResult> results = new ArrayList<>();
    int endless = 0;
    int overflows = 0;
    int threads = 0;

    int tooLarge = Integer.MAX_VALUE;
    for (TestCase testCase : testCases) {
      progress.accept((double) results.size() / testCases.size());
      if (testCase.area() >= tooLarge) {
        continue;
      }
      TestResult result = run(testCase, reloading, false);
      if (mayBeOnlySlow(result, heavy)) {
        if (tooLarge == Integer.MAX_VALUE) {
          advice.add(
              "It was too slow, or used too much memory, to be checked on "
                  + testCase.describe()
                  + ", or on any larger one. That costs no marks, but A* with a heap would be far"
                  + " quicker.");
        }
        tooLarge = testCase.area();
        continue;
      }
      heavy |= result.run().effort() > HEAVY;
      results.add(result);
      if (result.run().wasFatal()
          || (result.gaveOut() && ++endless == MOST_ENDLESS)
          || (result.run().overflowedStack() && ++overflows == MOST_OVERFLOWS)) {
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

  private TestResult run(TestCase testCase, boolean reload, boolean watched) {
    TestResult result = run(program, searcher, testCase, reload, watched);
    remarks.addAll(result.run().remarks());
    return result;
  }

  private static TestResult run(
      Program program, Searcher searcher, TestCase testCase, boolean reload, boolean watched) {
    GridQuery query = testCase.query();
    Transcript run = program.run(Request.of(query, reload, watched));
    return new TestResult(testCase, query, run, Judgement.of(query, run, searcher));
  }

  /** Shrinks a few of the failures of one kind, since each may get stuck at a different size. */
  private Failure smallest(List<TestResult> alike) {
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
    int tries = triesToShrink(start);
    Predicate<TestCase> fails = testCase -> run(testCase, reloading, false).is(flaw);
    TestCase shrunk =
        starts.stream()
            .limit(tries == MOST_TRIES ? STARTS_SHRUNK : 1)
            .map(each -> Shrinker.shrink(each.testCase(), fails, tries))
            .min(Shrinker.SMALLEST)
            .orElseThrow();
    TestResult watched = run(shrunk, true, true);
    return failure(watched.is(flaw) ? watched : start, alike.size());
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

  private Failure failure(TestResult result, long times) {
    return new SearchFailure(
        result.testCase(),
        new StudentSearch(result.query(), source.listings(), result.run(), searcher),
        times);
  }

  private void adviseOnWork(List<TestResult> results) {
    List<TestResult> routed =
        results.stream().filter(result -> result.judgement().cheapest().found()).toList();
    long own = routed.stream().mapToLong(result -> result.run().expansions()).sum();
    long byAStar =
        routed.stream().mapToLong(result -> result.judgement().cheapest().expanded()).sum();
    double ratio = (double) own / Math.max(1, byAStar);
    long nearly = routed.stream().filter(result -> result.judgement().isNearlyCheapest()).count();
    if (nearly > 0) {
      advice.add(
          "On "
              + Narration.count(nearly, "map")
              + " its path costs up to 1% more than the cheapest, as when moves are counted as 10"
              + " and 14: 14 is not 10√2, which is 14.142. grid.cost gives the exact cost.");
    }
    if (ratio > 1.5) {
      advice.add(
          "It expands "
              + Narration.rough(ratio)
              + " times as many cells as A* with the octile heuristic.");
    }
    if (routed.stream()
        .anyMatch(
            result -> result.expanded().size() > 1.2 * Set.copyOf(result.expanded()).size() + 1)) {
      advice.add("It expands some cells more than once, which a closed set would save.");
    }
    if (results.stream().anyMatch(result -> result.run().leftThread())) {
      advice.add("It leaves a thread running.");
    }
  }
}
