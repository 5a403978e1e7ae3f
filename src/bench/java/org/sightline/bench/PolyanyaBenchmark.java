package org.sightline.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.sightline.algorithm.navigation.BareMesh;
import org.sightline.algorithm.navigation.NavMesh;
import org.sightline.algorithm.navigation.Network;
import org.sightline.algorithm.navigation.Networks;
import org.sightline.algorithm.navigation.Route;
import org.sightline.algorithm.navigation.TooIntricate;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.files.MeshFile;
import org.sightline.files.ProblemSet;
import org.sightline.files.TextFile;
import org.sightline.geometry.Segment;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.terrain.Terrain;

/**
 * Polyanya against A* on the grid. The two take turns in one JVM, and each time is the median of
 * the rounds, in this thread's CPU time.
 */
final class PolyanyaBenchmark {
  private static final Pathfind POLYANYA =
      Pathfind.DEFAULTS.withOver(Over.NAVMESH).withAlgorithm(Algorithm.POLYANYA);
  private static final int ROUNDS = 5;
  private static final long ROUND_NANOS = (long) (5e7 * Timing.EFFORT);
  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

  private PolyanyaBenchmark() {}

  /** Solves every problem of a set, and returns the lengths. */
  private interface Work {
    double[] lengths();
  }

  private record Figures(
      double gridMicros, double meshMicros, double buildMillis, double megabytes) {}

  static void measure(String maps, Report report) throws IOException, BadInput {
    List<Sample> samples = Sample.allIn(maps);
    // The first map is raced twice, so that it is not the one to pay for compiling the code.
    race(samples.get(0));
    List<Figures> figures = samples.stream().map(PolyanyaBenchmark::race).toList();

    List<Path> files = samples.stream().map(Sample::file).toList();
    double[] gains =
        figures.stream().mapToDouble(map -> map.gridMicros() / map.meshMicros()).toArray();
    report.column(
        "Grid A*, µs", files, figures.stream().mapToDouble(Figures::gridMicros).toArray());
    report.column(
        "Polyanya, µs", files, figures.stream().mapToDouble(Figures::meshMicros).toArray());
    report.column("Polyanya, times quicker", files, gains);
    report.column(
        "Its mesh, ms", files, figures.stream().mapToDouble(Figures::buildMillis).toArray());
    report.column(
        "Its mesh, MB", files, figures.stream().mapToDouble(Figures::megabytes).toArray());
    report.atLeast(
        "Polyanya against grid A*, times quicker",
        5,
        StatUtils.geometricMean(gains),
        "×",
        "geometric mean");

    String meshes = System.getProperty("meshes", "");
    for (Path file : meshes.isBlank() ? List.<Path>of() : Sample.filesIn(meshes)) {
      onPublishedMesh(ProblemSet.read(file), report);
    }
  }

  private static Figures race(Sample sample) {
    Scenario map = sample.grid().scenario();
    long began = CLOCK.getCurrentThreadCpuTime();
    Network mesh = built(() -> new Networks(new Terrain(map)).of(POLYANYA, 0));
    double buildMillis = (CLOCK.getCurrentThreadCpuTime() - began) / 1e6;
    long bytes = Heap.retainedBy(() -> built(() -> new Networks(new Terrain(map)).of(POLYANYA, 0)));

    List<Segment> ways =
        sample.problems().stream()
            .map(entry -> new Segment(map.centreOf(entry.start()), map.centreOf(entry.goal())))
            .toList();
    Searcher searcher = new Searcher();
    Work onGrid =
        () ->
            sample.problems().stream()
                .mapToDouble(
                    entry ->
                        searcher
                            .search(sample.grid(), entry.start(), entry.goal(), Pathfind.DEFAULTS)
                            .cost())
                .toArray();
    Work onMesh = () -> lengths(mesh, POLYANYA, ways);

    // No lengths at any angle are published for these maps, so the visibility graph gives them.
    Pathfind visibility = Pathfind.DEFAULTS.withOver(Over.VISIBILITY);
    double[] shortest =
        lengths(built(() -> Networks.on(((BareMesh) mesh).mesh(), visibility)), visibility, ways);
    sample.check(Engine.ASTAR, onGrid.lengths());
    double[] micros =
        inTurns(
            List.of(onGrid, onMesh),
            List.of(onGrid.lengths(), shortest),
            Sample.nameOf(sample.file()));
    return new Figures(micros[0], micros[1], buildMillis, bytes / 1e6);
  }

  /** A mesh from a game has no grid, so here the peer is A* over the middles of the portals. */
  private static void onPublishedMesh(ProblemSet set, Report report) throws BadInput {
    NavMesh mesh = MeshFile.read(TextFile.read(set.mapOf(set.entries().get(0)))).mesh();
    long began = CLOCK.getCurrentThreadCpuTime();
    Network bare = built(() -> Networks.on(mesh, POLYANYA));
    double buildMillis = (CLOCK.getCurrentThreadCpuTime() - began) / 1e6;
    Pathfind middles = Pathfind.DEFAULTS.withOver(Over.NAVMESH);
    Network portals = built(() -> Networks.on(mesh, middles));

    String name = Sample.nameOf(set.file());
    List<Segment> ways = set.entries().stream().map(ProblemSet.Entry::way).toList();
    Work exact = () -> lengths(bare, POLYANYA, ways);
    Work funnelled = () -> lengths(portals, middles, ways);
    double[] found = exact.lengths();
    report.atLeast(
        "Published lengths matched by Polyanya",
        ways.size(),
        (double)
            IntStream.range(0, found.length)
                .filter(i -> set.entries().get(i).matches(found[i]))
                .count(),
        "",
        name);
    double[] micros = inTurns(List.of(funnelled, exact), List.of(funnelled.lengths(), found), name);
    report.note(
        "Polyanya against A* over portals with the funnel, times quicker",
        micros[0] / micros[1],
        "×",
        name
            + ": "
            + Report.against(micros[1], micros[0], "µs")
            + "; merging the mesh takes "
            + Report.number(buildMillis)
            + " ms and "
            + Report.number(Heap.retainedBy(() -> built(() -> Networks.on(mesh, POLYANYA))) / 1e6)
            + " MB");
  }

  private static double[] lengths(Network network, Pathfind options, List<Segment> ways) {
    Searcher searcher = new Searcher();
    return ways.stream()
        .mapToDouble(way -> Route.find(network, way, options, searcher).orElseThrow().length())
        .toArray();
  }

  /** Returns each work's microseconds a problem, after as many rounds again to warm up. */
  private static double[] inTurns(List<Work> works, List<double[]> answers, String map) {
    double[][] micros = new double[works.size()][ROUNDS];
    for (int round = 0; round < 2 * ROUNDS; round++) {
      for (int work = 0; work < works.size(); work++) {
        long began = CLOCK.getCurrentThreadCpuTime();
        int solved = 0;
        while (CLOCK.getCurrentThreadCpuTime() - began < ROUND_NANOS) {
          check(works.get(work).lengths(), answers.get(work), map);
          solved += answers.get(work).length;
        }
        micros[work][round % ROUNDS] = (CLOCK.getCurrentThreadCpuTime() - began) / 1e3 / solved;
      }
    }
    return Stream.of(micros).mapToDouble(rounds -> StatUtils.percentile(rounds, 50)).toArray();
  }

  private static void check(double[] found, double[] right, String map) {
    for (int i = 0; i < right.length; i++) {
      if (!(Math.abs(found[i] - right[i]) < 1e-3)) {
        throw new Refusal("On " + map + ", a route is " + found[i] + " long, not " + right[i]);
      }
    }
  }

  private interface Build {
    Network network() throws TooIntricate;
  }

  private static Network built(Build build) {
    try {
      return build.network();
    } catch (TooIntricate refusal) {
      throw new Refusal(refusal.getMessage());
    }
  }
}
