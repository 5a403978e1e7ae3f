package org.sightline.course.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.course.process.CompiledCode;
import org.sightline.course.process.Python;
import org.sightline.world.format.BadInput;

/** Python gets the verdicts and the diagnoses of Java. */
@Tag("slow")
class PythonTest {
  private static Report check(String text) {
    return Submissions.check(new Source("astar.py", text), Checker.USUAL_SEED);
  }

  private static String changed(String old, String replacement) {
    return Submissions.inPython(old, replacement);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          return [] | return None
          neighbours | neighbors
          return path[::-1] | return (list(cell) for cell in reversed(path))
          import heapq, math | import heapq, math, os; print("hello"); os.write(1, b"{}")
          import heapq, math | import heapq, math; __name__ == "__main__" and input()
          """)
  void theseAreAllCorrect(String old, String replacement) {
    assertThat(check(changed(old, replacement)).isFaultless()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cost + math.dist | cost + 2 * math.dist | NOT_SHORTEST | OVERESTIMATE | with no weight
          return path[::-1] | return path | INVALID_PATH | REVERSED | turn the list round
          return path[::-1] | return path.reverse() | MISSES_PATH | RETURNS_NONE | path[::-1]
          if cell == goal | if cell == list(goal) | MISSES_PATH | GOAL_NOT_RECOGNISED | A list never equals a tuple
          or cost < g[near]: | : | NOT_SHORTEST | NEVER_UPDATED | its parent
          (cost + math.dist(near, goal), near) | (round(cost), object(), near)[:2] | CRASH | ENTRIES_UNORDERED | a counter
          """)
  void aMistakeIsNamedWithARemedyInPython(
      String old, String replacement, Judgement.Flaw flaw, Suspicion.Cause cause, String remedy) {
    Report report = check(changed(old, replacement));
    assertThat(report.failures()).extracting(Failure::flaw).contains(flaw);
    assertThat(report.suspicions()).extracting(Suspicion::cause).containsExactly(cause);
    assertThat(report.suspicions().get(0).sentence()).contains(remedy);
  }

  @Test
  void aDefaultArgumentIsStateKeptBetweenCalls() {
    Report report =
        check(
            changed("    closed = set()\n", "")
                .replace("start, goal):", "start, goal, closed=set()):"));
    assertThat(report.suspicions())
        .extracting(Suspicion::cause)
        .containsExactly(Suspicion.Cause.STATE_KEPT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          while True: pass | NEVER_ENDS | was still running after 30,000,000 units of work, and was stopped at line 5
          raise SystemExit | CRASH | called sys.exit at line 5
          input() | CRASH | raised EOFError
          find_path(grid, start, goal) | CRASH | raised RecursionError
          grid.cost(start, 3) | CRASH | cost needs a cell (x, y) of whole numbers, not 3) at line 5
          return [start], 0 | INVALID_PATH | something is not a cell
          return False | INVALID_PATH | a value of type bool
          """)
  void anAccidentIsPlacedAndLeavesNoProcess(
      String statement, Judgement.Flaw flaw, String sentence) {
    Set<ProcessHandle> before = ProcessHandle.current().descendants().collect(Collectors.toSet());
    Failure failure = check(changed("closed = set()", statement)).failures().get(0);
    assertThat(failure.flaw()).isEqualTo(flaw);
    assertThat(failure.sentence()).contains(sentence);
    assertThat(ProcessHandle.current().descendants().filter(ProcessHandle::isAlive))
        .isSubsetOf(before);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void memoryIsLimitedAndAProgramThatItStartsEndsWithIt(@TempDir Path folder) throws Exception {
    Path ids = folder.resolve("ids");
    Report report;
    try (CompiledCode own =
        Submissions.compiled(
            new Source(
                "astar.py",
                changed(
                    "closed = set()",
                    "import os; os.system('sleep 600 & echo $! >> "
                        + ids
                        + "'); bytearray(1 << 29)")))) {
      report = own.check(Checker.USUAL_SEED, share -> {});
    }
    assertThat(report.failures().get(0).sentence()).contains("ran out of its 256 MB");
    for (String id : Files.readAllLines(ids)) {
      // One that nobody has waited for yet still has a number, but no command.
      assertThat(ProcessHandle.of(Long.parseLong(id)).flatMap(process -> process.info().command()))
          .isEmpty();
    }
  }

  @Test
  void aSyntaxErrorOrAMissingFunctionDoesNotCompileAndRunsNothing(@TempDir Path folder) {
    assertThat(check(changed("while frontier:", "while frontier")).complaints())
        .singleElement()
        .satisfies(
            complaint -> {
              assertThat(complaint.line().number()).isEqualTo(6);
              assertThat(complaint.code()).isEqualTo("while frontier");
            });
    Path sign = folder.resolve("ran");
    assertThat(check("open(r'" + sign + "', 'w')\ndef findPath(grid, start, goal): pass").summary())
        .isEqualTo("It gives no pathfinder.");
    assertThat(sign).doesNotExist();
  }

  @Test
  void eachStepHasItsLineInWhicheverFileMadeIt() throws DoesNotCompile {
    Source source =
        new Source(
            "astar.py",
            "from tools.moves import around\n"
                + changed("grid.neighbours(cell)", "around(grid, cell)")
                    .replace("closed = set()", "closed = set(); print('é', start)"),
            Map.of(
                "tools/moves.py",
"""
# -*- coding: latin-1 -*-
def around(grid, cell):
    return grid.neighbours(cell)  # é
"""));
    try (CompiledCode pathfinder = Submissions.compiled(source)) {
      StudentSearch search = pathfinder.search(TestCase.drawn("SG", 4).query()).orElseThrow();
      assertThat(IntStream.range(0, search.size()).mapToObj(step -> search.step(step).narration()))
          .containsSubsequence(
              "Line 6 prints: é (0, 0)",
              "Line 12 adds (0, 0) to closed.",
              "Line 2 of tools/moves.py begins around(grid, cell = (0, 0)).",
              "Line 3 of tools/moves.py expands (0, 0), which has 1 neighbour.",
              "Line 14 asks what the move from (0, 0) to (1, 0) costs: 1.",
              "It returned a path of 2 cells that costs 1, and none is cheaper.");
      assertThat(search.step(search.stepOfExpansion(0)).line().code())
          .contains("return grid.neighbours(cell)");
    }
  }

  @Test
  void withNoPythonTheMessageSaysWhatToDo(@TempDir Path folder) {
    assertThatThrownBy(() -> new Python(folder.resolve("python"), "with --python").find())
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll("3.9 or later", "--python");
  }
}
