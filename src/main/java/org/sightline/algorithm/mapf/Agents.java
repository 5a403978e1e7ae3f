package org.sightline.algorithm.mapf;

import java.util.List;
import org.sightline.world.Wording;

/** An instance as the planners read it: agents and cells by number, with each agent's distances. */
public final class Agents {
  private final Instance instance;
  private final int[] starts;
  private final int[] goals;
  private final Distances[] distances;

  public Agents(Instance instance) {
    this.instance = instance;
    starts = instance.agents().stream().mapToInt(agent -> floor().number(agent.start())).toArray();
    goals = instance.agents().stream().mapToInt(agent -> floor().number(agent.goal())).toArray();
    distances = new Distances[starts.length];
  }

  /** Works out an agent's distances, which must be done for each agent before any planner runs. */
  public void measure(int agent, Budget budget) {
    budget.keep((long) Character.BYTES * floor().size());
    distances[agent] = new Distances(floor(), goals[agent]);
  }

  public Floor floor() {
    return instance.floor();
  }

  public boolean allowsRings() {
    return instance.allowsRings();
  }

  public int count() {
    return starts.length;
  }

  public String name(int agent) {
    return instance.agents().get(agent).name();
  }

  public int start(int agent) {
    return starts[agent];
  }

  public int goal(int agent) {
    return goals[agent];
  }

  /** Returns the fewest moves from a cell to an agent's goal. */
  public int distance(int agent, int cell) {
    return distances[agent].from(cell);
  }

  /** Returns the cost of an agent's path if the agent were alone. */
  public int costAlone(int agent) {
    return distance(agent, starts[agent]);
  }

  /** Returns the names of some agents as a phrase, such as "A, B and C". */
  public String names(List<Integer> some) {
    return Wording.allOf(some.stream().map(this::name).toList());
  }
}
