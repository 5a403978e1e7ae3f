package org.sightline.course.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.sightline.algorithm.search.student.Judgement.Flaw;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.api.Cell;
import org.sightline.course.check.Suspicion.Cause;
import org.sightline.course.lesson.Bundled;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.course.lesson.Museum;
import org.sightline.course.process.CompiledCode;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.world.Question;
import org.sightline.world.behaviour.CodeUse;
import org.sightline.world.format.BadInput;

/** What the museum's notes and questions say of each exhibit, in Java and in Python. */
@Tag("slow")
class MuseumClaimsTest {
  private static Lesson lesson(String stem) {
    return Lessons.bundled().stream()
        .filter(lesson -> lesson.stem().equals(stem))
        .findFirst()
        .orElseThrow();
  }

  private static Source exhibit(String stem, Language language) {
    return language == Language.JAVA
        ? new Source("Exhibit.java", lesson(stem).javaExhibit().orElseThrow())
        : new Source("exhibit.py", lesson(stem).pythonExhibit().orElseThrow());
  }

  /** Replaces text that the source has exactly once. */
  private static Source changed(Source source, String faulty, String fixed) {
    assertThat(source.text()).containsOnlyOnce(faulty);
    return new Source(source.name(), source.text().replace(faulty, fixed));
  }

  private static StudentSearch inItsLesson(String stem, Source source) throws DoesNotCompile {
    try (CompiledCode pathfinder = Submissions.compiled(source)) {
      return (StudentSearch)
          Topics.ALL
              .debug(Bundled.lesson(stem), pathfinder)
              .at(Position.endOf(1), "mine")
              .search()
              .search();
    }
  }

  private static List<Boolean> failures(Source exhibit, Predicate<TestCase> among)
      throws DoesNotCompile {
    try (CompiledCode pathfinder = Submissions.compiled(exhibit)) {
      return pathfinder.using(
          program ->
              TestMaps.of(3, true).stream()
                  .filter(among)
                  .map(testCase -> Checker.runAlone(pathfinder.fit(), program, testCase).failed())
                  .toList());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          backwards        | adds a cell to the path | path.add(c); | path.addFirst(c);
          one-short        | loops back              | parent.containsKey(c) | c != null
          straight-through | the cost of a move      | h(cell, next) | grid.cost(cell, next)
          tight-corner     | allows a diagonal       | if (grid.isOpen(next)) moves.add(next); | ;
          in-a-hurry       | its priority            | h(next, goal) | cost + h(next, goal)
          city-blocks      | returns h               | dx + dy | Math.hypot(dx, dy)
          too-soon         | a neighbour with the goal | if (next.equals(goal)) return path(goal, parent); | } if (open.isEmpty() ? next.equals(goal) : open.peek().cell().equals(goal)) return path(goal, parent); if (cost <= g.get(next)) {
          first-come       | whether to update       | !g.containsKey(next) | cost < g.getOrDefault(next, 1e18)
          out-of-order     | already open            | if (!open.contains(next)) | open.remove(next);
          round-and-round  | adds a neighbour        | open.add(new Entry(next | if (cost <= g.get(next)) open.add(new Entry(next
          only-once        | makes the closed set    | new HashSet<>() | new HashSet<>() { public boolean add(Cell cell) { return true; } }
          """)
  void changingOnlyTheBlamedLineFixesTheJava(
      String stem, String blamed, String faulty, String fixed) throws DoesNotCompile {
    assertBlames(stem, blamed);
    Source source = changed(exhibit(stem, Language.JAVA), faulty, fixed);
    assertThat(inItsLesson(stem, source).judgement().flaw()).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          backwards        | adds a cell to the path | cells.append(cell) | cells.insert(0, cell)
          one-short        | loops back              | while cell in parent: | while cell is not None:
          straight-through | the cost of a move      | h(cell, near) | grid.cost(cell, near)
          tight-corner     | allows a diagonal       | grid.is_open(near) | grid.cost(cell, near) < inf
          in-a-hurry       | its priority            | f = h(near, goal) | f = cost + h(near, goal)
          city-blocks      | returns h               | dx + dy | (dx * dx + dy * dy) ** 0.5
          too-soon         | a neighbour with the goal | near == goal | cell == goal
          first-come       | whether to update       | near not in g | near not in g or cost < g[near]
          out-of-order     | already open            | entry[near][0] = f | entry[near][0] = f; heap.sort()
          round-and-round  | adds a neighbour        | heappush(heap, (f, near)) | if parent.get(near) == cell: heappush(heap, (f, near))
          only-once        | makes the closed set    | 'closed = set()\n\n\ndef find_path(grid, start, goal):' | 'def find_path(grid, start, goal):\n    closed = set()'
          """)
  void changingOnlyTheBlamedLineFixesThePython(
      String stem, String blamed, String faulty, String fixed) throws DoesNotCompile {
    assertBlames(stem, blamed);
    Source source = changed(exhibit(stem, Language.PYTHON), faulty, fixed);
    assertThat(inItsLesson(stem, source).judgement().flaw()).isNull();
    assertThat(Submissions.check(source, Checker.USUAL_SEED).verdict())
        .isEqualTo(Report.Verdict.CORRECT);
  }

  private static void assertBlames(String stem, String words) {
    Question question = Bundled.lesson(stem).bookmarks().get(2).question();
    assertThat(question.choices().get(question.answer() - 1)).contains(words);
  }

  @EachExhibit
  void thePythonFailsInItsLessonAndGetsItsCause(String stem, Cause cause, Flaw flaw)
      throws DoesNotCompile {
    Source source = exhibit(stem, Language.PYTHON);
    assertThat(inItsLesson(stem, source).judgement().flaw()).isEqualTo(flaw);
    assertThat(Submissions.check(source, Checker.USUAL_SEED).suspicions())
        .extracting(Suspicion::cause)
        .containsExactly(cause);
  }

  @Test
  void everyExhibitRunsInBothFrontEndsAndTheWindowPrefersJava() throws BadInput {
    for (Lesson lesson : Lessons.bundled()) {
      boolean inMuseum = lesson.folder().contains("museum");
      assertThat(lesson.pythonExhibit().isPresent()).as(lesson.file()).isEqualTo(inMuseum);
      assertThat(Museum.pythonExhibitOf(lesson.read())).isEqualTo(lesson.pythonExhibit());
      assertThat(Source.ofExhibit(lesson).map(Source::text))
          .isEqualTo(lesson.javaExhibit().or(lesson::pythonExhibit));
    }
    assertThat(Museum.pythonExhibitOf(Bundled.lesson("one-short").withNotes("My own."))).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(Language.class)
  void someAreAlwaysRightWhereTheirNotesSay(Language language) throws DoesNotCompile {
    assertThat(
            failures(
                exhibit("straight-through", language),
                testCase -> !testCase.tiles().hasCostlyGround()))
        .containsOnly(false);
    assertThat(failures(exhibit("city-blocks", language), testCase -> testCase.moves() == 4))
        .containsOnly(false);
    assertThat(
            failures(
                exhibit("only-once", language), testCase -> testCase.use() == CodeUse.NEW_OBJECT))
        .containsOnly(false);
    assertThat(
            Collections.frequency(failures(exhibit("out-of-order", language), any -> true), true))
        .as("about 1 in 100 of 1,400")
        .isBetween(5, 27);
  }

  @ParameterizedTest
  @EnumSource(Language.class)
  void twoAreQuickerThanTheyShouldBe(Language language) throws DoesNotCompile {
    assertThat(inItsLesson("tight-corner", exhibit("tight-corner", language)).transcript().path())
        .containsExactly(new Cell(1, 0), new Cell(2, 1));
    assertThat(inItsLesson("in-a-hurry", exhibit("in-a-hurry", language)).result().expanded())
        .as("only the cells of its path")
        .isEqualTo(4);
  }
}
