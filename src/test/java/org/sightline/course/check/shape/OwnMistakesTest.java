package org.sightline.course.check.shape;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.course.check.Report;
import org.sightline.course.check.SearchFailure;
import org.sightline.course.check.Source;
import org.sightline.course.check.Submissions;
import org.sightline.course.check.Suspicion;

/**
 * A mistake in a program of its own shape is named, and traced to the line at which a value is
 * first wrong.
 */
@Tag("slow")
class OwnMistakesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          heap.py | abs(a[0] - b[0]) + abs(a[1] - b[1]) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 | OVERESTIMATE | 7
          heap.py | (-1, 0)] => (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)] | OVERESTIMATE | 7
          heap.py | (cost + heuristic(near, end), near) => (heuristic(near, end), near) | H_ALONE |
          heap.py | cost < g.get(near, 10**9) => near not in g | NEVER_UPDATED | 28
          heap.py | cost < g.get(near, 10**9) => near not in closed | ALWAYS_UPDATED | 29
          heap.py | heapq.heappush(frontier, => frontier.append( | NOT_LOWEST | 14
          heap.py | heapq.heappop(frontier) => frontier.pop(0) | NOT_LOWEST | 14
          heap.py | (cost + heuristic(near, end), near) => (near, near) ;; [(0, start)] => [(start, start)] | PRIORITY_IGNORED |
          heap.py | 0 <= r < len(maze) => 0 <= r <= len(maze) | OFF_THE_MAP |
          heap.py | return None => return came_from[end] | NO_ROUTE_UNHANDLED |
          heap.py | closed.add(here) => pass ;; cost < g.get(near, 10**9) => near != start ;; came_from[near] = here => came_from[near] = here if g[near] == cost else came_from[near] ;; g[near] = cost => g[near] = min(cost, g.get(near, cost)) | NO_CLOSED_SET | 31
          Walk.java | Math.abs(next.x - to.x) + => 4 * Math.abs(next.x - to.x) + 4 * | OVERESTIMATE | 32
          """)
  void theCauseAndTheLine(String file, String changes, Suspicion.Cause cause, Integer line) {
    Report report = Programs.check(Programs.changed(file, changes));
    assertThat(report.suspicions())
        .as(report.notes() + report.summary())
        .extracting(Suspicion::cause)
        .containsExactly(cause);
    StudentSearch search = ((SearchFailure) report.failures().get(0)).search();
    if (line != null) {
      assertThat(search.lineOf(search.firstWrongStep()).number()).isEqualTo(line);
      assertThat(search.step(search.firstWrongStep()).narration())
          .contains("Here it goes wrong", "should");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          heapq.heappush(frontier, | frontier.append( | NOT_LOWEST
          heapq.heappop(frontier) | frontier.pop(0) | NOT_LOWEST
          ¶    return [] | ¶        return [] | RETURNS_EARLY
          """)
  void codeOnSightlinesGridGetsTheSameCauses(String old, String changed, Suspicion.Cause cause) {
    Source source =
        new Source(
            "a.py", Submissions.inPython(old.replace('¶', '\n'), changed.replace('¶', '\n')));
    assertThat(Programs.check(source).suspicions())
        .extracting(Suspicion::cause)
        .containsExactly(cause);
  }

  @Test
  void aHangDoesNotHideTheNextMistake() {
    Report report =
        Programs.check(
            Programs.changed(
                "Walk.java",
                "closed[here.y][here.x] = true; => ; ;; Math.abs(next.x - to.x) + => 2 *"
                    + " Math.abs(next.x - to.x) + 2 *"));
    assertThat(report.suspicions())
        .extracting(Suspicion::cause)
        .containsExactly(Suspicion.Cause.NO_CLOSED_SET, Suspicion.Cause.OVERESTIMATE);
  }

  @Test
  void aHashMapThatIsKeyedByFIsNotTakenForRounding() {
    Source source =
        Programs.changed(
            "Walk.java",
            "PriorityQueue<Step> open = new PriorityQueue<>((a, b) -> a.g + a.h - b.g - b.h); =>"
                + " Map<Double, Step> open = new HashMap<>(); int n = 0; ;; open.add(from) =>"
                + " open.put(0.0, from) ;; open.poll() =>"
                + " open.remove(open.keySet().iterator().next()) ;; open.add(next) =>"
                + " open.put(next.g + next.h + n++ / 1e5, next)");
    assertThat(Programs.check(source).suspicions())
        .extracting(Suspicion::cause)
        .containsExactly(Suspicion.Cause.NOT_LOWEST);
  }

  @Test
  void wallsAllRoundAreNotTakenForAnEdgeThatIsLeftOut() {
    Source source =
        Programs.changed(
            "heap.py",
            "not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze => maze ;; cost + heuristic"
                + " => cost + 3 * heuristic");
    assertThat(Programs.check(source).suspicions())
        .extracting(Suspicion::cause)
        .containsExactly(Suspicion.Cause.OVERESTIMATE);
  }

  @Test
  void anHIsJudgedInTheProgramsOwnUnitsThoughItHasNoG() {
    Source source =
        Programs.changed(
            "heap.py",
            "MOVES = => STRAIGHT, DIAGONAL = 10, 14¶MOVES = ;; return abs(a[0] - b[0]) + => return"
                + " 9 * abs(a[0] - b[0]) + 9 * ;; g[here] + 1 => g[here] + STRAIGHT +"
                + " heuristic(here, end) ;; g, came_from = {start: 0} => g, came_from = {start:"
                + " 7}");
    assertThat(Programs.check(source).suspicions())
        .extracting(Suspicion::cause)
        .doesNotContain(Suspicion.Cause.OVERESTIMATE);
  }

  @Test
  void aMistypedOffsetDoesNotMakeItAnEightWaySearch() {
    Report report = Programs.check(Programs.changed("heap.py", "(0, -1) => (1, -1)"));
    assertThat(report.fit().rules(8).moves()).isEqualTo(4);
    assertThat(report.suspicions())
        .extracting(Suspicion::cause)
        .contains(Suspicion.Cause.MOVES_MISSING);
  }
}
