package org.sightline.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.triangulate.DelaunayTriangulationBuilder;
import org.sightline.algorithm.navigation.NavMesh;
import org.sightline.algorithm.navigation.Networks;
import org.sightline.algorithm.navigation.PortalGraph;
import org.sightline.algorithm.navigation.TooIntricate;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Over;
import org.sightline.world.terrain.Terrain;

/**
 * The time and memory that building a mesh takes, from the tiles to the graph of portals. The peer,
 * JTS's Delaunay triangulation of the same corners, has less to do: it is given the corners, knows
 * no walls and merges nothing.
 */
final class MeshBuilding {
  private static final int ROUNDS = 3;

  private record Build(Scenario map, int corners, double seconds, double peerSeconds, long bytes) {}

  private MeshBuilding() {}

  static void measure(List<Sample> samples, Report report) {
    List<Scenario> maps = samples.stream().map(sample -> sample.grid().scenario()).toList();
    // Once unmeasured, so that the first maps do not pay for compiling.
    maps.forEach(MeshBuilding::meshOf);
    List<Build> builds = maps.stream().map(MeshBuilding::measured).toList();
    List<Path> files = samples.stream().map(Sample::file).toList();
    report.column("Corners", files, builds.stream().mapToDouble(Build::corners).toArray());
    report.column(
        "Building the mesh, s", files, builds.stream().mapToDouble(Build::seconds).toArray());
    report.column(
        "The mesh, MB", files, builds.stream().mapToDouble(build -> build.bytes() / 1e6).toArray());
    double[] gains =
        builds.stream().mapToDouble(build -> build.peerSeconds() / build.seconds()).toArray();
    report.column("Building, times as quick as JTS", files, gains);
    report.note(
        "Building a mesh against JTS's triangulation of its corners, times as quick",
        Math.exp(DoubleStream.of(gains).map(Math::log).average().orElseThrow()),
        "×",
        "geometric mean");
    Build largest = builds.stream().max(Comparator.comparingInt(Build::corners)).orElseThrow();
    report.atMost(
        "Building the mesh with the most corners",
        1.2,
        largest.seconds(),
        " s",
        Sample.nameOf(files.get(builds.indexOf(largest)))
            + ", "
            + Report.number(largest.bytes() / 1e6)
            + " MB; JTS takes "
            + Report.number(largest.peerSeconds())
            + " s");
    growth(largest, report);
  }

  /** Reports the k for which time grows as corners to the power k, from a sixteenth of a map. */
  private static void growth(Build whole, Report report) {
    Tiles tiles = whole.map().tiles();
    Build part =
        measured(
            Scenario.of(
                Tiles.of(
                    IntStream.range(0, tiles.height() / 4)
                        .mapToObj(y -> tiles.row(y).substring(0, tiles.width() / 4))
                        .toList())));
    double scale = Math.log((double) whole.corners() / part.corners());
    if (Double.isFinite(scale) && scale > 0) {
      report.atMost(
          "The power of the corners by which building a mesh grows",
          1.25,
          Math.log(whole.seconds() / part.seconds()) / scale,
          "",
          "from "
              + part.corners()
              + " to "
              + whole.corners()
              + " corners; JTS's is "
              + Report.number(Math.log(whole.peerSeconds() / part.peerSeconds()) / scale));
    }
  }

  private static Build measured(Scenario map) {
    NavMesh mesh = meshOf(map).mesh();
    List<Coordinate> corners =
        IntStream.range(0, mesh.sideCount())
            .mapToObj(side -> Jts.coordinate(mesh.from(side)))
            .distinct()
            .toList();
    double seconds = Double.POSITIVE_INFINITY;
    double peerSeconds = Double.POSITIVE_INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
      seconds = Math.min(seconds, secondsFor(() -> meshOf(map)));
      peerSeconds = Math.min(peerSeconds, secondsFor(() -> triangulateByJts(corners)));
    }
    return new Build(map, corners.size(), seconds, peerSeconds, Heap.retainedBy(() -> meshOf(map)));
  }

  private static PortalGraph meshOf(Scenario map) {
    try {
      PortalGraph graph = (PortalGraph) new Networks(new Terrain(map)).of(Over.NAVMESH, 0);
      // The first look-up builds the index of polygons, which is part of the cost.
      graph.mesh().polygonsAt(Point.ZERO);
      return graph;
    } catch (TooIntricate refusal) {
      throw new Refusal(String.valueOf(refusal.getMessage()));
    }
  }

  private static void triangulateByJts(List<Coordinate> corners) {
    DelaunayTriangulationBuilder builder = new DelaunayTriangulationBuilder();
    builder.setSites(corners);
    builder.getSubdivision();
  }

  /** Returns the thread's processor time for the work, which other programs disturb the least. */
  private static double secondsFor(Runnable work) {
    long began = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    work.run();
    return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - began) / 1e9;
  }
}
