package org.sightline.algorithm.mapf;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sightline.Maps;
import org.sightline.algorithm.mapf.Instance.Agent;
import org.sightline.algorithm.mapf.solve.Impossibility;
import org.sightline.api.Cell;
import org.sightline.world.Scenario;
import org.sightline.world.terrain.CellGrid;

class ImpossibilityTest {
  private static Floor floor(String... rows) {
    return new Floor(new CellGrid(Maps.of(rows)));
  }

  private static Agent agent(String name, int x, int y, int goalX, int goalY) {
    return new Agent(name, new Cell(x, y), new Cell(goalX, goalY));
  }

  private static Optional<String> proof(Floor floor, List<Agent> agents) {
    return Impossibility.proof(new Instance(floor, agents, true), Long.MAX_VALUE, () -> false);
  }

  @Test
  void aCrowdElsewhereHidesNothing() {
    // Three agents have one free cell at a junction, so none can let another by.
    Floor floor = floor("#.##" + ".".repeat(30), "...#" + ".".repeat(30));
    List<Agent> agents = new ArrayList<>();
    IntStream.range(4, 34).forEach(x -> agents.add(agent("crowd " + x, x, 0, 37 - x, 1)));
    assertThat(proof(floor, agents)).isEmpty();
    agents.addAll(List.of(agent("A", 0, 1, 2, 1), agent("B", 2, 1, 0, 1), agent("C", 1, 0, 1, 0)));
    assertThat(proof(floor, agents))
        .contains("A, B, C cannot get past each other, whatever moves they make");
  }

  @Test
  void aCorridorMayBeTooLongAndFullToSearch() {
    Floor floor = floor(".".repeat(2000));
    List<Agent> agents = new ArrayList<>();
    IntStream.range(0, 50).forEach(x -> agents.add(agent("t" + x, x, 0, x + 1000, 0)));
    assertThat(proof(floor, agents)).isEmpty();
    agents.add(agent("wrong way", 1998, 0, 0, 0));
    assertThat(proof(floor, agents).orElseThrow()).endsWith("in their corridor");
  }

  @Test
  void namesAnAgentWhoseGoalIsCutOff() {
    assertThat(proof(floor("..#."), List.of(agent("A", 0, 0, 1, 0), agent("B", 1, 0, 3, 0))))
        .contains("B cannot reach (3, 0), even alone");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"... #.# ###", ".#. .#. ...", "... .#. ...", "..# ..# ###", "... .#. .#."})
  void agreesWithABruteForceSearch(String rows) {
    Scenario map = Maps.of(rows.split(" "));
    Random random = new Random(1);
    for (int round = 0; round < 40; round++) {
      Instance instance = Instances.scattered(random, map, 4, /* rings= */ round % 2 == 0);
      assertThat(Impossibility.proof(instance, Long.MAX_VALUE, () -> false).isEmpty())
          .as("%s", instance.agents())
          .isEqualTo(JointSearch.lowestCost(map, instance).isPresent());
    }
  }
}
