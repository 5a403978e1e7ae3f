package org.sightline.algorithm.mapf.solve;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.mapf.Agents;
import org.sightline.algorithm.mapf.Budget;
import org.sightline.algorithm.mapf.CooperativeAStar;
import org.sightline.algorithm.mapf.Distances;
import org.sightline.algorithm.mapf.Instance;
import org.sightline.algorithm.mapf.MultiAgentPlanner;
import org.sightline.algorithm.mapf.cbs.ConflictBasedSearch;
import org.sightline.algorithm.mapf.lacam.LaCam;
import org.sightline.algorithm.mapf.solve.Solution.Ending;
import org.sightline.trace.Recorder;
import org.sightline.world.squad.Cooperate;

/** Runs the planner that the settings name, within a budget. */
public final class MapfSolver {
  private final Instance instance;
  private final Agents agents;
  private final Cooperate settings;
  private final Budget budget;
  private @Nullable MultiAgentPlanner planner;

  /** How many agents have their distances, and the sum of those agents' own shortest paths. */
  private int measured;

  private long costAlone;

  private MapfSolver(Instance instance, Cooperate settings, Budget budget) {
    this.instance = instance;
    agents = new Agents(instance);
    this.settings = settings;
    this.budget = budget;
  }

  public static Solution solve(Instance instance, Cooperate settings, Budget budget) {
    return new MapfSolver(instance, settings, budget).run(Recorder.OFF);
  }

  /** Gives the same answer as {@link #solve}, with the steps that led to it. */
  public static RecordedPlan recorded(Instance instance, Cooperate settings, Budget budget) {
    MapfSolver solver = new MapfSolver(instance, settings, budget);
    Recorder recorder = Recorder.on();
    Solution solution = solver.run(recorder);
    return new RecordedPlan(solver.agents, settings, solution, recorder.trace());
  }

  private Solution run(Recorder recorder) {
    try {
      for (int agent = 0; agent < agents.count(); agent++) {
        agents.measure(agent, budget);
        if (agents.costAlone(agent) == Distances.UNREACHABLE) {
          return noPlan(
              Ending.IMPOSSIBLE,
              agents.name(agent)
                  + " cannot reach "
                  + agents.floor().cell(agents.goal(agent))
                  + ", even alone");
        }
        costAlone += agents.costAlone(agent);
        measured++;
      }
      MultiAgentPlanner running = planner(recorder);
      planner = running;
      return running
          .plan()
          .map(paths -> new Solution(Ending.FOUND, paths, costAlone, running.expanded(), ""))
          .orElseGet(
              () ->
                  noPlan(
                      running.isComplete() ? Ending.IMPOSSIBLE : Ending.FAILED, running.failure()));
    } catch (Budget.Spent spent) {
      String shortage =
          switch (spent.limit()) {
            case WORK -> " reached its limit of steps";
            case MEMORY -> " ran out of memory";
            case TIME -> " ran out of time";
          };
      return noPlan(Ending.GAVE_UP, settings.algorithm().phrase() + shortage);
    }
  }

  private MultiAgentPlanner planner(Recorder recorder) {
    return switch (settings.algorithm()) {
      case COOPERATIVE -> new CooperativeAStar(agents, settings.order(), budget, recorder);
      case CBS -> new ConflictBasedSearch(agents, settings, budget, recorder);
      case LACAM -> new LaCam(agents, budget, recorder);
    };
  }

  private Solution noPlan(Ending ending, String reason) {
    return planner == null
        ? new Solution(ending, List.of(), costAlone + instance.roughBound(measured), 0, reason)
        : new Solution(
            ending,
            List.of(),
            Math.max(costAlone, planner.lowerBound()),
            planner.expanded(),
            reason);
  }
}
