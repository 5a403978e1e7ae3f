package org.sightline.algorithm.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.sightline.Maps;
import org.sightline.Played;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.Terrain;

class ShortcutProperties {
  private static final Pathfind OVER_MESH = Pathfind.DEFAULTS.withOver(Over.NAVMESH);
  private static final Scenario PILLAR = Maps.withBlock(Maps.empty(24, 14), 6, 6, 1, 1);

  private static Route route(Network network, Pathfind options, Point from, Point to) {
    return Route.find(network, new Segment(from, to), options, new Searcher()).orElseThrow();
  }

  /** Depth-first search picks wild corridors, which leave the most to cut. JTS judges the runs. */
  @Property(seed = "2603", tries = 60, shrinking = ShrinkingMode.OFF)
  void noRouteKeepsABendThatAClearRunWouldCut(
      @ForAll long seed, @ForAll boolean wide, @ForAll boolean depthFirst) throws TooIntricate {
    Random random = new Random(seed);
    Scenario map = Maps.withStars(random, Maps.empty(18, 12), random.nextInt(3));
    // Blocks on even cells never touch at a corner, and many of their corners are in line.
    for (int block = 0; block < 12; block++) {
      map = Maps.withBlock(map, 2 * random.nextInt(9), 2 * random.nextInt(6), 1, 1);
    }
    double radius = wide ? 9 : 0;
    Terrain terrain = new Terrain(map);
    Geometry free = Jts.union(FreeSpace.of(terrain, radius).regions(), () -> {});
    PreparedGeometry exact = PreparedGeometryFactory.prepare(free);
    PreparedGeometry roomy = PreparedGeometryFactory.prepare(free.buffer(1e-5, 1));
    Network mesh = new Networks(terrain).of(Over.NAVMESH, radius);
    Pathfind options = OVER_MESH.withAlgorithm(depthFirst ? Algorithm.DFS : Algorithm.ASTAR);
    for (int trip = 0; trip < 8; trip++) {
      Point from = Maps.whereItFits(random, map, radius + 2);
      List<Point> points =
          route(mesh, options, from, Maps.whereItFits(random, map, radius + 2)).points();
      for (int i = 0; points.size() > 2 && i < points.size() - 1; i++) {
        assertThat(roomy.covers(Jts.line(new Segment(points.get(i), points.get(i + 1))))).isTrue();
        for (int j = i + 2; j < points.size(); j++) {
          assertThat(exact.covers(Jts.line(new Segment(points.get(i), points.get(j)))))
              .as("a clear run from point %d to point %d of %s", i, j, points)
              .isFalse();
        }
        if (i > 0) {
          Point bend = points.get(i);
          Segment across =
              new Segment(
                  bend.toward(points.get(i - 1), 0.01), bend.toward(points.get(i + 1), 0.01));
          assertThat(exact.covers(Jts.line(across))).as("%s is slack", bend).isFalse();
        }
      }
    }
  }

  @Example
  void aClearLineBesideAPillarIsTheRoute() throws TooIntricate {
    Networks networks = new Networks(new Terrain(PILLAR));
    assertThat(
            route(
                    networks.of(Over.NAVMESH, 12),
                    OVER_MESH,
                    new Point(272, 272),
                    new Point(304, 144))
                .length())
        .isCloseTo(Math.hypot(32, 128), within(1e-9));
  }

  /** The pillar's side is at x = 224, so the body clears it by less than the mesh's margin. */
  @Example
  void aLineThatTheBodyOnlyJustClearsIsTheRoute() throws TooIntricate {
    for (Over over : List.of(Over.NAVMESH, Over.VISIBILITY)) {
      Network network = new Networks(new Terrain(PILLAR)).of(over, 12);
      for (Point from : List.of(new Point(236.1, 100), new Point(236.1, 208))) {
        Point to = new Point(236.1, 300);
        assertThat(route(network, OVER_MESH.withOver(over), from, to).points())
            .containsExactly(from, to);
      }
    }
  }

  @Example
  void aShortCutIsAStepWithItsSaving() {
    Played played =
        Played.of(Maps.chase(PILLAR, new Point(272, 272), new Point(304, 144), OVER_MESH), 1);
    // The funnel's route is 277 px, and the straight line 132.
    assertThat(played.narration(played.scenario().tanks().get(0).id(), 1))
        .anyMatch(
            said ->
                said.startsWith("From (272, 272) px there is a clear run to (304, 144) px")
                    && said.matches(".* saves 14[45](\\.\\d)? px\\."));
  }
}
