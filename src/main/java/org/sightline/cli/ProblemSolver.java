package org.sightline.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.navigation.Network;
import org.sightline.algorithm.navigation.Networks;
import org.sightline.algorithm.navigation.Route;
import org.sightline.algorithm.navigation.TooIntricate;
import org.sightline.algorithm.routing.Finder;
import org.sightline.algorithm.search.hierarchy.TooManyEntrances;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.cli.flags.MapFlags;
import org.sightline.files.MeshFile;
import org.sightline.files.ProblemSet;
import org.sightline.files.ProblemSet.Entry;
import org.sightline.files.TextFile;
import org.sightline.geometry.Segment;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.terrain.CellGrid;
import org.sightline.world.terrain.Terrain;

/** Solves a problem set on every core, with one map in memory at a time. */
final class ProblemSolver {
  private final ProblemSet set;
  private final Pathfind options;
  private final double[] costs;

  private final LongAdder expanded = new LongAdder();
  private final MapFlags maps;
  private final Map<Entry, String> objections = new HashMap<>();

  ProblemSolver(ProblemSet set, Pathfind options, MapFlags maps) {
    this.maps = maps;
    this.set = set;
    this.options = options;
    costs = new double[set.entries().size()];
  }

  /** Returns the cost of each problem in order. The cost is infinite where there is no route. */
  double[] costs(@Nullable Path givenMap) throws BadInput {
    Map<String, List<Integer>> problemsByMap = new LinkedHashMap<>();
    for (int i = 0; i < costs.length; i++) {
      Entry entry = set.entries().get(i);
      problemsByMap.computeIfAbsent(entry.map(), name -> new ArrayList<>()).add(i);
      if (givenMap != null && problemsByMap.size() > 1) {
        throw set.fault(
            entry,
            "this problem is on a second map, "
                + Wording.quoted(entry.map())
                + ", so --map cannot be used; put the maps beside this file");
      }
    }
    for (List<Integer> problems : problemsByMap.values()) {
      Path map = givenMap != null ? givenMap : set.mapOf(set.entries().get(problems.get(0)));
      Entry first = set.entries().get(problems.get(0));
      if (MeshFile.isOne(map.toString()) && !first.isOnMesh()) {
        throw set.fault(
            first,
            "this problem is on the tiles of "
                + Wording.quoted(first.map())
                + ", so --map cannot be a mesh; a set for a mesh names a .mesh file in each line");
      }
      try {
        solve(problems, first.isOnMesh() ? onMesh(map) : onTiles(map, problems));
      } catch (TooIntricate | TooManyEntrances refusal) {
        throw new BadInput(map.toString(), String.valueOf(refusal.getMessage()));
      }
    }
    return costs;
  }

  private ToDoubleBiFunction<Entry, Searcher> onMesh(Path map) throws BadInput, TooIntricate {
    if (options.over() == Over.GRID) {
      throw new BadInput(
          set.file().toString(),
          "these problems are on a mesh, so --over must be visibility or navmesh");
    }
    Network network = Networks.on(MeshFile.read(TextFile.read(map)).mesh(), options);
    return (entry, searcher) -> length(network, entry.way(), searcher);
  }

  /**
   * Returns a solver for a map of tiles. Off the grid, a route goes from centre to centre at any
   * angle, and is measured in cells.
   */
  private ToDoubleBiFunction<Entry, Searcher> onTiles(Path file, List<Integer> problems)
      throws BadInput, TooIntricate {
    Scenario map = maps.read(file);
    Terrain terrain = new Terrain(map);
    CellGrid grid = terrain.grid(0);
    for (int problem : problems) {
      check(set.entries().get(problem), file, grid);
    }
    if (options.over() == Over.GRID) {
      return (entry, searcher) -> {
        SearchResult result = searcher.search(grid, entry.start(), entry.goal(), options);
        expanded.add(result.expanded());
        return result.cost();
      };
    }
    Network network = new Networks(terrain).of(options, 0);
    return (entry, searcher) ->
        length(
                network,
                new Segment(map.centreOf(entry.start()), map.centreOf(entry.goal())),
                searcher)
            / map.tileSize();
  }

  private double length(Network network, Segment way, Searcher searcher) {
    Route route = Route.find(network, way, options, searcher).orElse(new Route(List.of(), 0));
    expanded.add(route.expanded());
    return route.length();
  }

  /** Returns how many cells or nodes the searches have expanded in all. */
  long expanded() {
    return expanded.sum();
  }

  /** Why a problem could not be searched, if one of its ends is in a wall. */
  Optional<String> objectionTo(Entry entry) {
    return Optional.ofNullable(objections.get(entry));
  }

  private void check(Entry entry, Path map, CellGrid grid) throws BadInput {
    set.requireSize(entry, grid.scenario().tiles());
    Optional<String> objection = Finder.objectionTo(grid, entry.start(), entry.goal(), false);
    if (objection.isPresent() && !(grid.contains(entry.start()) && grid.contains(entry.goal()))) {
      throw set.fault(entry, "in " + map + " " + objection.get());
    }
    objection.ifPresent(why -> objections.put(entry, why));
  }

  private void solve(List<Integer> problems, ToDoubleBiFunction<Entry, Searcher> cost) {
    // Sets run from easy to hard, so workers take problems one by one and not in equal shares.
    AtomicInteger taken = new AtomicInteger();
    IntStream.range(0, Math.min(problems.size(), Runtime.getRuntime().availableProcessors()))
        .parallel()
        .forEach(
            worker -> {
              Searcher searcher = new Searcher();
              for (int i = taken.getAndIncrement();
                  i < problems.size();
                  i = taken.getAndIncrement()) {
                Entry entry = set.entries().get(problems.get(i));
                costs[problems.get(i)] =
                    objections.containsKey(entry)
                        ? Double.POSITIVE_INFINITY
                        : cost.applyAsDouble(entry, searcher);
              }
            });
  }
}
