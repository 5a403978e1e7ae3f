package org.sightline.course.check.shape;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.algorithm.search.student.ChosenRules;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Failure;
import org.sightline.course.check.Report;
import org.sightline.course.check.Source;
import org.sightline.course.check.Submissions;
import org.sightline.course.process.CompiledCode;
import org.sightline.world.format.BadInput;

/** Correct programs in their own shapes run unchanged, and their rules are found. */
@Tag("slow")
class ShapesTest {
  private static final String EIGHT =
      "(-1, 0)] => (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)] ;; abs(a[0] - b[0]) + abs(a[1] -"
          + " b[1]) => max(abs(a[0] - b[0]), abs(a[1] - b[1]))";
  private static final String ROOT_TWO =
      " ;; g[here] + 1 => g[here] + (move[0] ** 2 + move[1] ** 2) ** 0.5";

  private static Report correct(Source source) {
    Report report = Programs.check(source);
    assertThat(report.complaints()).isEmpty();
    assertThat(report.failures())
        .extracting(Failure::sentence)
        .as(report.notes().toString())
        .isEmpty();
    return report;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          heap.py | | astar(maze, start, end). It gives maze as rows, with 0 for ground and 1 for a wall, and cells as (row, column)
          heap.py | def astar(maze, start, end): => def astar(a, b, c):¶    start, end, maze = a, b, c | astar(a, b, c). It gives c as rows
          heap.py | def astar( => def find_path( | Sightline calls find_path(maze, start, end)
          heap.py | maze[r][c] == 1 => maze[r][c] == "X" | 'X' for a wall
          heap.py | maze[r][c] == 1 => maze[r][c] == "00" | '00' for a wall
          heap.py | (maze, start, end): => (maze):¶    start = (0, 0) ;; MOVES = => end = (0, 3)¶MOVES = | and sets end
          heap.py | maze[r][c] == 1 => maze[r][c] == 100 | 100 for a wall
          heap.py | r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] => c < len(maze) and 0 <= r < len(maze[0])) or maze[c][r] | cells as (x, y)
          heap.py | return path[::-1] => return len(path), path[:-1] | goal first, as part of its result
          heap.py | return path[::-1] => return came_from | each cell's parent
          heap.py | return path[::-1] => return g[end] | only the cost
          heap.py | return path[::-1] => return [[path[::-1].index((r, c)) if (r, c) in path else -1 for c in range(len(maze[0]))] for r in range(len(maze))] | its path is numbered
          heap.py | (maze, start, end): => (start, end, walls): ;; not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] == 1 => near in walls | as the cells that are walls
          heap.py | def heuristic( => def unused( ;; (maze, start, end): => (maze, start, end, heuristic): | astar(maze, start, end, heuristic)
          heap.py | not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze => maze | walls all round
          heap.py | (maze, start, end): => (maze):¶    start, end = (0, 0), (len(maze) - 1, len(maze[0]) - 1) | from the top left to the bottom right
          heap.py | not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] == 1 => near not in maze | a dict of cells
          Walk.java | static List<Step> findRoute(char[][] map, Step from, Step to) { => static Step[][] nodes; static void search(int width, int height, int si, int sj, int ei, int ej, int[][] blocks) { char[][] map = new char[height][width]; for (int[] b : blocks) map[b[1]][b[0]] = 'W'; nodes = new Step[height][width]; List<Step> r = go(map, new Step(si, sj), new Step(ei, ej)); if (r != null) for (Step s : r) nodes[s.y][s.x] = s; } static List<Step> go(char[][] map, Step from, Step to) { ;; (findRoute( => (go( | in its field nodes
          heap.py | return None => raise ValueError("no way") | With no route it raises ValueError (no way)
          heap.py | MOVES = => maze = [[0]]¶MOVES = ;; (maze, start, end): => (start, end): | and sets maze
          heap.py | (maze, start, end): => (maze, start): ;; here == end => maze[here[0]][here[1]] == "E" ;; == 1 => == "#" ;; heuristic(near, end) => 0 | 'E' for the goal
          heap.py | len(maze[0]) => len(maze) | out to a square
          heap.py | len(maze[0]) => 9 ;; len(maze) => 6 ;; [[0, 1, 0, 0], [0, 0, 0, 1]] => [[0] * 9] * 6 | the program's 9 × 6 cells
          tables.py | | and sets ROW and COL. It gives grid as rows, with 1 for ground and 0 for a wall, and cells as (row, column). The function prints its path, goal first
          Walk.java | | findRoute(map, from, to). It gives map as rows, with '.' for ground and 'W' for a wall, and cells as (x, y)
          Walk.java | Step from, Step to) { => int sx, int sy, int tx, int ty) { Step from = new Step(sx, sy), to = new Step(tx, ty); ;; new Step(0, 0), new Step(3, 0) => 0, 0, 3, 0 | findRoute(map, sx, sy, tx, ty)
          Walk.java | static List<Step> findRoute(char[][] map, => char[][] map; Walk(char[][] map) { this.map = map; } List<Step> findRoute( ;; (findRoute(map, => (new Walk(map).findRoute( | Walk(map).findRoute(from, to)
          Walk.java | static class Step => static final int ROWS = 7, COLS = 9; static class Step ;; map[0].length => COLS ;; map.length => ROWS | the program's 9 × 7 cells
          """)
  void aCorrectProgramIsCorrectAndItsCallIsSaid(String file, String changes, String said) {
    Report report = correct(Programs.changed(file, changes));
    assertThat(String.join(" ", report.notes())).contains(said, "four moves, and no costly ground");
  }

  @Test
  void itsRulesAreFound() {
    String wall =
        " ;; or maze[r][c] == 1 => or maze[r][c] == 1 or maze[r][here[1]] + maze[here[0]][c] ";
    assertThat(rulesOf(EIGHT)).isEqualTo(new Rules(8, Rules.Corners.CUT, 1, false));
    assertThat(rulesOf(EIGHT + ROOT_TWO + wall + "> 0"))
        .isEqualTo(new Rules(8, Rules.Corners.NOT_CUT, Math.sqrt(2), false));
    assertThat(rulesOf(EIGHT + ROOT_TWO + wall + "> 1"))
        .isEqualTo(new Rules(8, Rules.Corners.CUT_PAST_ONE_WALL, Math.sqrt(2), false));
    assertThat(rulesOf("== 1 => == 0 ;; g[here] + 1 => g[here] + maze[r][c]").costs()).isTrue();
  }

  private static Rules rulesOf(String changes) {
    return correct(Programs.changed("heap.py", changes)).fit().rules(8);
  }

  @Test
  void aProgramThatKnowsOnlyCostsIsNotBlamedForCrossingWalls() {
    assertThat(rulesOf(" or maze[r][c] == 1: => : ;; g[here] + 1 => g[here] + maze[r][c]").costs())
        .isTrue();
  }

  @Test
  void costsOfAnotherKindAreLeftUntestedAndNotFailed() {
    assertThat(
            rulesOf(
                    "== 1 => == -1 ;; g[here] + 1 => g[here] + 1 + abs(maze[r][c] -"
                        + " maze[here[0]][here[1]])")
                .costs())
        .isFalse();
  }

  @Test
  void aScriptThatSearchesOnceIsLoadedAfreshAndNotFailed() {
    Report report =
        correct(
            Programs.changed(
                "heap.py",
                "MOVES = => closed = set()¶MOVES = ;; frontier, closed = [(0, start)], set() =>"
                    + " frontier = [(0, start)]"));
    assertThat(report.advice()).anyMatch(advice -> advice.contains("loaded afresh"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          graph.neighbors(here) | graph.cost(here, near) | an object with neighbors and cost
          graph[here] | graph[here][near] | a dict of its neighbours' costs
          dict(graph[here] + []) | dict(graph[here])[near] | a list of (neighbour, cost)
          """)
  void aGraphIsGivenInTheFormThatIsUsed(String neighbours, String cost, String said) {
    Report report =
        correct(
            new Source(
                "graph.py",
                """
                import heapq
                def dijkstra(graph, start, goal):
                    heap, parents, spent = [(0, start)], {start: None}, {start: 0}
                    while heap:
                        here = heapq.heappop(heap)[1]
                        for near in %s:
                            through = spent[here] + %s
                            if through < spent.get(near, 1e18):
                                spent[near], parents[near] = through, here
                                heapq.heappush(heap, (through, near))
                    return parents
                """
                    .formatted(neighbours, cost)));
    assertThat(report.notes().get(0)).contains(said);
    assertThat(report.fit().rules(8).costs()).isTrue();
  }

  @Test
  void pacmansSearchRunsWithoutItsUtilAndAFunctionCanBePicked() throws BadInput {
    Source source =
        new Source(
            "search.py",
            """
            import util
            def depthFirstSearch(problem):
                return run(problem, util.Stack())
            def aStarSearch(problem, heuristic=lambda state, problem: 0):
                return run(problem, util.PriorityQueueWithFunction(lambda item: item[2] + heuristic(item[0], problem)))
            def run(problem, fringe):
                fringe.push((problem.getStartState(), [], 0))
                seen = set()
                while not fringe.isEmpty():
                    state, actions, g = fringe.pop()
                    if problem.isGoalState(state):
                        return actions
                    if state not in seen:
                        seen.add(state)
                        for after, action, cost in problem.getSuccessors(state):
                            fringe.push((after, actions + [action], g + cost))
                return []
            """);
    assertThat(correct(source).fit().calling().function()).isEqualTo("aStarSearch");
    Report deep =
        CompiledCode.check(
            source, Submissions.PYTHON, 1, new Prober.Wishes(ChosenRules.NONE, "depthFirstSearch"));
    assertThat(deep.failures())
        .extracting(Failure::flaw)
        .containsExactly(Judgement.Flaw.NOT_SHORTEST);
  }

  @Test
  void whenNothingFitsAnAdapterIsWrittenWhoseLinesAreNoSteps() throws DoesNotCompile {
    Source odd =
        Programs.changed(
            "heap.py",
            "def astar(maze, start, end): => def astar(level):¶    maze, start, end ="
                + " level['rows'], level['from'], level['to']");
    List<DoesNotCompile.Complaint> complaints = Programs.check(odd).complaints();
    assertThat(complaints.get(0).message()).contains("Sightline tried astar");
    String adapter =
        complaints
            .get(1)
            .code()
            .replace("level=___", "{'rows': maze, 'from': start, 'to': end}")
            .replace("return ___", "return result");
    Source adapted = new Source("odd.py", odd.text() + adapter);
    correct(adapted);
    StudentSearch search = Programs.watched(adapted);
    assertThat(search.result().expanded()).isGreaterThan(7);
    assertThat(IntStream.range(0, search.size()).map(step -> search.lineOf(step).number()))
        .allMatch(line -> line <= odd.lines().size());
  }

  @Test
  void probingIsConfinedAsCheckingIs(@TempDir Path folder) {
    Path outside = folder.resolve("written.txt");
    String write = "open(r'" + outside + "', 'w').close()";
    Report report =
        Programs.check(
            Programs.of(
                "heap.py",
                "    print(astar(",
                "    " + write + "\n    print(astar(",
                "    while frontier:",
                "    " + write + "\n    while frontier:"));
    assertThat(outside).doesNotExist();
    assertThat(report.complaints().get(0).message()).contains("which was refused");
  }

  /**
   * A number or a printed cell that is right by chance must not earn a correct program a verdict.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          return path[::-1] => return True ;; closed.add(here) => closed.add(here); print(here)
          return path[::-1] => return True ;; MOVES = => class Node:¶    def __init__(self, value, point):¶        self.h, self.g = 0, 1¶    def step(self, other):¶        return 1¶MOVES =
          """)
  void aProgramThatGivesNoPathIsRefusedAndNotFailed(String changes) {
    assertThat(Programs.check(Programs.changed("heap.py", changes)).verdict())
        .isEqualTo(Report.Verdict.DOES_NOT_COMPILE);
  }

  @Test
  void aFieldThatHoldsTheMapsSizeIsNoCost() {
    Source source =
        new Source(
            "size.py",
            """
            class Maze:
                def __init__(self, grid):
                    self.last = len(grid) + len(grid[0]) - 2
                def solve(self):
                    print("done")
            """);
    assertThat(Programs.check(source).complaints().get(0).message())
        .contains("No call gave a path");
  }

  @ParameterizedTest
  @CsvSource({
    "___, Fill in each ___",
    "len(result) * 9, 'returned 45, which is not the list of cells'",
    "result[9], IndexError"
  })
  void anAdapterThatFailsIsToldWhatItDid(String returned, String said) {
    Source source =
        new Source(
            "odd.py",
            """
            def sightline_adapter(maze, start, end):
                result = [0] * 5
                return %s
            """
                .formatted(returned));
    assertThat(Programs.check(source).complaints())
        .singleElement()
        .extracting(DoesNotCompile.Complaint::message)
        .asString()
        .contains(said);
  }
}
