package org.sightline.course.exercise;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Cell;
import org.sightline.world.Cancellation;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.SeededRandom;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.terrain.CellGrid;

/** One student's search, short enough to work by hand. A grid is cut from the scenario's map. */
public record Exercise(Scenario scenario, RecordedSearch search) {
  private static final int WIDTH = 7;
  private static final int HEIGHT = 5;
  private static final int FEWEST_EXPANSIONS = 6;
  private static final int MOST_EXPANSIONS = 10;

  /** After this many cuts that do not serve, the map is taken to have no more to give. */
  private static final int PATIENCE = 2000;

  /** Returns different exercises. With the same seed, a longer list begins with the same ones. */
  public static List<Exercise> of(Scenario source, int seed, int count, Set<SheetFeature> wanted)
      throws NoExercise {
    boolean onGraph = source.searchesGraph();
    for (SheetFeature feature : wanted) {
      feature.requirePossible(
          onGraph ? GraphExercises.optionsOf(source, wanted) : optionsOf(source), onGraph);
    }
    return onGraph
        ? GraphExercises.of(source, seed, count, wanted)
        : onGrid(source, seed, count, wanted);
  }

  /** Returns the scenario's own search if a table of cells can show it, and otherwise A*. */
  public static Pathfind optionsOf(Scenario source) {
    Pathfind options =
        source.tanks().stream()
            .flatMap(tank -> tank.behaviour().andParts().stream())
            .filter(Pathfind.class::isInstance)
            .map(Pathfind.class::cast)
            .findFirst()
            .orElse(Pathfind.DEFAULTS);
    boolean fits =
        options.algorithm().searchesAnyGraph()
            && !options.algorithm().deepens()
            && options.algorithm() != Algorithm.BIDIRECTIONAL;
    return options
        .withOver(Over.GRID)
        // Nobody can work out the tables of landmarks by hand.
        .withHeuristic(options.heuristic() == Heuristic.LANDMARKS ? null : options.heuristic())
        .withSensor(null)
        .withMyCode(null)
        .withTree(false)
        .withReopen(false)
        .withTarget(null)
        .withGoal(null)
        .withAlgorithm(fits ? options.algorithm() : Algorithm.ASTAR);
  }

  private static List<Exercise> onGrid(
      Scenario source, int seed, int count, Set<SheetFeature> wanted) throws NoExercise {
    Random random = new SeededRandom(seed);
    Searcher searcher = new Searcher();
    Pathfind options = optionsOf(source);
    CellGrid map = new CellGrid(source);
    Map<Scenario, Exercise> found = new LinkedHashMap<>();
    boolean canMakeCheaper =
        options.algorithm() == Algorithm.ASTAR || options.algorithm() == Algorithm.DIJKSTRA;
    for (int misses = 0; found.size() < count; misses++) {
      Cancellation.check();
      if (misses > 30 * PATIENCE) {
        throw SheetFeature.notFound(wanted, found.size());
      }
      boolean costly =
          (canMakeCheaper || wanted.contains(SheetFeature.UPDATE)) && misses > PATIENCE / 10;
      Scenario cut = Scenario.of(cut(map, random, misses > PATIENCE, costly));
      CellGrid grid = new CellGrid(cut);
      Cell start = new Cell(random.nextInt(WIDTH), random.nextInt(HEIGHT));
      Cell goal = new Cell(random.nextInt(WIDTH), random.nextInt(HEIGHT));
      if (!grid.isOpen(start) || !grid.isOpen(goal)) {
        continue;
      }
      RecordedSearch search = searcher.record(new GridQuery(grid, start, goal, options));
      Scenario posed =
          cut.with(Tank.of("start", cut.centreOf(start), options))
              .with(Player.of("goal", cut.centreOf(goal)));
      // Making a cell cheaper is the step that students miss, so three sheets in four have one.
      boolean wantsCheaper = canMakeCheaper && found.size() % 4 != 3;
      canMakeCheaper &= misses < 2 * PATIENCE;
      if (teaches(search.result())
          && (!wantsCheaper || SheetFeature.UPDATE.isIn(search))
          && wanted.stream().allMatch(feature -> feature.isIn(search))
          && found.putIfAbsent(posed, new Exercise(posed, search)) == null) {
        misses = 0;
      }
    }
    return List.copyOf(found.values());
  }

  /** A search teaches something only if it expands a cell that is off its path. */
  private static boolean teaches(SearchResult result) {
    return result.path().size() > 2
        && result.expanded() >= FEWEST_EXPANSIONS
        && result.expanded() <= MOST_EXPANSIONS
        && result.expanded() > result.path().size();
  }

  /**
   * Cuts out a part of the map, and adds a few walls so that even an empty map gives many
   * exercises.
   */
  private static Tiles cut(CellGrid map, Random random, boolean bare, boolean costly) {
    int left = random.nextInt(Math.max(1, map.width() - WIDTH + 1));
    int top = random.nextInt(Math.max(1, map.height() - HEIGHT + 1));
    Tiles.Editor tiles = Tiles.filled(WIDTH, HEIGHT, Tiles.GROUND).edit();
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        Cell there = new Cell(left + x, top + y);
        if (random.nextInt(9) == 0) {
          tiles.set(x, y, Tiles.WALL);
        } else if (costly && random.nextInt(5) == 0) {
          tiles.set(x, y, 2 + random.nextInt(2));
        } else if (!bare && map.contains(there)) {
          tiles.set(x, y, map.cost(map.index(there)));
        }
      }
    }
    return tiles.done();
  }
}
