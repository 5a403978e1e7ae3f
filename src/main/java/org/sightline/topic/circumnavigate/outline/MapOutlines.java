package org.sightline.topic.circumnavigate.outline;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Target;
import org.sightline.simulation.cache.MapCache;

/** The outlines of one map, kept for each size of tank. */
public final class MapOutlines {
  /** The margin of something as thin as a thread, in pixels. */
  private static final double THREAD = 0.01;

  private record Traced(int groupId, double radius) {}

  private final Map<Double, Outlines> byMargin = new HashMap<>();

  private MapOutlines() {}

  /** Returns the outlines for this tank's size. */
  public static Outlines of(AgentContext context) {
    return withMargin(context.planner().map(), context.radius() + Outlines.CLEARANCE);
  }

  private static Outlines withMargin(MapCache map, double margin) {
    return map.kept(MapOutlines.class, terrain -> new MapOutlines())
        .byMargin
        .computeIfAbsent(margin, wide -> new Outlines(map.terrain(), wide));
  }

  /** Returns where one frame's move from a point toward another would enter an outline. */
  public static Optional<Ring.Spot> entry(
      AgentContext context, Point from, Point toward, int ignoredGroup) {
    context.senses().countLine();
    return of(context)
        .entry(new Segment(from, from.toward(toward, context.tank().speed())), ignoredGroup);
  }

  /**
   * Notes that the tank traces a ring's obstacle, and returns whether a tank of its size has
   * before.
   */
  public static boolean wasTracedBefore(AgentContext context, Ring ring) {
    return !context.planner().isFirstToNeed(new Traced(ring.groupId(), context.radius()));
  }

  /** Whether something as thin as a thread could get to the target. Only the narration asks. */
  public static boolean hasGapTo(AgentContext context, Target target) {
    return withMargin(context.planner().map(), THREAD).connect(context.at(), target.at());
  }
}
