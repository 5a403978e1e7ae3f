package org.sightline.course.homework;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.student.ChosenRules;
import org.sightline.algorithm.search.student.Judgement;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.algorithm.search.variables.Axes;
import org.sightline.api.Cell;
import org.sightline.course.check.Source;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.challenge.ChallengeScenario;
import org.sightline.course.check.challenge.OwnChallenge;
import org.sightline.course.check.challenge.TankChallenge;
import org.sightline.session.edit.EditRefused;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.CodeUse;
import org.sightline.world.format.JsonText;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.terrain.CellGrid;

/**
 * A task to write a pathfinder that passes the usual maps and the teacher's cases or, if there is a
 * challenge, a behaviour that passes the challenge.
 *
 * @param rules the rules that the teacher has chosen for a pathfinder
 */
public record CodeTask(
    String id,
    String title,
    String instructions,
    double points,
    List<Case> cases,
    ChosenRules rules,
    @Nullable TankChallenge challenge)
    implements Task {
  public static final int MOST_CASES = 50;

  /**
   * The most cells in a case. On a larger map, Python could not expand every cell within the limit
   * on work.
   */
  public static final int MOST_CELLS = 200 * 200;

  /**
   * One search of the teacher's.
   *
   * @param hasOwnMoves whether the case chose its moves, and did not leave them to the task
   * @param mostExpansions the limit on expansions before the goal, or null for no limit
   */
  public record Case(
      String file, TestCase search, boolean hasOwnMoves, @Nullable Integer mostExpansions) {
    /**
     * Shapes count as the walls that they make. Throws {@link EditRefused} if no pathfinder could
     * be asked this.
     *
     * @param moves 4 or 8, or null to take the task's
     */
    public static Case of(
        String file,
        Scenario map,
        Cell from,
        Cell to,
        @Nullable Integer moves,
        @Nullable Integer mostExpansions) {
      if (!map.hasTiles()) {
        throw new EditRefused("a pathfinder needs a map of tiles, and this is a graph");
      }
      int width = map.tiles().width();
      int height = map.tiles().height();
      if (width * height > MOST_CELLS) {
        throw new EditRefused(
            "the map has "
                + Narration.count((long) width * height, "cell")
                + ", and the limit for a case is "
                + Narration.count(MOST_CELLS, "cell"));
      }
      CellGrid grid = new CellGrid(map);
      for (Cell end : List.of(from, to)) {
        if (!grid.isOpen(end)) {
          throw new EditRefused(end + " is " + grid.whyClosed(end));
        }
      }
      Tiles.Editor tiles = Tiles.filled(width, height, Tiles.GROUND).edit();
      for (int cell = 0; cell < width * height; cell++) {
        tiles.set(cell % width, cell / width, grid.cost(grid.index(cell % width, cell / width)));
      }
      return new Case(
          file,
          new TestCase(
              tiles.done(),
              from,
              to,
              requireNonNullElse(moves, Rules.USUAL.moves()),
              CodeUse.NEW_OBJECT),
          moves != null,
          mostExpansions);
    }

    public Case withLimit(@Nullable Integer most) {
      return new Case(file, search, hasOwnMoves, most);
    }

    /** Returns the case with a task's moves. Throws {@link EditRefused} if its own moves differ. */
    public Case under(ChosenRules rules) {
      int moves =
          requireNonNullElse(rules.moves(), hasOwnMoves ? search.moves() : Rules.USUAL.moves());
      if (hasOwnMoves && moves != search.moves()) {
        throw new EditRefused(
            "the case on "
                + file
                + " has "
                + search.moves()
                + " moves, and the task's rules have "
                + moves);
      }
      TestCase ruled =
          new TestCase(
              search.tiles(),
              search.start(),
              search.goal(),
              rules.over(Rules.USUAL.withMoves(moves)),
              search.use());
      return new Case(file, ruled, hasOwnMoves, mostExpansions);
    }

    public String name() {
      return file + ", from " + search.start() + " to " + search.goal();
    }

    /**
     * Describes the case to a student. It says that the limit leaves out the goal, because
     * Sightline's own searches count the goal.
     */
    public String demand() {
      return nameAndLimit() + (mostExpansions == null ? "" : " before the goal");
    }

    /** Stored versions are made from this text, so it must not change. */
    private String nameAndLimit() {
      return name()
          + (mostExpansions == null
              ? ""
              : ", in at most " + Narration.count(mostExpansions, "expansion"));
    }

    /**
     * Returns the most cells that A* can expand with the straight line for h. With the least lucky
     * ties, that is every cell but the goal whose g + h is at most the cheapest path's cost.
     */
    public int mostExpandedByAStar() {
      // The straight line overestimates where a diagonal costs 1.
      Heuristic line =
          search.moves() == 8 && search.rules().diagonal() == 1
              ? Heuristic.CHEBYSHEV
              : Heuristic.EUCLIDEAN;
      return cellsWithin(line, Judgement.EQUAL);
    }

    private int cellsWithin(Heuristic h, double margin) {
      Cell goal = search.goal();
      return search
          .trip(Axes.USUAL)
          .cellsWithin(cell -> h.of(cell.x() - goal.x(), cell.y() - goal.y()), margin);
    }

    /** Returns how many cells one of Sightline's own searches expands here before the goal. */
    public int expandedBy(Algorithm algorithm) {
      if (!search.rules().areUsual()) {
        // With the luckiest ties, a search expands only the cells below the cheapest cost, and
        // those of its path.
        Heuristic exact =
            search.moves() == 4
                ? Heuristic.MANHATTAN
                : search.rules().diagonal() == 1 ? Heuristic.CHEBYSHEV : Heuristic.OCTILE;
        return Math.max(
            search.cheapest(new Searcher()).path().size() - 1,
            cellsWithin(algorithm == Algorithm.ASTAR ? exact : Heuristic.ZERO, -Judgement.EQUAL));
      }
      SearchResult result = search.searchedBy(algorithm, new Searcher());
      return result.expanded() - (result.found() ? 1 : 0);
    }
  }

  /** Throws {@link EditRefused} if a case's own moves clash with the rules. */
  public CodeTask {
    cases = cases.stream().map(each -> each.under(rules)).toList();
  }

  public CodeTask(String id, String title, double points, List<Case> cases) {
    this(id, title, "", points, cases, ChosenRules.NONE, null);
  }

  public CodeTask(String id, String title, double points, TankChallenge challenge) {
    this(id, title, "", points, List.of(), ChosenRules.NONE, challenge);
  }

  /** Returns the files as the kind of code that this task asks for, if they can be run as that. */
  public Optional<Source> take(Source source) {
    return source.as(challenge != null);
  }

  /**
   * Returns a digest of what the code must do. The title, the instructions and the points do not
   * change it.
   */
  public String version() {
    String searches =
        cases.stream()
            .map(each -> each.search().tiles() + each.nameAndLimit() + each.search().moves())
            .collect(Collectors.joining());
    String kind = challenge == null ? "null" : challenge.fingerprint();
    String chosen = rules.equals(ChosenRules.NONE) ? "" : JsonText.inline(RulesJson.tree(rules));
    return Integer.toHexString((kind + searches + chosen).hashCode());
  }

  @Override
  public Type type() {
    return challenge == null ? Type.PATHFINDER : Type.CHALLENGE;
  }

  @Override
  public String heading() {
    return StringUtils.defaultIfBlank(
        title, challenge == null ? "Write a pathfinder" : challenge.title());
  }

  @Override
  public Task with(String newId, String newTitle, double newPoints) {
    return new CodeTask(newId, newTitle, instructions, newPoints, cases, rules, challenge);
  }

  @Override
  public Task withInstructions(String changed) {
    return new CodeTask(id, title, changed, points, cases, rules, challenge);
  }

  public CodeTask withCases(List<Case> changed) {
    return new CodeTask(id, title, instructions, points, changed, rules, challenge);
  }

  public CodeTask withRules(ChosenRules changed) {
    return new CodeTask(id, title, instructions, points, cases, changed, challenge);
  }

  /** Returns the teacher's own scenarios, which only a challenge of the teacher's has. */
  public List<ChallengeScenario> scenarios() {
    return challenge instanceof OwnChallenge own ? own.scenarios() : List.of();
  }

  public CodeTask withScenarios(List<ChallengeScenario> changed) {
    return new CodeTask(id, title, instructions, points, cases, rules, new OwnChallenge(changed));
  }
}
