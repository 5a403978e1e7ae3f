package org.sightline.bench;

import java.util.DoubleSummaryStatistics;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.sightline.Maps;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.api.Cell;
import org.sightline.session.edit.Generator;
import org.sightline.simulation.Scoreboard;
import org.sightline.simulation.Simulator;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.EventType;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Bug2;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.behaviour.Circumnavigate;
import org.sightline.world.behaviour.Direct;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Rules;
import org.sightline.world.terrain.CellGrid;

/** Races every chaser over seeded maps of several kinds, and prints the tables of the manual. */
public final class RaceBenchmark {
  private static final int MOST_FRAMES = 30_000;
  private static final List<String> KINDS = List.of("rocks", "shapes", "rooms", "maze", "noise");
  private static final Map<String, Chase> CHASERS = new LinkedHashMap<>();

  static {
    CHASERS.put("pathfind", Pathfind.DEFAULTS);
    CHASERS.put("repaired", Circumnavigate.DEFAULTS);
    CHASERS.put("original", Circumnavigate.DEFAULTS.withRules(Rules.ORIGINAL));
    CHASERS.put("bug2", Bug2.DEFAULTS);
    CHASERS.put("direct", Direct.DEFAULTS);
  }

  /**
   * Totals for one chaser. A decision is a frame that plans, chooses a side or meets an outline.
   */
  private static final class Totals {
    final Map<String, DoubleSummaryStatistics> ratios = new HashMap<>();
    long frames;
    long nanos;
    long decisions;
    long asRun;
    long cached;
    long uncached;
  }

  private RaceBenchmark() {}

  public static void main(String[] args) {
    int each = 200;
    race(60, 1_000_000);
    Map<String, Totals> totals = race(each, 0);
    System.out.println(
        "| Behaviour | "
            + String.join(" | ", KINDS)
            + " |\n"
            + "| --- ".repeat(KINDS.size() + 1)
            + "|");
    totals.forEach(
        (name, total) ->
            System.out.println(
                KINDS.stream()
                    .map(total.ratios::get)
                    .map(
                        ratios ->
                            ratios.getCount() == 0
                                ? "0%"
                                : String.format(
                                    Locale.ROOT,
                                    "%.0f%%, %.2f",
                                    100.0 * ratios.getCount() / each,
                                    ratios.getAverage()))
                    .collect(Collectors.joining(" | ", "| " + name + " | ", " |"))));
    Totals peer = totals.get("pathfind");
    double decision = (double) peer.cached / peer.decisions;
    double frame = (double) peer.nanos / peer.frames;
    System.out.printf(
        Locale.ROOT,
        "%npathfind: %.0f µs a decision, %.1f µs a frame%n%n",
        decision / 1000,
        frame / 1000);
    System.out.println(
        "| Behaviour | Decisions a run | Decision, all cached | As run | Nothing cached | Any frame"
            + " |\n"
            + "| --- ".repeat(6)
            + "|");
    totals.forEach(
        (name, total) ->
            System.out.printf(
                Locale.ROOT,
                "| %s | %.1f | %.1f | %.1f | %.1f | %.1f |%n",
                name,
                (double) total.decisions / each / KINDS.size(),
                total.cached / decision / total.decisions,
                total.asRun / decision / total.decisions,
                total.uncached / decision / total.decisions,
                total.nanos / frame / total.frames));
  }

  private static Map<String, Totals> race(int each, int firstSeed) {
    Map<String, Totals> totals = new LinkedHashMap<>();
    for (String kind : KINDS) {
      for (int seed = firstSeed; seed < firstSeed + each; seed++) {
        Random random = new Random(seed);
        Scenario map;
        Cell start;
        Cell goal;
        do {
          map = map(kind, random);
          start = Maps.openCell(random, map);
          goal = Maps.openCell(random, map);
        } while (Math.abs(start.x() - goal.x()) < 15 || !hasRoute(map, start, goal));
        for (Map.Entry<String, Chase> chaser : CHASERS.entrySet()) {
          run(
              Maps.chase(map, map.centreOf(start), map.centreOf(goal), chaser.getValue()),
              kind,
              totals.computeIfAbsent(chaser.getKey(), name -> new Totals()));
        }
      }
    }
    return totals;
  }

  private static boolean hasRoute(Scenario map, Cell start, Cell goal) {
    CellGrid grid = new CellGrid(map);
    return grid.isOpen(start)
        && grid.isOpen(goal)
        && new Searcher().search(grid, start, goal, Pathfind.DEFAULTS).found();
  }

  private static Scenario map(String kind, Random random) {
    return switch (kind) {
      case "shapes" -> Maps.withStars(random, Maps.empty(31, 21), 14);
      case "noise" -> Maps.noise(random, 31, 21, 0);
      default ->
          Scenario.of(
              Generator.valueOf(kind.toUpperCase(Locale.ROOT)).tiles(31, 21, random.nextInt()));
    };
  }

  private static void run(Scenario scenario, String kind, Totals totals) {
    Simulator simulator = Topics.ALL.simulator(scenario);
    World world = simulator.start();
    while (!world.settled() && world.frame() < MOST_FRAMES) {
      World before = world;
      long began = System.nanoTime();
      world = simulator.next(before);
      long took = System.nanoTime() - began;
      totals.frames++;
      totals.nanos += took;
      if (world.events().stream()
          .anyMatch(
              event ->
                  EnumSet.of(
                          EventType.PLANNED, EventType.SIDE_CHOSEN, EventType.MET, EventType.STUCK)
                      .contains(event.type()))) {
        // Frames are pure, so the same one can be run again with full caches and with empty ones.
        totals.decisions++;
        totals.asRun += took;
        totals.cached += time(simulator, before);
        totals.uncached += time(Topics.ALL.simulator(scenario), before);
      }
    }
    DoubleSummaryStatistics ratios =
        totals.ratios.computeIfAbsent(kind, name -> new DoubleSummaryStatistics());
    Optional.ofNullable(new Scoreboard(scenario).rows(world).get(0).ratio())
        .ifPresent(ratios::accept);
  }

  private static long time(Simulator simulator, World world) {
    long began = System.nanoTime();
    simulator.next(world);
    return System.nanoTime() - began;
  }
}
