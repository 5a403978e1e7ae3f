package org.sightline.course.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.course.marking.ClassReport;
import org.sightline.course.marking.FileChecking;

/**
 * Each bug is tried in one style or, with {@code -Dsightline.allStyles=true}, in all that it fits.
 */
@Tag("slow")
class DiagnosisTest {
  private static final int SEED = Integer.getInteger("sightline.seed", Checker.USUAL_SEED);

  static List<Arguments> bugs() {
    List<Arguments> cases = new ArrayList<>();
    for (KnownBug bug : KnownBug.values()) {
      List<String> styles =
          KnownBug.STYLES.stream().filter(style -> bug.in(style).isPresent()).toList();
      assertThat(styles).as(bug.name()).isNotEmpty();
      for (String style :
          Boolean.getBoolean("sightline.allStyles")
              ? styles
              : List.of(styles.get(cases.size() % styles.size()))) {
        cases.add(Arguments.of(bug, style));
      }
    }
    return cases;
  }

  @ParameterizedTest
  @MethodSource("bugs")
  void aKnownBugGetsItsCauseAndNoOther(KnownBug bug, String style) {
    Report report = Submissions.check(bug.in(style).orElseThrow(), SEED);
    assertThat(report.verdict()).as(report.complaints().toString()).isEqualTo(Report.Verdict.WRONG);
    assertThat(report.suspicions())
        .as(report.summary() + report.suspicions())
        .extracting(Suspicion::cause)
        .containsExactly(bug.cause);
    assertThat(report.failures().stream().mapToLong(Failure::times).sum())
        .isEqualTo(report.failed());
  }

  @ParameterizedTest
  @ValueSource(strings = {"OwnLoop", "NoClosedSet", "QueuedPaths", "TwoSided", "TwoSidedOwnLoop"})
  void eachStyleIsCorrectAsItStands(String style) {
    Report report = Submissions.check(Submissions.correct("styles/" + style), SEED);
    assertThat(report.verdict()).isEqualTo(Report.Verdict.CORRECT);
    assertThat(report.advice()).noneMatch(advice -> advice.contains("14"));
  }

  @Test
  void tenAndFourteenAreCorrectWithAdvice() {
    Report report = Submissions.check(Submissions.correct("styles/ListScan"), SEED);
    assertThat(report.verdict()).isEqualTo(Report.Verdict.CORRECT);
    assertThat(report.advice()).anyMatch(advice -> advice.contains("14 is not 10√2"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Maps     | cost + h(next, goal)   | cost + h(next, goal) + next.hashCode() * 7 % 5
          Maps     | open.poll()            | open.stream().skip(open.size() / 2).findFirst().get(); open.remove(best)
          TwoSided | grid.cost(next, cell); | grid.cost(cell, next);
          TwoSidedOwnLoop | Math.sqrt(dx * dx + dy * dy) | dx + dy
          """)
  void aMistakeThatIsNotKnownIsGivenNoCause(String style, String old, String replacement) {
    String text = Submissions.correct("styles/" + style).text();
    assertThat(text).contains(old);
    Report report =
        Submissions.check(new Source("Mine.java", text.replace(old, replacement)), SEED);
    assertThat(report.verdict()).isEqualTo(Report.Verdict.WRONG);
    assertThat(report.suspicions()).isEmpty();
  }

  @Test
  void aNewGThatIsComparedWithFIsSeenToReplaceACheaperRoute() {
    String text = Submissions.correct("styles/OwnLoop").text();
    Source source = new Source("Mine.java", text.replace("cost < node.g", "cost < node.f"));
    assertThat(Submissions.check(source, SEED).suspicions())
        .extracting(Suspicion::cause)
        .containsExactly(Suspicion.Cause.ALWAYS_UPDATED);
  }

  @Test
  void eachSubmissionHasAnEmptyFolderOfItsOwn() {
    String leavesAFile =
        "import os; WAS_THERE = os.path.exists('note'); open('note', 'w').close()\n"
            + Submissions.inPython("closed = set()", "closed = set(); assert not WAS_THERE");
    for (int student = 0; student < 2; student++) {
      Report report = Submissions.check(new Source("astar.py", leavesAFile), SEED);
      assertThat(report.verdict()).isEqualTo(Report.Verdict.CORRECT);
      assertThat(report.remarks()).isEmpty();
    }
  }

  @Test
  void marksAreSavedAsTheyComeWithControlCharactersAsText(@TempDir Path folder) throws Exception {
    Report report =
        Submissions.check(
            new Source(
                "A.java",
                Submissions.beginningWith(
                    "if (start != null) throw new Error(\"a\" + (char) 27 + \"[2J\");")),
            SEED);
    try (ClassReport written =
        new ClassReport(
            new FileChecking.Found(List.of(Path.of("A.java"), Path.of("B.java")), Map.of()),
            SEED,
            "",
            folder)) {
      written.add(new FileChecking.Mark(Path.of("A.java"), report, ""));
      assertThat(folder.resolve("unfinished/marks.csv")).content().contains("A.java");
      written.finish();
    }
    for (String file : List.of("marks.csv", ClassReport.PAGE)) {
      assertThat(Files.readString(folder.resolve(file)))
          .contains("A.java", "U+001B")
          .doesNotContain("\u001B");
    }
  }
}
