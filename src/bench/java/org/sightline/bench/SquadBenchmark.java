package org.sightline.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;
import org.sightline.algorithm.mapf.Budget;
import org.sightline.algorithm.mapf.Floor;
import org.sightline.algorithm.mapf.Instance;
import org.sightline.algorithm.mapf.solve.MapfSolver;
import org.sightline.algorithm.mapf.solve.Solution;
import org.sightline.api.Cell;
import org.sightline.files.ScenarioFiles;
import org.sightline.files.squad.ProblemSetDraft;
import org.sightline.simulation.Simulator;
import org.sightline.simulation.TankState;
import org.sightline.simulation.Timeline;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.squad.Cooperate;
import org.sightline.world.squad.MapfAlgorithm;
import org.sightline.world.terrain.CellGrid;

/** CBS on a published instance, and a thousand tanks that LaCAM plans through a warehouse. */
@State(Scope.Benchmark)
public class SquadBenchmark {
  private static final String PUBLISHED = "random-32-32-20-random-1.scen";
  private static final String WAREHOUSE = "warehouse-20-40-10-2-2.map";
  private static final int FEW = 30;
  private static final int MANY = 1000;
  private static final int SECONDS = 30;

  /** CBSH2-RTC's answer for the published instance, and the constraint nodes that it expands. */
  private static final int OPTIMUM = 637;

  private static final int PEER_PLAIN_NODES = 65_569;
  private static final int PEER_IMPROVED_NODES = 734;

  /** What is planned. */
  public enum Planner {
    PLAIN_CBS(Cooperate.DEFAULTS.withCardinal(false).withBypass(false)),
    IMPROVED_CBS(Cooperate.DEFAULTS),
    LACAM(Cooperate.DEFAULTS.withAlgorithm(MapfAlgorithm.LACAM));

    @SuppressWarnings("ImmutableEnumChecker") // A record of values.
    private final Cooperate settings;

    Planner(Cooperate settings) {
      this.settings = settings;
    }
  }

  @Param("")
  public String folder;

  @Param public Planner planner;

  private Instance instance;
  private Scenario tanks;

  @Setup
  public void read() throws BadInput {
    if (planner == Planner.LACAM) {
      Scenario map = ScenarioFiles.read(Path.of(folder, WAREHOUSE));
      instance = scattered(map);
      tanks = ProblemSetDraft.squadOn(map, instance, planner.settings);
    } else {
      instance = ProblemSetDraft.read(Path.of(folder, PUBLISHED)).instance(FEW);
    }
  }

  @Benchmark
  public Solution plan() {
    return MapfSolver.solve(
        instance, planner.settings, new Budget(Long.MAX_VALUE, Long.MAX_VALUE, () -> false));
  }

  @Benchmark
  public Timeline drive() {
    return Scenes.play(tanks, SECONDS * Simulator.FRAMES_A_SECOND);
  }

  static void measure(Report report) throws RunnerException, BadInput {
    String folder = System.getProperty("mapf", "");
    if (!Files.isRegularFile(Path.of(folder, PUBLISHED))
        || !Files.isRegularFile(Path.of(folder, WAREHOUSE))) {
      throw new Refusal(
          "-Dmapf must name a folder with %s, its map and %s, not \"%s\""
              .formatted(PUBLISHED, WAREHOUSE, folder));
    }
    measureCbs(folder, Planner.PLAIN_CBS, "plain CBS", PEER_PLAIN_NODES, report);
    measureCbs(
        folder,
        Planner.IMPROVED_CBS,
        "CBS with cardinal conflicts and bypassing",
        PEER_IMPROVED_NODES,
        report);
    measureWarehouse(folder, report);
  }

  private static void measureCbs(
      String folder, Planner planner, String name, int peerNodes, Report report)
      throws RunnerException, BadInput {
    Solution solution = ready(folder, planner).plan();
    if (solution.sumOfCosts() != OPTIMUM) {
      throw new IllegalStateException(
          name + " found " + solution.sumOfCosts() + ", not " + OPTIMUM);
    }
    report.note(
        "Constraint nodes of " + name + " for " + FEW + " agents, against CBSH2-RTC's",
        (double) solution.expanded() / peerNodes,
        "×",
        "%d against %d, in %s ms"
            .formatted(
                solution.expanded(), peerNodes, Report.number(millis("plan", folder, planner))));
  }

  private static void measureWarehouse(String folder, Report report)
      throws RunnerException, BadInput {
    SquadBenchmark warehouse = ready(folder, Planner.LACAM);
    Solution solution = warehouse.plan();
    if (!solution.found()) {
      throw new IllegalStateException("LaCAM found no plan: " + solution.reason());
    }
    report.atMost(
        "LaCAM's sum of costs for 1,000 agents, against the lower bound",
        1.75,
        (double) solution.sumOfCosts() / solution.lowerBound(),
        "×",
        "%d against %d, in %s ms"
            .formatted(
                solution.sumOfCosts(),
                solution.lowerBound(),
                Report.number(millis("plan", folder, Planner.LACAM))));
    warehouse.requireDriving();
    report.atLeast(
        "Those 1,000 tanks, against real time",
        2,
        SECONDS * 1000 / millis("drive", folder, Planner.LACAM),
        "×",
        "the first " + SECONDS + " s, with their planning");
  }

  /** A squad that has no plan stands still, which would be quick to simulate. */
  private void requireDriving() {
    List<TankState> after = drive().worldAt(SECONDS * Simulator.FRAMES_A_SECOND).tanks();
    long moved =
        IntStream.range(0, MANY)
            .filter(i -> !after.get(i).body().at().equals(tanks.tanks().get(i).at()))
            .count();
    if (moved < 0.99 * MANY) {
      throw new IllegalStateException("Only " + moved + " of the tanks have moved");
    }
  }

  private static SquadBenchmark ready(String folder, Planner planner) throws BadInput {
    SquadBenchmark benchmark = new SquadBenchmark();
    benchmark.folder = folder;
    benchmark.planner = planner;
    benchmark.read();
    return benchmark;
  }

  private static double millis(String method, String folder, Planner planner)
      throws RunnerException {
    return new Timing(SquadBenchmark.class, method)
        .with("folder", folder)
        .with("planner", planner)
        .millis();
  }

  private static Instance scattered(Scenario map) {
    Random random = new Random(1);
    List<Cell> starts = new ArrayList<>(Scenes.openCells(map));
    List<Cell> goals = new ArrayList<>(starts);
    Collections.shuffle(starts, random);
    Collections.shuffle(goals, random);
    return new Instance(
        new Floor(new CellGrid(map)),
        IntStream.range(0, MANY)
            .mapToObj(i -> new Instance.Agent("t" + (i + 1), starts.get(i), goals.get(i)))
            .toList(),
        /* allowsRings= */ true);
  }
}
