package org.sightline.course.check.shape;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.algorithm.search.student.ChosenRules;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.algorithm.search.variables.Axes;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Language;
import org.sightline.course.check.Program;
import org.sightline.course.check.Request;
import org.sightline.course.check.Source;
import org.sightline.world.Wording;

/** Finds a pathfinder in a student's file, and how to call it and judge it. */
public final class Prober {
  private static final Pattern ASKS_THE_GRID = Pattern.compile("\\.(neighbou?rs|cost) ?\\(");

  /**
   * Words in a function's name, the most telling first. A function with none of them is tried after
   * these.
   */
  private static final List<String> TELLING_NAMES =
      List.of(
          Adapter.NAME.replace("_", ""),
          "astar",
          "dijkstra",
          "uniform",
          "ucs",
          "shortest",
          "findpath",
          "breadth",
          "bfs",
          "solve",
          "search",
          "route",
          "path");

  private static final Pattern UNLIKELY_NAME = Pattern.compile(".*(depth|dfs|greedy).*");
  private static final Pattern NO_SEARCH =
      Pattern.compile(
          "main|.*(print|draw|display|show|plot|visuali|heuristic|reconstruct|neighbo|valid|tinymaze|equals|compare).*");
  private static final int MOST_FUNCTIONS = 12;

  /**
   * What the user has settled.
   *
   * @param function the name of the function to call, or empty to find one
   */
  public record Wishes(ChosenRules rules, String function) {
    public static final Wishes NONE = new Wishes(ChosenRules.NONE, "");

    /** Drops the choice of a function that an edit has since removed from the code. */
    public Wishes within(Source source) {
      return source.text().contains(function.substring(function.lastIndexOf('.') + 1))
          ? this
          : new Wishes(rules, "");
    }
  }

  private final Source source;
  private final Outline outline;
  private final Wishes wishes;
  private final Probes probes;

  private Prober(Source source, Outline outline, Program program, Wishes wishes) {
    this.source = source;
    this.outline = outline;
    this.wishes = wishes;
    probes = new Probes(program);
  }

  /**
   * Throws {@link DoesNotCompile}, with what was tried, if no function of the file fits any shape.
   */
  public static Fit fit(Source source, Outline outline, Program program, Wishes wishes)
      throws DoesNotCompile {
    return new Prober(source, outline, program, wishes).fit();
  }

  /** Finds the rules of a command, which the source only names. */
  public static Fit ofCommand(Source source, Program program, ChosenRules chosen) {
    Prober prober = new Prober(source, Outline.NONE, program, new Wishes(chosen, ""));
    return prober.judged(new Calling.Command(source.name()), Survey.NONE, List.of());
  }

  private Fit fit() throws DoesNotCompile {
    Optional<SourceLine> blank = Adapter.firstBlank(source.text());
    if (blank.isPresent()) {
      throw new DoesNotCompile(
          List.of(source.complaintAt(blank.get(), "Fill in each ___ of the adapter.")));
    }
    Fit onGrid = Fit.onGrid(source, wishes.rules());
    boolean mayBeOnGrid =
        outline.takesGrid()
            && (wishes.function().isEmpty()
                || wishes.function().equals(onGrid.calling().function()));
    String text = source.text() + String.join("", source.companions().values());
    if (mayBeOnGrid && ASKS_THE_GRID.matcher(text).find()) {
      return onGrid;
    }
    if (mayBeOnGrid && (source.language() == Language.JAVA || acceptsGrid(onGrid))) {
      return behindAdapter(onGrid);
    }
    ShapeFinder finder = new ShapeFinder(source, outline, probes);
    List<Outline.Routine> routines = candidates();
    for (Outline.Routine routine : routines) {
      Optional<Shape> shape = finder.find(routine);
      if (shape.isPresent()) {
        return inOwnShape(shape.get());
      }
      if (isAdapter(routine) && finder.likeliestCall(routine).isPresent()) {
        throw Adapter.failure(source, finder.likeliestCall(routine).orElseThrow(), probes);
      }
    }
    if (mayBeOnGrid) {
      return behindAdapter(onGrid);
    }
    throw Adapter.refusal(source, routines, probes, finder.ignoresWalls());
  }

  /**
   * Many a tutorial's function is called find_path too, and fails at once when its map is no list.
   */
  private boolean acceptsGrid(Fit onGrid) {
    Transcript run =
        probes.run(onGrid.calling(), Probes.OPEN.get(0).trip(Axes.USUAL), Request.Manner.SURVEY);
    return !run.calls().stream().allMatch(call -> call.kind() == Transcript.Kind.PRINT)
        || !run.detail().matches("(?s)raised (Type|Attribute)Error.*");
  }

  /**
   * Code that only copies the grid, for another function to search, is an adapter. Its lines are no
   * steps.
   */
  private Fit behindAdapter(Fit onGrid) {
    Survey survey = Survey.of(onGrid.calling(), Axes.USUAL, onGrid.rules(8), probes);
    String entry = onGrid.calling().function();
    boolean isAdapter = survey.tap() != null && !("." + survey.tapped()).endsWith("." + entry);
    return new Fit(
        source,
        onGrid.calling(),
        null,
        wishes.rules(),
        survey.axes(),
        isAdapter ? survey.tap() : null,
        isAdapter ? entry : "",
        null,
        List.of(),
        onGrid.notes(),
        List.copyOf(probes.remarks()));
  }

  private List<Outline.Routine> candidates() throws DoesNotCompile {
    String wanted = wishes.function();
    if (wanted.isEmpty()) {
      return outline.routines().stream()
          .filter(
              routine ->
                  !routine.simpleName().endsWith("__")
                      && !NO_SEARCH.matcher(plain(routine.simpleName())).matches())
          .sorted(Comparator.comparingInt(Prober::rank))
          .limit(MOST_FUNCTIONS)
          .toList();
    }
    List<Outline.Routine> named =
        outline.routines().stream()
            .filter(routine -> routine.name().equals(wanted) || routine.simpleName().equals(wanted))
            .toList();
    if (named.isEmpty()) {
      throw new DoesNotCompile(
          "The file has no function called "
              + Wording.quoted(wanted)
              + "; "
              + Wording.advice(
                  wanted,
                  outline.routines().stream().map(Outline.Routine::simpleName).distinct().toList())
              + ".");
    }
    return named;
  }

  private static String plain(String name) {
    return name.toLowerCase(Locale.ROOT).replace("_", "");
  }

  static boolean isNamedAsSearch(Outline.Routine routine) {
    return rank(routine) != TELLING_NAMES.size();
  }

  private static int rank(Outline.Routine routine) {
    String name = plain(routine.simpleName());
    int telling =
        IntStream.range(0, TELLING_NAMES.size())
            .filter(index -> name.contains(TELLING_NAMES.get(index)))
            .findFirst()
            .orElse(TELLING_NAMES.size());
    return UNLIKELY_NAME.matcher(name).matches() ? TELLING_NAMES.size() + 1 : telling;
  }

  private Fit inOwnShape(Shape found) {
    Shape shape =
        OwnCall.of(found, probes)
            .map(call -> found.withCast(call.cast()))
            .filter(own -> probes.score(own, Probes.OPEN).score() > 0)
            .orElse(found);
    Survey survey =
        Survey.of(
            shape,
            Axes.of(shape.rowFirst()),
            Rules.USUAL.withMoves(shape.givesMoves() ? 4 : 8),
            probes);
    List<String> functions =
        outline.routines().stream()
            .filter(routine -> routine.equals(shape.routine()) || !routine.all().isEmpty())
            .map(Outline.Routine::simpleName)
            .distinct()
            .filter(
                name ->
                    name.equals(shape.routine().simpleName())
                        || (plain(name).matches(".*(astar|dijkstra|search|bfs|dfs|ucs).*")
                            && !NO_SEARCH.matcher(plain(name)).matches()))
            .toList();
    return judged(
        shape, survey, functions.size() < 2 || isAdapter(shape.routine()) ? List.of() : functions);
  }

  private static boolean isAdapter(Outline.Routine routine) {
    return plain(routine.simpleName()).equals(plain(Adapter.NAME));
  }

  private Fit judged(Calling calling, Survey survey, List<String> functions) {
    List<String> others =
        functions.stream()
            .filter(name -> !("." + calling.function()).endsWith("." + name))
            .toList();
    RuleFinder finder = new RuleFinder(calling, probes);
    Rules rules = wishes.rules().over(finder.withCosts(finder.moves(survey.diagonal())));
    Shape shape = calling instanceof Shape own ? own : null;
    String noRoute =
        finder.withNoRoute(
            rules,
            (run, trip) ->
                (run.outcome() == Transcript.Outcome.RETURNED && run.path().isEmpty())
                    || (shape != null && NoPath.isAllowed(run, trip, shape, source)));
    String whose =
        !wishes.rules().equals(ChosenRules.NONE)
            ? "these rules"
            : calling.givesMoves() ? "the rules of that map" : "its own rules";
    List<String> notes =
        Stream.of(
                calling.sentence(),
                ("It is judged by " + whose + ": " + rules.words() + ". " + noRoute).strip(),
                others.isEmpty() ? "" : "The file also has " + Wording.someOf(others) + ".")
            .filter(note -> !note.isEmpty())
            .toList();
    if (shape == null) {
      return Fit.withoutShape(source, calling, rules, wishes.rules(), notes);
    }

    return new Fit(
        source,
        shape,
        rules,
        wishes.rules(),
        survey.axes(),
        shape.form().seesExpansions() ? null : survey.tap(),
        isAdapter(shape.routine()) ? shape.routine().simpleName() : "",
        OwnCall.of(shape, probes).flatMap(call -> call.search(rules, probes)).orElse(null),
        functions,
        notes,
        List.copyOf(probes.remarks()));
  }
}
