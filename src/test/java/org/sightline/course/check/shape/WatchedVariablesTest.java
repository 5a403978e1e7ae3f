package org.sightline.course.check.shape;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.algorithm.search.variables.MapVariables;
import org.sightline.algorithm.search.variables.Variable;
import org.sightline.algorithm.search.variables.WatchedLines;
import org.sightline.api.Cell;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Source;
import org.sightline.course.check.Submissions;
import org.sightline.course.check.Suspicion;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.course.process.CompiledCode;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.topic.Topics;
import org.sightline.topic.code.CodeTopic;
import org.sightline.world.Scenario;

/** The expected cells were worked out by hand on each program's own map. */
@Tag("slow")
class WatchedVariablesTest {
  private static MapVariables atTheEnd(StudentSearch search) {
    return search.lines().onMap(search.lines().size() - 1);
  }

  private static Cell at(int x, int y) {
    return new Cell(x, y);
  }

  @Test
  void setsHeapsAndDictsArePutOnTheMapAndGoBackAgain() throws DoesNotCompile {
    StudentSearch search = Programs.watched(Programs.of("heap.py"));
    assertThat(search.trip().grid().scenario().tiles().toString().lines())
        .containsExactly(".#..", "...#");
    MapVariables end = atTheEnd(search);
    assertThat(end.layers().get("closed"))
        .containsExactlyInAnyOrder(at(0, 0), at(0, 1), at(1, 1), at(2, 1), at(2, 0));
    assertThat(end.layers()).doesNotContainKeys("maze", "MOVES");
    assertThat(end.numbers().get("g"))
        .containsEntry(at(2, 1), 3.0)
        .containsEntry(at(3, 0), 5.0)
        .hasSize(6);
    assertThat(end.arrows().get("came_from")).containsEntry(at(2, 0), at(2, 1));
    assertThat(end.markers()).containsEntry("here", at(3, 0)).doesNotContainKey("move");

    MapVariables early = search.lines().onMap(search.lineBy(search.stepOfExpansion(1)).getAsInt());
    assertThat(early.numbers().get("g")).containsOnlyKeys(at(0, 0), at(0, 1));
    assertThat(search.order()).containsExactly(at(0, 0), at(0, 1), at(1, 1), at(2, 1), at(2, 0));
  }

  @Test
  void aCellsHistoryHasTheLineOfEachChange() throws DoesNotCompile {
    WatchedLines lines = Programs.watched(Programs.of("heap.py")).lines();
    assertThat(lines.history(at(1, 1), 40))
        .extracting(event -> lines.step(event.step()).line() + " " + event.words())
        .containsExactly(
            "29 sets g[(1, 1)] to 2",
            "30 sets came_from[(1, 1)] to (1, 0)",
            "31 adds (5, (1, 1)) to frontier",
            "14 removes (5, (1, 1)) from frontier",
            "22 adds (1, 1) to closed",
            "18 adds (1, 1) to path");
  }

  @Test
  void tablesOfBooleansAndOfNodesAreRead() throws DoesNotCompile {
    StudentSearch search = Programs.watched(Programs.of("tables.py"));
    MapVariables end = atTheEnd(search);
    assertThat(end.layers().get("done")).hasSize(9).contains(at(3, 0)).doesNotContain(at(1, 1));
    assertThat(end.numbers().get("g")).containsEntry(at(1, 2), 0.0).containsEntry(at(3, 2), 8.0);
    assertThat(end.arrows().get("parent")).containsEntry(at(3, 1), at(3, 0)).hasSize(8);
    assertThat(search.lines().everShown().layers()).containsKey("waiting");
  }

  @Test
  void javasLinesAndVariablesAreSeenToo() throws DoesNotCompile {
    StudentSearch search = Programs.watched(Programs.of("Walk.java"));
    MapVariables end = atTheEnd(search);
    assertThat(end.layers().get("route"))
        .containsExactly(at(0, 0), at(0, 1), at(1, 1), at(2, 1), at(2, 0), at(3, 0));
    assertThat(end.layers().get("closed")).contains(at(2, 1), at(3, 0));
    assertThat(end.numbers().get("h")).containsEntry(at(1, 1), 3.0);
    assertThat(end.arrows().get("parent")).containsEntry(at(2, 0), at(2, 1));
    assertThat(IntStream.range(0, search.size()).mapToObj(step -> search.step(step).narration()))
        .containsSubsequence(
            "Line 21 sets closed[0][0] to true.",
            "Line 31 sets next.g to 1.",
            "Line 32 sets next.h to 4.");
    assertThat(search.lineOf(search.size() - 1).number()).isEqualTo(25);
  }

  /** Python's own repr, printed after each change, is the reference. */
  @Test
  void pythonsLogAgreesWithPythonAfterRandomChanges() throws DoesNotCompile {
    StudentSearch search =
        Programs.watched(
            new Source(
                "a.py",
                """
                import heapq, random
                def find_path(grid, start, goal):
                    grid.neighbours(start)
                    items, table = [], {}
                    for turn in range(250):
                        kind, n = random.randrange(8), random.randrange(9)
                        if len(items) > 24 or (items and kind == 0): heapq.heappop(items)
                        elif items and kind == 1: del items[n % len(items)]
                        elif kind == 2: items.insert(n, n)
                        elif kind == 3: table[n] = turn
                        elif kind == 4: table.pop(n, None)
                        elif kind == 5: items.reverse()
                        else: heapq.heappush(items, n)
                        print(items, table)
                """));
    List<Integer> prints =
        new ArrayList<>(
            IntStream.range(0, search.size())
                .filter(
                    step ->
                        search
                            .callAt(step)
                            .filter(call -> call.kind() == Transcript.Kind.PRINT)
                            .isPresent())
                .boxed()
                .toList());
    Collections.shuffle(prints, new Random(1));
    assertThat(prints)
        .hasSize(250)
        .allSatisfy(
            step -> {
              Map<String, String> values =
                  search.lines().variables(search.lineBy(step).getAsInt()).stream()
                      .collect(Collectors.toMap(Variable::name, Variable::value));
              assertThat(values.get("items") + " " + values.get("table"))
                  .isEqualTo(search.callAt(step).orElseThrow().text());
            });
  }

  @Test
  void theLessonsClaimsHold() throws Exception {
    Lesson lesson =
        Lessons.bundled().stream()
            .filter(each -> each.stem().equals("from-a-tutorial"))
            .findFirst()
            .orElseThrow();
    Source source = Source.ofExhibit(lesson).orElseThrow();
    Scenario scenario = lesson.read();
    try (CompiledCode code = Submissions.compiled(source)) {
      assertThat(code.fit().ownSearch().tiles().toString()).isEqualTo(scenario.tiles().toString());
      Debuggee run = Topics.ALL.debug(scenario, code);
      assertThat(
              run.at(LanePosition.of(scenario.bookmarks().get(1)).position(), "mine").narration())
          .isEqualTo("Its path costs 10, but the cheapest costs 8.");
      Moment wrong = run.at(LanePosition.of(scenario.bookmarks().get(2)).position(), "mine");
      assertThat(wrong.step().orElseThrow().line().code()).isEqualTo("child.h = dr**2 + dc**2");
      assertThat(wrong.narration()).contains("h is 17 for (row 1, column 0)", "costs 9");
      Prediction question =
          new CodeTopic().question(new Lookahead(run, wrong, wrong.frameRecord())).orElseThrow();
      assertThat(question.solution().place())
          .as("f is 18 above the start, and 26 below it")
          .isEqualTo(at(0, 1));
    }
    assertThat(Programs.check(source).suspicions())
        .extracting(Suspicion::cause)
        .containsExactly(Suspicion.Cause.OVERESTIMATE);
    assertThat(
            Programs.check(
                    new Source("a.py", source.text().replace("dr**2 + dc**2", "abs(dr) + abs(dc)")))
                .isFaultless())
        .isTrue();
  }

  private static List<String> sentences(StudentSearch search) {
    return IntStream.range(0, search.size())
        .mapToObj(step -> search.step(step).narration())
        .toList();
  }

  @Test
  void aTestSaysTheNumbersThatItCompared() throws DoesNotCompile {
    assertThat(sentences(Programs.watched(Programs.of("heap.py"))))
        .contains("Line 28 finds that its test is true (cost = 1).");
  }

  @Test
  void aScriptThatGoesFromCornerToCornerIsWatchedOnItsOwnMap() throws DoesNotCompile {
    Source source =
        Programs.changed(
            "heap.py",
            "(maze, start, end): => (maze):¶    start, end = (0, 0), (len(maze) - 1, len(maze[0]) -"
                + " 1) ;; 1]], (0, 0), (0, 3)) => 0]])");
    assertThat(Programs.watched(source).trip().goal()).isEqualTo(at(3, 1));
  }
}
