package org.sightline.topic.squad.driving.plan;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.mapf.solve.RecordedPlan;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.world.Door;
import org.sightline.world.terrain.Terrain;

/**
 * The plans that squads have made most recently, so that a frame that is run again need not plan
 * again.
 */
public final class PlanCache {
  /** Plans with so many moves in all take about 100 MB. */
  private static final long MOST_MOVES = 1_000_000;

  private static final int MOST_PLANS = 512;

  private record Key(Briefing briefing, List<Door> doors) {}

  private final Map<Key, SquadPlan> plans = new LinkedHashMap<>();
  private long moves;
  private @Nullable Key recordedKey;
  private List<RecordedPlan> recorded = List.of();

  private PlanCache() {}

  public static PlanCache of(AgentContext context) {
    return context.planner().cache().kept(PlanCache.class, PlanCache::new);
  }

  public SquadPlan plan(Briefing briefing, Terrain terrain) {
    Key key = new Key(briefing, terrain.asItStands().doors());
    SquadPlan plan = plans.remove(key);
    if (plan == null) {
      plan = new SquadPlanner(briefing, terrain).plan();
      moves += movesIn(plan);
    }
    while (!plans.isEmpty() && (moves > MOST_MOVES || plans.size() >= MOST_PLANS)) {
      Iterator<SquadPlan> oldest = plans.values().iterator();
      moves -= movesIn(oldest.next());
      oldest.remove();
    }
    plans.put(key, plan);
    return plan;
  }

  /**
   * Returns the steps of each of a plan's attempts. They are large, so only the last plan's are
   * kept.
   */
  public List<RecordedPlan> recorded(SquadPlan plan, Terrain terrain) {
    Key key = new Key(plan.briefing(), terrain.asItStands().doors());
    if (!key.equals(recordedKey)) {
      recordedKey = null;
      recorded = List.of();
      recorded =
          plan.attempts().stream().map(new SquadPlanner(plan.briefing(), terrain)::record).toList();
      recordedKey = key;
    }
    return recorded;
  }

  private static long movesIn(SquadPlan plan) {
    return plan.moves().byMember().stream().mapToLong(List::size).sum();
  }
}
