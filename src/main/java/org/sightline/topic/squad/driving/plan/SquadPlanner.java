package org.sightline.topic.squad.driving.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.sightline.algorithm.mapf.Budget;
import org.sightline.algorithm.mapf.Instance;
import org.sightline.algorithm.mapf.TimedPath;
import org.sightline.algorithm.mapf.solve.MapfSolver;
import org.sightline.algorithm.mapf.solve.RecordedPlan;
import org.sightline.algorithm.mapf.solve.Solution;
import org.sightline.api.Cell;
import org.sightline.topic.squad.driving.plan.SquadPlan.Attempt;
import org.sightline.world.squad.Cooperate;
import org.sightline.world.squad.MapfAlgorithm;
import org.sightline.world.terrain.Terrain;

/** Turns a squad of real tanks into an instance of multi-agent pathfinding, and has that solved. */
final class SquadPlanner {
  /**
   * A planner that has no hope spends this much work in about a second, and its steps take 40 MB.
   */
  private static final long WORK = 1_500_000;

  /**
   * A squad may plan again several times a second, so a planner that LaCAM can stand in for then
   * gets less.
   */
  private static final long WORK_TO_PLAN_AGAIN = WORK / 5;

  /** LaCAM moves every tank at each time, so it needs more for a large squad. */
  private static final long LACAM_WORK_A_TANK = 10_000;

  /** Most of this is for the tanks' distances: 2,000 tanks on a map of 56,000 cells need 224 MB. */
  private static final long BYTES = 400_000_000;

  private final Briefing briefing;
  private final Ground ground;
  private final Posts posts;

  /** The index of the member that each of the instance's agents is. */
  private final List<Integer> planned;

  private final Instance instance;

  SquadPlanner(Briefing briefing, Terrain terrain) {
    this.briefing = briefing;
    ground = Ground.of(briefing, terrain);
    posts = new Posts(briefing, ground);
    planned = ground.starts().keySet().stream().sorted().toList();
    List<Post> ends = posts.all();
    List<Instance.Agent> agents = new ArrayList<>();
    for (int member : planned) {
      Cell goal = Objects.requireNonNull(ends.get(member).cell());
      agents.add(
          new Instance.Agent(briefing.members().get(member).id(), ground.start(member), goal));
    }
    instance = new Instance(ground.floor(), agents, false);
  }

  SquadPlan plan() {
    List<Attempt> attempts = new ArrayList<>();
    Map<Integer, TimedPath> paths = new TreeMap<>();
    if (!planned.isEmpty()) {
      Solution solution = attempt(briefing.settings(), attempts);
      if (canFallBack(briefing.settings())
          && !solution.found()
          && solution.ending() != Solution.Ending.IMPOSSIBLE) {
        solution = attempt(briefing.settings().withAlgorithm(MapfAlgorithm.LACAM), attempts);
      }
      for (int agent = 0; agent < solution.paths().size(); agent++) {
        paths.put(planned.get(agent), solution.paths().get(agent));
      }
    }
    return new SquadPlan(
        briefing,
        ground.lattice(),
        posts.all(),
        posts.encirclements(),
        attempts,
        Schedule.of(briefing.members(), ground, posts.all(), paths));
  }

  /** Runs one of the plan's attempts again, with its steps. */
  RecordedPlan record(Attempt attempt) {
    return MapfSolver.recorded(instance, attempt.settings(), budget(attempt.settings()));
  }

  private Solution attempt(Cooperate settings, List<Attempt> attempts) {
    Solution solution = MapfSolver.solve(instance, settings, budget(settings));
    attempts.add(new Attempt(settings, solution));
    return solution;
  }

  private static boolean canFallBack(Cooperate settings) {
    return settings.fallBack() && settings.algorithm() != MapfAlgorithm.LACAM;
  }

  private Budget budget(Cooperate settings) {
    long work = canFallBack(settings) && !briefing.isFirst() ? WORK_TO_PLAN_AGAIN : WORK;
    if (settings.algorithm() == MapfAlgorithm.LACAM) {
      work = Math.max(work, LACAM_WORK_A_TANK * planned.size());
    }
    return new Budget(work, BYTES, () -> false);
  }
}
