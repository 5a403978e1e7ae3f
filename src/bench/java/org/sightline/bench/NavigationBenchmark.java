package org.sightline.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.util.ListStatistics;
import org.sightline.algorithm.navigation.NavMesh;
import org.sightline.algorithm.navigation.Network;
import org.sightline.algorithm.navigation.Networks;
import org.sightline.algorithm.navigation.Route;
import org.sightline.algorithm.navigation.TooIntricate;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.files.MeshFile;
import org.sightline.files.ProblemSet;
import org.sightline.files.TextFile;
import org.sightline.geometry.Segment;
import org.sightline.simulation.Position;
import org.sightline.simulation.TankState;
import org.sightline.simulation.behaviour.Status;
import org.sightline.topic.Topics;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Flow;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.terrain.CellGrid;
import org.sightline.world.terrain.Terrain;

/**
 * Meshes, visibility graphs, flow fields and D* Lite. Each time is a median of rounds that take
 * turns.
 */
final class NavigationBenchmark {
  private static final int ROUNDS = 7;
  private static final long ROUND_NANOS = (long) (2e8 * Timing.EFFORT);
  private static final int SENSOR = 2;

  private NavigationBenchmark() {}

  static void measure(String maps, Report report) throws IOException, BadInput {
    try {
      List<Sample> samples = Sample.allIn(maps);
      MeshBuilding.measure(samples, report);
      queries(samples, report);
      rebuilds(report);
      for (Sample sample : samples) {
        if (Sample.nameOf(sample.file()).equals("den520d")) {
          exploration(sample, report);
          flow(sample, report);
        }
      }
      String meshes = System.getProperty("meshes", "");
      for (Path file : meshes.isBlank() ? List.<Path>of() : Sample.filesIn(meshes)) {
        lengths(ProblemSet.read(file), report);
      }
    } catch (TooIntricate refusal) {
      throw new Refusal(refusal.getMessage());
    }
  }

  private static Route route(Network network, Over over, Segment way, Searcher searcher) {
    return Route.find(network, way, Pathfind.DEFAULTS.withOver(over), searcher).orElseThrow();
  }

  private static void lengths(ProblemSet set, Report report) throws BadInput, TooIntricate {
    NavMesh mesh = MeshFile.read(TextFile.read(set.mapOf(set.entries().get(0)))).mesh();
    Network corners = Networks.on(mesh, Over.VISIBILITY);
    Network portals = Networks.on(mesh, Over.NAVMESH);
    Searcher searcher = new Searcher();
    String name = Sample.nameOf(set.file());
    report.atLeast(
        "Published lengths matched by visibility",
        set.entries().size(),
        (double)
            set.entries().stream()
                .filter(
                    entry ->
                        entry.matches(
                            route(corners, Over.VISIBILITY, entry.way(), searcher).length()))
                .count(),
        "",
        name);
    report.atMost(
        "A navmesh route over its published length, on average",
        1.05,
        set.entries().stream()
            .mapToDouble(
                entry ->
                    route(portals, Over.NAVMESH, entry.way(), searcher).length()
                        / entry.length().doubleValue())
            .average()
            .orElseThrow(),
        "×",
        name);
  }

  private static void queries(List<Sample> samples, Report report) throws TooIntricate {
    double[] gains = new double[samples.size()];

    for (int i = 0; i < gains.length; i++) {
      Sample sample = samples.get(i);
      Scenario map = sample.grid().scenario();
      Network mesh = new Networks(new Terrain(map)).of(Over.NAVMESH, 0);

      Searcher searcher = new Searcher();
      double[] millis =
          inTurns(
              () ->
                  sample.problems().stream()
                      .mapToDouble(
                          entry ->
                              searcher
                                  .search(
                                      sample.grid(), entry.start(), entry.goal(), Pathfind.DEFAULTS)
                                  .cost())
                      .sum(),
              () ->
                  sample.problems().stream()
                      .mapToDouble(
                          entry ->
                              route(
                                      mesh,
                                      Over.NAVMESH,
                                      new Segment(
                                          map.centreOf(entry.start()), map.centreOf(entry.goal())),
                                      searcher)
                                  .length())
                      .sum());
      gains[i] = millis[0] / millis[1];
    }
    List<Path> files = samples.stream().map(Sample::file).toList();
    report.column("Mesh query, times quicker", files, gains);

    report.atLeast(
        "A mesh query against grid A*, times quicker",
        5,
        Math.exp(DoubleStream.of(gains).map(Math::log).average().orElseThrow()),
        "×",
        "geometric mean");
  }

  private static void rebuilds(Report report) throws BadInput {
    double slowest = 0;
    for (Lesson lesson : Lessons.bundled()) {
      Scenario scenario = lesson.read();
      if (scenario.plansOffGrid()) {
        slowest =
            Math.max(
                slowest,
                inTurns(() -> Topics.ALL.debug(scenario).at(Position.endOf(1), null).steps())[0]);
      }
    }
    report.atMost(
        "Rebuilding a lesson's graphs and recording its plans, in 60 Hz frames",
        1,
        slowest * 60 / 1000,
        "",
        "the slowest lesson, " + Report.number(slowest) + " ms");
  }

  private static void exploration(Sample sample, Report report) {
    Scenario map = sample.grid().scenario();
    long[] expanded =
        Stream.of(Algorithm.DSTAR_LITE, Algorithm.ASTAR)
            .mapToLong(
                algorithm ->
                    sample.problems().stream()
                        .mapToLong(
                            entry -> {
                              Scenario posed = entry.posedOn(map);
                              Tank quick =
                                  posed
                                      .tanks()
                                      .get(0)
                                      .withSpeed(16)
                                      .withTurnRate(360)
                                      .withBehaviour(
                                          Pathfind.DEFAULTS
                                              .withAlgorithm(algorithm)
                                              .withSensor(SENSOR));
                              TankState end =
                                  Topics.ALL
                                      .simulator(posed.with(quick))
                                      .run(1_000_000, world -> {})
                                      .tanks()
                                      .get(0);
                              if (end.status() != Status.ARRIVED) {
                                throw new Refusal(
                                    algorithm
                                        + " did not arrive in the problem on line "
                                        + entry.line());
                              }
                              return end.effort().cells();
                            })
                        .sum())
            .toArray();
    report.note(
        "D* Lite's expansions over A*'s, exploring den520d",
        (double) expanded[0] / expanded[1],
        "×",
        expanded[0] + " against " + expanded[1]);
  }

  private static void flow(Sample sample, Report report) {
    CellGrid grid = sample.grid();
    Scenario map =
        grid.scenario()
            .with(Player.of("p", grid.scenario().centreOf(sample.problems().get(0).goal())));
    List<Tank> tanks =
        IntStream.range(0, grid.size())
            .filter(grid::isOpen)
            .filter(cell -> cell % 23 == 0)
            .limit(1000)
            .mapToObj(cell -> Tank.of("t" + cell, map.centreOf(grid.cell(cell)), Flow.DEFAULTS))
            .toList();
    double[] expanded =
        Stream.of(tanks, tanks.subList(0, 1))
            .mapToDouble(
                some ->
                    Topics.ALL.simulator(map.withTanks(some)).run(600, world -> {}).tanks().stream()
                        .mapToLong(tank -> tank.effort().cells())
                        .sum())
            .toArray();
    report.atMost(
        "Cells expanded by " + tanks.size() + " flow tanks, over those of one",
        2,
        expanded[0] / expanded[1],
        "×",
        Report.against(expanded[0], expanded[1], "cells"));
  }

  /** Milliseconds a call, after as many rounds again to warm up. */
  private static double[] inTurns(DoubleSupplier... works) {
    double[][] millis = new double[works.length][ROUNDS];
    for (int round = 0; round < 2 * ROUNDS; round++) {
      for (int work = 0; work < works.length; work++) {
        long began = System.nanoTime();
        int calls = 0;
        for (; System.nanoTime() - began < ROUND_NANOS; calls++) {
          if (Double.isNaN(works[work].getAsDouble())) {
            throw new Refusal("A search gave no answer");
          }
        }
        millis[work][round % ROUNDS] = (System.nanoTime() - began) / 1e6 / calls;
      }
    }
    return Stream.of(millis)
        .mapToDouble(rounds -> new ListStatistics(rounds).getPercentile(50))
        .toArray();
  }
}
