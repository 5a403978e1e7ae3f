package org.sightline.course.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.Maps;
import org.sightline.Oracles;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.Judgement.Flaw;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.api.Cell;
import org.sightline.course.check.Suspicion.Cause;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.course.process.CompiledCode;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.CodeUse;

@Tag("slow")
class CheckerTest {
  private static Report check(String text) {
    return Submissions.check(new Source("Mine.java", text), Checker.USUAL_SEED);
  }

  @AfterEach
  void noChildIsLeft() throws Exception {
    for (ProcessHandle child :
        ProcessHandle.current()
            .children()
            .filter(one -> one.info().command().orElse("").contains("java"))
            .toList()) {
      assertThat(child.onExit().get(20, TimeUnit.SECONDS).isAlive()).isFalse();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "LazyDeletion",
        "DecreaseKey",
        "PlainList",
        "Dijkstra",
        "Bidirectional",
        "BellmanFord"
      })
  void correctCodeIsNeverAccused(String style) {
    Report report = Submissions.check(Submissions.correct(style), 7);
    assertThat(report.verdict()).isEqualTo(Report.Verdict.CORRECT);
    assertThat(report.suspicions()).isEmpty();
    assertThat(report.tried()).isEqualTo(1400);
  }

  @EachExhibit
  void everyExhibitGetsItsDiagnosisAndFailsInItsLesson(String stem, Cause cause, Flaw flaw)
      throws Exception {
    Lesson lesson =
        Lessons.bundled().stream().filter(one -> one.stem().equals(stem)).findFirst().orElseThrow();
    Source source = Source.ofExhibit(lesson).orElseThrow();
    try (CompiledCode pathfinder = Submissions.compiled(source)) {
      Report report = pathfinder.check(Checker.USUAL_SEED, share -> {});
      assertThat(report.suspicions()).extracting(Suspicion::cause).containsExactly(cause);
      SearchFailure failure = (SearchFailure) report.failures().get(0);
      assertThat(failure.flaw()).isEqualTo(flaw);
      assertThat(List.of(failure.testCase().tiles().width(), failure.testCase().tiles().height()))
          .allMatch(side -> side <= 8);
      TestCase testCase = failure.testCase();
      assertThat(failure.search().judgement().cheapest().cost())
          .isCloseTo(
              Oracles.cheapest(
                  testCase.tiles(), testCase.start(), testCase.goal(), testCase.moves()),
              within(1e-9));
      assertFailsAt(
          failure.scenario(), failure.scenario().bookmarks().size() - 1, pathfinder, flaw);

      Scenario scenario = lesson.read();
      assertFailsAt(scenario, 1, pathfinder, flaw);
    }
  }

  private static void assertFailsAt(
      Scenario scenario, int bookmark, CompiledCode pathfinder, Flaw flaw) {
    LanePosition place = LanePosition.of(scenario.bookmarks().get(bookmark));
    Moment moment = Topics.ALL.debug(scenario, pathfinder).at(place.position(), place.lane());
    Judgement judgement = ((StudentSearch) moment.search().search()).judgement();
    assertThat(judgement.flaw()).isEqualTo(flaw);
    assertThat(moment.narration()).startsWith(judgement.sentence());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
              cost + h(next, goal)      | cost + 1.5 * h(next, goal)                           | OVERESTIMATE  | about 1.5 times the euclidean
              if (cell.equals(goal))    | if (cell == goal)                                    | GOAL_NOT_RECOGNISED | expands the goal
          (Entry::f)                | (Entry::f).reversed()                                | WORST_FIRST   | highest g + h
          open.add(new Entry(next, cost + h(next, goal))); | if (open.stream().noneMatch(e -> e.f() == cost + h(next, goal))) open.add(new Entry(next, cost + h(next, goal))); | CELLS_LOST | gives up
          var closed = new HashSet<Cell>(); | class S { static Set<Cell> all = new HashSet<>(); } var closed = S.all; | STATE_KEPT | searched before
          """)
  void variantsAreDiagnosedToo(String old, String replacement, Cause cause, String evidence) {
    Report report = check(Submissions.changed(old, replacement));
    assertThat(report.verdict()).isEqualTo(Report.Verdict.WRONG);

    assertThat(report.suspicions().get(0).cause()).isEqualTo(cause);
    assertThat(report.suspicions().get(0).evidence()).contains(evidence);
  }

  @Test
  void theStarterIsBreadthFirstAsItSays() {
    assertThat(check(Starters.of(Language.JAVA)).suspicions())
        .extracting(Suspicion::cause)
        .containsExactly(Cause.MOVES_COUNTED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          while (start != null) {}                                        | NEVER_ENDS   | still running after 900,000,000 units of work, and was stopped at line 13
          while (start != null) System.out.println(start);                | NEVER_ENDS   | still running
          System.exit(0);                                                 | CRASH        | called System.exit at line 13
          Runtime.getRuntime().halt(0);                                   | CRASH        | may not use java.lang.Runtime.halt
          if (start != null) return findPath(grid, start, goal);          | CRASH        | threw StackOverflowError
          long[] huge = new long[200_000_000];                            | CRASH        | 256 MB
          new Scanner(System.in).next();                                  | CRASH        | threw NoSuchElementException at line 13
          if (start != null) return null;                                 | INVALID_PATH | returned null
          if (start != null) return Arrays.asList(start, null);           | INVALID_PATH | something is null
          """)
  void anAccidentCostsOnlyTheVerdict(String statement, Flaw flaw, String message) {
    Report report = check(Submissions.beginningWith(statement));
    assertThat(report.failures()).extracting(Failure::flaw).containsExactly(flaw);
    assertThat(report.failures().get(0).sentence()).contains(message);
    assertThat(report.suspicions()).isEmpty();
  }

  @Test
  void aStrayThreadIsAdviceAndNoFault() {
    Report report =
        check(
            Submissions.beginningWith(
                "if (grid.width() == 1) new Thread(() -> { while (true)"
                    + " java.util.concurrent.locks.LockSupport.park(); }).start();"));
    assertThat(report.verdict()).isEqualTo(Report.Verdict.CORRECT);
    assertThat(report.advice()).containsExactly("It leaves a thread running.");
  }

  @Test
  void shrinkingLeavesOnlyWhatTheFailureNeeds() {
    TestCase large =
        new TestCase(
            Maps.noise(new Random(1), 20, 20, 0.3).tiles(),
            new Cell(0, 0),
            new Cell(19, 19),
            8,
            CodeUse.USED_OBJECT);
    TestCase small =
        Shrinker.shrink(
            large,
            testCase -> testCase.tiles().toString().contains("#") && testCase.tiles().width() >= 3,
            5000);
    assertThat(small.tiles().toString().replaceAll("[.\\n]", "")).isEqualTo("#");
    assertThat(small.area()).isLessThanOrEqualTo(6);
    assertThat(small.use()).isEqualTo(CodeUse.NEW_OBJECT);
  }
}
