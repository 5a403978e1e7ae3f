package org.sightline.course.marking;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.course.check.Checker;
import org.sightline.course.check.Report;
import org.sightline.course.check.Source;
import org.sightline.course.check.Submissions;
import org.sightline.course.check.challenge.Behaviours;
import org.sightline.course.homework.Assignment;
import org.sightline.course.homework.CodeMark;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.homework.HandIn;
import org.sightline.course.marking.upload.Uploads;
import org.sightline.course.process.CompiledCode;
import org.sightline.course.process.Terms;
import org.sightline.world.format.JsonText;

/** A mark depends on the work alone, and what may be the marker's fault holds the row. */
@Tag("slow")
class OrdinaryCodeTest {
  private static final String ASTAR = Submissions.inPython("", "");
  private static final String PATHFINDER =
      "{\"id\": \"a\", \"type\": \"pathfinder\", \"points\": 10}";

  @TempDir Path folder;

  private Assignment assignment(String tasks) throws Exception {
    return AssignmentFiles.read(
        Files.writeString(
            folder.resolve("homework.json"),
            "{\"format\": 1, \"title\": \"Search\", \"tasks\": [" + tasks + "]}"));
  }

  private StudentMark markFor(String tasks, Object... files) throws Exception {
    Path zip = Files.write(folder.resolve("ann.zip"), Zips.zipped(files));
    try (Uploads uploads = Uploads.ofOne(zip, List.of())) {
      return StudentMarker.mark(
          assignment(tasks), Submissions.PYTHON, uploads, uploads.students().get(0));
    }
  }

  private StudentMark mark(Object... files) throws Exception {
    return markFor(PATHFINDER, files);
  }

  private static void assertFull(StudentMark mark) {
    assertThat(mark.score()).as("%s", mark.notes()).isEqualTo(mark.outOf());
    assertThat(mark.held()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import sys; sys.stdout.reconfigure(encoding='utf-8')",
        "input('Press Enter')",
        "print(find_path(None, (0, 0), (1, 1))); exit()",
        "import time; time.sleep(3600)"
      })
  void whatFollowsTheFunctionsCostsNothing(String demonstration) throws Exception {
    assertFull(mark("astar.py", ASTAR + demonstration));
  }

  @ParameterizedTest
  @ValueSource(strings = {".tools", "search.tools", "tools"})
  void aPackageImportsItsOwnModulesAndReadsItsData(String tools) throws Exception {
    assertFull(
        mark(
            "hw/search/__init__.py",
            "",
            "hw/search/astar.py",
            "from " + tools + " import far\n" + ASTAR.replace("math.dist", "far"),
            "hw/search/tools.py",
            "import math\nW = float(open('weight.txt').read())\n"
                + "def far(a, b): return W * math.dist(a, b)",
            "hw/search/weight.txt",
            "1"));
  }

  @Test
  void theBestOfSeveralDraftsCounts() throws Exception {
    String draft = ASTAR.replace("path[::-1]", "path");
    assertFull(mark("a1.py", draft, "a2.py", "def find_path(", "a3.py", draft, "z.py", ASTAR));
  }

  @Test
  void aNotebookRunsWithoutItsMagicsAndItsProse() throws Exception {
    List<Map<String, Object>> cells =
        List.of(
            Map.of("cell_type", "markdown", "source", List.of("My A*")),
            Map.of("cell_type", "code", "source", List.of("%matplotlib inline\n", "!ls")),
            Map.of("cell_type", "code", "source", ASTAR));
    assertFull(mark("hw.ipynb", JsonText.of(Map.of("nbformat", 4, "cells", cells))));
  }

  @Test
  void oneFileMayAnswerBothKindsOfTask() throws Exception {
    assertFull(
        markFor(
            PATHFINDER
                + ", {\"id\": \"b\", \"type\": \"challenge\", \"challenge\": \"follow-path\","
                + " \"points\": 5}",
            "both.py",
            ASTAR + Behaviours.named("follower.py").text()));
  }

  @Test
  void bellmanFordIsRightThoughSlow() throws Exception {
    assertFull(
        mark(
            "ford.py",
            """
            def find_path(grid, start, goal):
                best, changed = {start: (0, [start])}, True
                while changed:
                    changed = False
                    for cell, (g, path) in sorted(best.items()):
                        for near in grid.neighbours(cell):
                            cost = g + grid.cost(cell, near)
                            if near not in best or cost < best[near][0] - 1e-9:
                                best[near], changed = (cost, path + [near]), True
                return best.get(goal, (0, []))[1]
            """));
  }

  /** Python 3.9's own math.hypot and math.dist fail this assertion. */
  @Test
  void distancesBetweenCellsAreRoundedAlikeByEveryPython() throws Exception {
    assertFull(
        mark(
            "a.py",
            ASTAR.replace(
                "closed = set()",
                "closed = set(); x, y = goal; assert math.hypot(x, y) == math.dist((0, 0), goal)"
                    + " == math.sqrt(x * x + y * y)")));
  }

  @Test
  void aCrashIsTheStudentsOwnAndItsLineIsInTheNotes() throws Exception {
    StudentMark mark = mark("a.py", ASTAR.replace("closed = set()", "closed = {}[start]"));
    assertThat(mark.score()).isZero();
    assertThat(mark.held()).isEmpty();
    assertThat(String.join(" ", mark.notes())).contains("KeyError", "line 5");
  }

  @Test
  void waitingOnAnEmptyQueueNeverEndsAndNeedsNoClock() {
    Report report =
        Submissions.check(
            new Source("a.py", ASTAR.replace("return []", "import queue; queue.Queue().get()")), 1);
    assertThat(report.failures().get(0).sentence()).contains("waited for ever");
    assertThat(report.remarks()).isEmpty();
  }

  @Test
  void aModuleThatTheMarkerLacksHoldsTheRowWithItsScore() throws Exception {
    StudentMark mark = mark("a.py", "import plots_for_week_3\n" + ASTAR);
    assertThat(mark.score()).isEqualTo(10);
    assertThat(mark.held().orElseThrow()).contains("plots_for_week_3", "line 1");
  }

  /** Python accepts this line from 3.12 on, as the page's does. */
  @Test
  void laterSyntaxEarnsItsMarksOrHoldsTheRow() throws Exception {
    StudentMark mark = mark("a.py", ASTAR + "def show(d): return f\"{d[\"g\"]}\"");
    assertThat(mark.score() == 10 ? "a later one" : mark.held().orElse("")).contains("a later one");
  }

  @Test
  void codeThatThePagePassedAndTheMarkerDoesNotIsHeld() throws Exception {
    Assignment assignment = assignment(PATHFINDER);
    CodeTask task = (CodeTask) assignment.tasks().get(0);
    HandIn.Work work =
        new HandIn.Work(task.version(), List.of(), ASTAR.replace("path[::-1]", "path"));
    assertThat(mark("work.json", HandIn.blank(assignment, "s1").with(task, work).text()).held())
        .hasValueSatisfying(why -> assertThat(why).contains("The page gave their Python full"));
  }

  @Test
  void theClockRunningOutHoldsTheRow() throws Exception {
    // This loop runs in C, where no work is counted.
    Source source = new Source("a.py", ASTAR.replace("closed = set()", "sum(iter(int, 1))"));
    Terms brief = new Terms(true, Duration.ofSeconds(1), Duration.ofMinutes(1), System.nanoTime());
    CodeTask task = (CodeTask) assignment(PATHFINDER).tasks().get(0);
    try (CompiledCode code = new CompiledCode(source, Submissions.PYTHON, brief)) {
      List<String> doubts =
          code.using(
              program ->
                  CodeMark.of(
                          task, source, program, Checker.check(code.fit(), program, 1, share -> {}))
                      .doubts());
      assertThat(doubts).first().asString().contains("time");
    }
  }
}
