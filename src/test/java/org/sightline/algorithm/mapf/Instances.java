package org.sightline.algorithm.mapf;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.sightline.algorithm.mapf.Instance.Agent;
import org.sightline.algorithm.mapf.solve.MapfSolver;
import org.sightline.algorithm.mapf.solve.Solution;
import org.sightline.api.Cell;
import org.sightline.world.Scenario;
import org.sightline.world.squad.Cooperate;
import org.sightline.world.terrain.CellGrid;

/** Instances for tests, and a check of plans that shares no code with the planners. */
public final class Instances {
  private Instances() {}

  /**
   * Takes four numbers for each agent: the x and y of its start, and of its goal. The agents are A,
   * B and so on.
   */
  public static Instance of(Scenario map, boolean rings, int... trips) {
    List<Agent> agents =
        IntStream.range(0, trips.length / 4)
            .mapToObj(
                i ->
                    new Agent(
                        Character.toString('A' + i),
                        new Cell(trips[4 * i], trips[4 * i + 1]),
                        new Cell(trips[4 * i + 2], trips[4 * i + 3])))
            .toList();
    return new Instance(new Floor(new CellGrid(map)), agents, rings);
  }

  /** Places up to {@code most} agents, with any starts and goals. */
  public static Instance scattered(Random random, Scenario map, int most, boolean rings) {
    List<Cell> starts = new ArrayList<>(openCells(map));
    List<Cell> goals = new ArrayList<>(starts);
    Collections.shuffle(starts, random);
    Collections.shuffle(goals, random);
    List<Agent> agents =
        IntStream.range(0, Math.min(most, starts.size()))
            .mapToObj(i -> new Agent("a" + i, starts.get(i), goals.get(i)))
            .toList();
    return new Instance(new Floor(new CellGrid(map)), agents, rings);
  }

  static List<Cell> openCells(Scenario map) {
    int width = map.tiles().width();
    return IntStream.range(0, width * map.tiles().height())
        .mapToObj(i -> new Cell(i % width, i / width))
        .filter(cell -> !map.tiles().isWall(cell.x(), cell.y()))
        .toList();
  }

  public static Budget budget(long work) {
    return new Budget(work, 1L << 29, () -> false);
  }

  public static Solution solve(Instance instance, Cooperate settings) {
    return MapfSolver.solve(instance, settings, budget(50_000_000));
  }

  public static void checkPlan(Scenario map, Instance instance, Solution solution) {
    List<List<Cell>> paths =
        solution.paths().stream().map(path -> path.cells(instance.floor())).toList();
    assertThat(at(paths, 0)).isEqualTo(instance.agents().stream().map(Agent::start).toList());
    assertThat(at(paths, solution.makespan()))
        .isEqualTo(instance.agents().stream().map(Agent::goal).toList());
    for (int time = 1; time <= solution.makespan(); time++) {
      assertThat(isLegal(map, at(paths, time - 1), at(paths, time), instance.allowsRings()))
          .as("t = %d of %s", time, paths)
          .isTrue();
    }
  }

  private static List<Cell> at(List<List<Cell>> paths, int time) {
    return paths.stream().map(path -> path.get(Math.min(time, path.size() - 1))).toList();
  }

  /** Whether all the agents may make these moves at once. */
  static boolean isLegal(Scenario map, List<Cell> from, List<Cell> to, boolean rings) {
    if (new HashSet<>(to).size() < to.size()) {
      return false;
    }
    for (int agent = 0; agent < from.size(); agent++) {
      Cell next = to.get(agent);
      if (map.tiles().isWall(next.x(), next.y())
          || Math.abs(next.x() - from.get(agent).x()) + Math.abs(next.y() - from.get(agent).y())
              > 1) {
        return false;
      }
      int length = 1;
      int ahead = from.indexOf(next);
      for (; ahead >= 0 && ahead != agent; length++) {
        ahead = from.indexOf(to.get(ahead));
      }
      if (ahead == agent && (length == 2 || (length > 2 && !rings))) {
        return false;
      }
    }
    return true;
  }
}
