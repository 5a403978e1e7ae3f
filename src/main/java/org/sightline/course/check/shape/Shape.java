package org.sightline.course.check.shape;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.algorithm.search.student.Trip;
import org.sightline.api.Cell;
import org.sightline.course.check.Program;
import org.sightline.course.check.Request;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.shape.Role.Cast;
import org.sightline.world.behaviour.CodeUse;

/**
 * How a learner's function is called, and how its answer is read.
 *
 * @param cast the role of each parameter of the constructor and of the function, and then of some
 *     global variables
 * @param ends how a cell is written in Python: TUPLE, LIST, TEXT, or the name of a class
 * @param rowFirst whether the start and the goal are given as (row, column)
 */
public record Shape(
    Outline.Routine routine,
    List<Cast> cast,
    MapForm form,
    Table table,
    String ends,
    boolean rowFirst,
    Answer answer)
    implements Calling {
  Shape withTable(Table changed) {
    return new Shape(routine, cast, form, changed, ends, rowFirst, answer);
  }

  Shape withAnswer(Answer changed) {
    return new Shape(routine, cast, form, table, ends, rowFirst, changed);
  }

  Shape withCast(List<Cast> changed) {
    return new Shape(routine, changed, form, table, ends, rowFirst, answer);
  }

  Shape demanding(Demands changed) {
    return withTable(table.demanding(changed));
  }

  Shape withRowFirst(boolean changed) {
    return new Shape(routine, cast, form, table, ends, changed, answer);
  }

  @Override
  public String function() {
    return routine.name();
  }

  @Override
  public boolean givesMoves() {
    return !form.isTable();
  }

  @Override
  public TestCase posed(TestCase testCase) {
    return table.demands().posed(testCase.withUse(CodeUse.NEW_OBJECT));
  }

  @Override
  public Transcript run(Program program, Trip trip, Request.Manner manner, @Nullable Tap tap) {
    Optional<String> objection = table.demands().objectionTo(trip);
    if (objection.isPresent()) {
      return Transcript.of(Transcript.Outcome.THREW, objection.get());
    }
    // One cell cannot bear both marks.
    boolean isMarkedTwice = trip.start().equals(trip.goal()) && !table.start().isEmpty();
    return isMarkedTwice
        ? Transcript.of(Transcript.Outcome.RETURNED, "")
        : program.runToTheEnd(Request.of(trip, manner, invocation(trip), tap));
  }

  @Override
  public Transcript read(Transcript raw, Trip trip) {
    return answer.read(raw, trip);
  }

  Invocation invocation(Trip trip) {
    List<Invocation.Given> given = cast.stream().map(each -> given(each, trip)).toList();
    int making = routine.making().size();
    int all = routine.all().size();
    return new Invocation(
        function(),
        routine.makesObject(),
        given.subList(0, making),
        given.subList(making, all),
        given.subList(all, given.size()),
        form,
        form.isTable() ? table.rows(trip) : List.of(),
        ends,
        trip.rules().moves());
  }

  private Invocation.Given given(Cast each, Trip trip) {
    List<Integer> start = written(trip.start());
    List<Integer> goal = written(trip.goal());
    Cell size = table.demands().sizeFor(trip.grid().scenario().tiles());
    Function<Integer, Invocation.Given> number =
        value -> new Invocation.Given(each.name(), Invocation.Kind.LITERAL, "" + value);
    return switch (each.role()) {
      case MAP -> new Invocation.Given(each.name(), Invocation.Kind.MAP, "");
      case START ->
          new Invocation.Given(
              each.name(), Invocation.Kind.CELL, start.get(0) + " " + start.get(1));
      case GOAL ->
          new Invocation.Given(each.name(), Invocation.Kind.CELL, goal.get(0) + " " + goal.get(1));
      case START_FIRST -> number.apply(start.get(0));
      case START_SECOND -> number.apply(start.get(1));
      case GOAL_FIRST -> number.apply(goal.get(0));
      case GOAL_SECOND -> number.apply(goal.get(1));
      case ROWS, SIDE -> number.apply(size.y());
      case COLUMNS -> number.apply(size.x());
      case OTHER -> new Invocation.Given(each.name(), each.kind(), each.text());
    };
  }

  private List<Integer> written(Cell cell) {
    return rowFirst ? List.of(cell.y(), cell.x()) : List.of(cell.x(), cell.y());
  }

  /** Returns words such as "astar(maze, start, end)" or "Solver(maze).solve(start, end)". */
  String signature() {
    int making = routine.making().size();
    int all = routine.all().size();
    String owner =
        routine.makesObject()
            ? StringUtils.substringBeforeLast(function(), ".")
                + "("
                + listed(cast.subList(0, making))
                + ")."
            : "";
    return owner + routine.simpleName() + "(" + listed(cast.subList(making, all)) + ")";
  }

  private static String listed(List<Cast> parameters) {
    return parameters.stream()
        .filter(each -> each.role() != Role.OTHER || each.kind() != Invocation.Kind.DEFAULT)
        .map(
            each ->
                each.name()
                    + (each.role() == Role.OTHER
                            && !each.text().isEmpty()
                            && each.kind() != Invocation.Kind.EMPTY
                        ? "=" + each.text()
                        : ""))
        .collect(Collectors.joining(", "));
  }

  @Override
  public String sentence() {
    List<String> globals =
        cast.subList(routine.all().size(), cast.size()).stream()
            .map(Cast::name)
            .map(
                name ->
                    routine.all().stream().anyMatch(each -> each.name().equals(name))
                        ? "the global " + name
                        : name)
            .toList();
    String map =
        cast.stream().filter(each -> each.role() == Role.MAP).findFirst().orElseThrow().name();
    return "Sightline calls "
        + signature()
        + (globals.isEmpty() ? "" : ", and sets " + String.join(" and ", globals))
        + ". "
        + "It gives "
        + map
        + " as "
        + form.words
        + (form.isTable() && form != MapForm.WALLS ? ", " + table.words() : "")
        + (Casting.has(cast, Role.START) || Casting.has(cast, Role.GOAL)
            ? ", and cells as "
                + (Set.of("TUPLE", "LIST", "TEXT").contains(ends) ? "" : ends)
                + (rowFirst ? "(row, column)" : "(x, y)")
            : "")
        + ". "
        + table.demands().sentences()
        + answer.sentence();
  }
}
