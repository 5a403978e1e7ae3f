package org.sightline.cli.flags;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.routing.Finder;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.Query;
import org.sightline.algorithm.search.query.SearchableGraph;
import org.sightline.api.Cell;
import org.sightline.files.Imported;
import org.sightline.world.GraphSearch;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.GraphNode;
import org.sightline.world.graph.IndexedGraph;
import org.sightline.world.graph.Neighbours;
import org.sightline.world.terrain.CellGrid;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The flags that say what is to be searched, and how, on a grid or on a graph. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class QueryFlags {
  public record Ends(Cell start, Cell goal) {}

  private final SearchFlags flags = new SearchFlags();
  private CommandSpec command;

  @Option(
      names = "--from",
      paramLabel = "X,Y|ID",
      description =
          "The start: a cell's column and row, counted from 0 at the top left, or a node's id."
              + " Default: the graph's own.")
  private @Nullable String start;

  @Option(
      names = "--to",
      paramLabel = "X,Y|ID",
      description = "The goal. On a graph, give it again for more. Default: the graph's own.")
  private List<String> goals = new ArrayList<>();

  @Option(
      names = "--neighbours",
      paramLabel = "ORDER",
      description =
          "On a graph, the order in which a node's neighbours are tried: by name, or as their edges"
              + " are listed. Use name or listed. Default: name.")
  private @Nullable Neighbours neighbours;

  @Spec(Spec.Target.MIXEE)
  void addFlags(CommandSpec mixee) {
    command = mixee;
    flags.addTo(
        mixee,
        "algorithm",
        "heuristic",
        "weight",
        "moves",
        "openList",
        "ties",
        "reopen",
        "tree",
        "landmarks");
  }

  /**
   * Returns a function from settings to the query. Unless the command {@code needsStart}, the goal
   * stands in for a start that is not given.
   */
  public Function<Pathfind, Query> queries(Imported imported, Path file, boolean needsStart)
      throws BadInput {
    Scenario scenario = imported.scenario();
    DrawnGraph graph = scenario.graph();
    return graph != null && isOnGraph(scenario)
        ? onGraph(
            new SearchableGraph(new IndexedGraph(graph, scenario.hasTiles())),
            imported,
            file,
            needsStart)
        : onGrid(new CellGrid(scenario), file, needsStart);
  }

  /** See {@link SearchFlags#requireUse}. */
  public void requireUse(List<Pathfind> searches, Path file) throws BadInput {
    flags.requireUse(searches, file);
  }

  /** Returns the search's settings. On a graph, the flags change the file's first search. */
  public Pathfind options(Scenario scenario) {
    return flags.options(
        isOnGraph(scenario) && !scenario.searches().isEmpty()
            ? scenario.searches().get(0).options()
            : Pathfind.DEFAULTS);
  }

  /**
   * Whether the graph is searched. If a file has both a graph and a grid, a goal that is written as
   * a cell and names no node means the grid.
   */
  public boolean isOnGraph(Scenario scenario) {
    DrawnGraph graph = scenario.graph();
    return graph != null
        && (!scenario.hasTiles()
            || goals.isEmpty()
            || !Arguments.isCell(goals.get(0))
            || graph.node(goals.get(0)).isPresent());
  }

  private Function<Pathfind, Query> onGraph(
      SearchableGraph graph, Imported imported, Path file, boolean needsStart) throws BadInput {
    DrawnGraph drawn = graph.indexed().drawn();
    // A node that is named by its label can still be asked for by its id in the file.
    UnaryOperator<String> named =
        typed ->
            graph.indexed().number(typed) >= 0
                ? typed
                : imported.renamed().getOrDefault(typed, typed);
    List<String> to = goals.isEmpty() ? drawn.goals() : goals.stream().map(named).toList();
    if (to.isEmpty()) {
      throw new BadInput(file.toString(), "the graph has no \"goals\", so give one with --to");
    }
    String from =
        start != null
            ? named.apply(start)
            : drawn.start() != null || needsStart ? drawn.start() : to.get(0);
    if (from == null) {
      throw new BadInput(file.toString(), "the graph has no \"start\", so give one with --from");
    }
    for (String id : Stream.concat(Stream.of(from), to.stream()).toList()) {
      if (graph.indexed().number(id) < 0) {
        throw new BadInput(
            file.toString(),
            "no node has the id "
                + Wording.quoted(id)
                + Wording.nearest(
                        id, drawn.nodes().stream().limit(1000).map(GraphNode::id).toList())
                    .map(near -> "; did you mean " + Wording.quoted(near) + "?")
                    .orElse(""));
      }
    }
    Neighbours order =
        neighbours != null
            ? neighbours
            : imported.scenario().searches().stream()
                .findFirst()
                .orElse(GraphSearch.DEFAULTS)
                .neighbours();
    return options -> new GraphQuery(graph, from, to, options, order);
  }

  private Function<Pathfind, Query> onGrid(CellGrid grid, Path file, boolean needsStart)
      throws BadInput {
    Ends ends = ends(grid, file, needsStart, false);
    return options -> new GridQuery(grid, ends.start(), ends.goal(), options);
  }

  /** Returns the cells that the flags name. With {@code nearest}, the goal may be a wall. */
  public Ends ends(CellGrid grid, Path file, boolean needsStart, boolean nearest) throws BadInput {
    if (neighbours != null) {
      throw new BadInput(file.toString(), "--neighbours is for a graph, and this is a grid");
    }
    if (goals.size() > 1) {
      throw new ParameterException(
          command.commandLine(), "On a grid, '--to' may be given only once");
    }
    Cell goal = cell("--to", goals.isEmpty() ? null : goals.get(0));
    Cell from = start == null && !needsStart ? goal : cell("--from", start);
    Optional<String> objection =
        needsStart || !from.equals(goal)
            ? Finder.objectionTo(grid, from, goal, nearest)
            : Finder.whyClosed(grid, "goal", goal);
    if (objection.isPresent()) {
      throw new BadInput(file.toString(), objection.get());
    }
    return new Ends(from, goal);
  }

  private Cell cell(String flag, @Nullable String typed) {
    if (typed == null) {
      throw new ParameterException(
          command.commandLine(), "Missing required option: '" + flag + "=X,Y'");
    }
    try {
      return Arguments.cell(typed);
    } catch (TypeConversionException bad) {
      throw new ParameterException(
          command.commandLine(),
          "Invalid value for option '" + flag + "': " + bad.getMessage(),
          bad);
    }
  }
}
