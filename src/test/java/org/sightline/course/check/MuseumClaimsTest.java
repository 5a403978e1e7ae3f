package org.sightline.course.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.api.Cell;
import org.sightline.course.lesson.Bundled;
import org.sightline.course.lesson.Lessons;
import org.sightline.course.process.CompiledCode;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.world.Question;
import org.sightline.world.behaviour.CodeUse;

/** What the museum's notes and questions say of each exhibit. */
@Tag("slow")
class MuseumClaimsTest {
  private static Source exhibit(String stem) {
    return Lessons.bundled().stream()
        .filter(lesson -> lesson.stem().equals(stem))
        .findFirst()
        .flatMap(Source::ofExhibit)
        .orElseThrow();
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

  private static List<Boolean> failures(String stem, Predicate<TestCase> among)
      throws DoesNotCompile {
    try (CompiledCode pathfinder = Submissions.compiled(exhibit(stem))) {
      return pathfinder.using(
          program ->
              TestMaps.of(3).stream()
                  .filter(among)
                  .map(testCase -> Checker.runAlone(program, testCase).failed())
                  .toList());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          backwards       | path.addFirst(c);
          one-short       | for (Cell c = goal; c != null; c = parent.get(c)) {
          straight-through | double cost = g.get(cell) + grid.cost(cell, next);
          tight-corner    | ;
          in-a-hurry      | open.add(new Entry(next, cost + h(next, goal)));
          city-blocks     | return Math.hypot(dx, dy);
          too-soon        | } if (open.isEmpty() ? next.equals(goal) : open.peek().cell().equals(goal)) return path(goal, parent); if (cost <= g.get(next)) {
          first-come      | if (cost < g.getOrDefault(next, 1e18)) {
          out-of-order    | open.remove(next); open.add(next);
          round-and-round | if (cost <= g.get(next)) open.add(new Entry(next, cost + h(next, goal)));
          only-once       | Set<Cell> closed = new HashSet<>() { public boolean add(Cell cell) { return true; } };
          """)
  void changingOnlyTheLineThatIsTheAnswerFixesIt(String stem, String fixed) throws DoesNotCompile {
    Question question = Bundled.lesson(stem).bookmarks().get(2).question();
    String answer = question.choices().get(question.answer() - 1);
    List<String> lines = new ArrayList<>(exhibit(stem).lines());
    lines.set(Integer.parseInt(answer.substring(0, answer.indexOf(':'))) - 1, fixed);
    assertThat(
            inItsLesson(stem, new Source("Fixed.java", String.join("\n", lines)))
                .judgement()
                .flaw())
        .isNull();
  }

  @Test
  void someAreAlwaysRightWhereTheirNotesSay() throws DoesNotCompile {
    assertThat(failures("straight-through", testCase -> !testCase.tiles().hasCostlyGround()))
        .containsOnly(false);
    assertThat(failures("city-blocks", testCase -> testCase.moves() == 4)).containsOnly(false);
    assertThat(failures("only-once", testCase -> testCase.use() == CodeUse.NEW_OBJECT))
        .containsOnly(false);
    assertThat(Collections.frequency(failures("out-of-order", any -> true), true))
        .as("about 1 in 100 of 1,400")
        .isBetween(5, 27);
  }

  @Test
  void twoAreQuickerThanTheyShouldBe() throws DoesNotCompile {
    assertThat(inItsLesson("tight-corner", exhibit("tight-corner")).transcript().path())
        .containsExactly(new Cell(1, 0), new Cell(2, 1));
    assertThat(inItsLesson("in-a-hurry", exhibit("in-a-hurry")).result().expanded())
        .as("only the cells of its path")
        .isEqualTo(4);
  }
}
