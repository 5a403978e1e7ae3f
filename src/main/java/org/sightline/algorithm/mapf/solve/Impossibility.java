package org.sightline.algorithm.mapf.solve;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.sightline.algorithm.mapf.Budget;
import org.sightline.algorithm.mapf.Floor;
import org.sightline.algorithm.mapf.Instance;
import org.sightline.algorithm.mapf.Instance.Agent;
import org.sightline.algorithm.mapf.Regions;
import org.sightline.world.Wording;
import org.sightline.world.squad.Cooperate;
import org.sightline.world.squad.MapfAlgorithm;

/**
 * Looks for a quick proof that an instance has no plan. CBS would search such an instance for ever,
 * and cooperative A* cannot tell it from a bad order. Each connected part of the map is tried by
 * itself, since a crowd in another part would multiply the configurations to try.
 */
public final class Impossibility {
  /** What LaCAM may spend on one part, which takes a fraction of a second. */
  private static final long WORK = 5_000_000;

  /** With more agents, that work would not try all the constraints of even one configuration. */
  private static final int MOST_AGENTS = 16;

  private static final Cooperate LACAM = Cooperate.DEFAULTS.withAlgorithm(MapfAlgorithm.LACAM);

  private Impossibility() {}

  /** Returns why there is no plan. If it returns nothing, there may be a plan or there may not. */
  public static Optional<String> proof(Instance instance, long bytes, BooleanSupplier isOutOfTime) {
    Floor floor = instance.floor();
    Regions regions = new Regions(floor);
    Map<Integer, List<Agent>> groups = new LinkedHashMap<>();
    for (Agent agent : instance.agents()) {
      int part = regions.of(floor.number(agent.start()));
      if (regions.of(floor.number(agent.goal())) != part) {
        return Optional.of(agent.name() + " cannot reach " + agent.goal() + ", even alone");
      }
      groups.computeIfAbsent(part, any -> new ArrayList<>()).add(agent);
    }
    for (List<Agent> group : groups.values()) {
      if (Corridor.forbidsOrder(floor, group)) {
        return Optional.of(names(group) + " cannot get past each other in their corridor");
      }
    }
    for (List<Agent> group : groups.values()) {
      if (group.size() > 1 && group.size() <= MOST_AGENTS && !isOutOfTime.getAsBoolean()) {
        Instance part = new Instance(floor, group, instance.allowsRings());
        if (MapfSolver.solve(part, LACAM, new Budget(WORK, bytes, isOutOfTime)).ending()
            == Solution.Ending.IMPOSSIBLE) {
          return Optional.of(
              names(group) + " cannot get past each other, whatever moves they make");
        }
      }
    }
    return Optional.empty();
  }

  private static String names(List<Agent> group) {
    List<String> names = group.stream().map(Agent::name).toList();
    return names.size() == 2 ? String.join(" and ", names) : Wording.someOf(names);
  }
}
