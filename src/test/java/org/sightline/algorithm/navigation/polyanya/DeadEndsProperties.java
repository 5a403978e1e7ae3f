package org.sightline.algorithm.navigation.polyanya;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.graph.Multigraph;
import org.sightline.Maps;
import org.sightline.algorithm.navigation.BareMesh;
import org.sightline.algorithm.navigation.NavMesh;
import org.sightline.algorithm.navigation.Networks;
import org.sightline.algorithm.navigation.TooIntricate;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Over;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.Terrain;

class DeadEndsProperties {
  @Property(seed = "3210", tries = 40)
  void aPortalLeadsAwayJustWhenTheGoalCannotBeReachedBeyondItWithoutIt(@ForAll long seed)
      throws TooIntricate {
    Pathfind options = Pathfind.DEFAULTS.withOver(Over.NAVMESH).withAlgorithm(Algorithm.POLYANYA);
    NavMesh mesh =
        ((BareMesh)
                new Networks(new Terrain(Maps.noise(new Random(seed), 10, 8, 0))).of(options, 0))
            .mesh();
    DeadEnds deadEnds = new DeadEnds(mesh);
    for (int side = 0; side < mesh.sideCount(); side++) {
      if (mesh.twin(side) != NavMesh.WALL) {
        ConnectivityInspector<Integer, Integer> parts =
            new ConnectivityInspector<>(without(mesh, side));
        Set<Integer> beyond = parts.connectedSetOf(mesh.polygonOf(mesh.twin(side)));
        for (int goal = 0; goal < mesh.polygonCount(); goal++) {
          if (beyond.contains(goal) || parts.pathExists(mesh.polygonOf(side), goal)) {
            assertThat(deadEnds.leadsAwayFrom(side, goal)).isEqualTo(!beyond.contains(goal));
          }
        }
      }
    }
  }

  private static Multigraph<Integer, Integer> without(NavMesh mesh, int portal) {
    Multigraph<Integer, Integer> graph = new Multigraph<>(Integer.class);
    IntStream.range(0, mesh.polygonCount()).forEach(graph::addVertex);
    for (int side = 0; side < mesh.sideCount(); side++) {
      if (mesh.twin(side) > side && side != portal && mesh.twin(side) != portal) {
        graph.addEdge(mesh.polygonOf(side), mesh.polygonOf(mesh.twin(side)), side);
      }
    }
    return graph;
  }
}
