package org.sightline.topic.navigation;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.navigation.Network;
import org.sightline.algorithm.navigation.Networks;
import org.sightline.algorithm.navigation.TooIntricate;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Arrival;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.ClearanceTest;
import org.sightline.simulation.behaviour.PlanSize;
import org.sightline.simulation.behaviour.Status;
import org.sightline.simulation.behaviour.Steering;
import org.sightline.simulation.behaviour.Target;
import org.sightline.simulation.cache.MapCache;
import org.sightline.topic.search.controller.Dithering;
import org.sightline.topic.search.controller.FallingShort;
import org.sightline.topic.search.controller.Replan;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.behaviour.Pathfind;

/**
 * {@code pathfind} over any graph but the grid: plans between points, then drives from bend to
 * bend.
 *
 * @param next the index of the point that the tank drives to
 * @param mapChanged whether a door has opened or shut since its last plan
 */
public record OffGridPathfinding(
    Pathfind settings, @Nullable Plan plan, int next, Dithering dithering, boolean mapChanged)
    implements Chaser {
  private static final Listing CODE = new Listing("pathfind");
  private static final Arrival ARRIVAL = Arrival.in(CODE);
  public static final Line BUILD =
      CODE.text("if no route, or it is out of date")
          .step(
              "  if the map is new: build its graph",
              "It has not planned on this map before, so it first builds {0}.");
  public static final Line REBUILD = CODE.or("A door has opened or shut, so it builds {0} again.");
  public static final Line JOIN =
      CODE.step(
          "  join the start and the goal to it",
          "{1}The start, {5}, is joined to {2}, and the goal, {6}, to {3}{4}.");
  static final Line LOCATE =
      CODE.or(
          "{1}Polyanya needs no graph, so it only finds the polygons that hold the start, S, and"
              + " the goal, G.");
  private static final Line HOLD =
      CODE.or(
          "{0} has moved, but new routes have only turned the tank to and fro, so it drives at"
              + " least half of this one before it searches again.");
  static final Line SEARCH =
      CODE.step("  search for a path", "Search {0} for a path from the start to the goal.");
  static final Line SEEK_NEAREST = CODE.or(FallingShort.SEEK);
  public static final Line PULL =
      CODE.step(
          "  on a mesh: pull the path tight",
          "The path zigzags from portal to portal. Its {1} make a corridor, in which the funnel"
              + " finds the shortest route.");
  static final Line ALREADY_TIGHT =
      CODE.or("Polyanya's route bends only round corners, so it is tight already.");
  public static final Line CUT_SHORT =
      CODE.step(
          "    then take every clear short cut",
          "That route is {1~} px long, but its corridor may not be the best. So look for clear runs"
              + " that skip its bends.");
  public static final Line PLANNED =
      CODE.step(
          "  keep it as the planned path",
          "The planned path is {0} px long, with {1}; the search expanded {2} to find it.");
  private static final Line NO_ROUTE =
      CODE.step(
          "if there is no route: wait",
          "{0} is unreachable: {1}. It waits for the target to move.");
  private static final Line AS_NEAR_AS_IT_GETS = CODE.or(FallingShort.WAIT);
  private static final Line NEXT_BEND =
      CODE.text("if it has no aim, or has reached it")
          .step("  aim at the next bend, or the target", "Aim at {0}, the next point of the path.");
  private static final Steering STEERING = Steering.in(CODE, "", "the aim");

  /**
   * A route's first point that is this near, in pixels, stands in for the tank's own place, and is
   * not worth a turn.
   */
  private static final double STAND_IN = 4;

  /**
   * A route, made in some frame.
   *
   * @param points if there is no route, either empty or the way to the nearest reachable point
   * @param failure why there is no route; empty if there is one
   * @param nodes the nodes of the path that was found, by where they are
   */
  public record Plan(
      int frame,
      Point targetAt,
      List<Point> points,
      Map<Point, Place> nodes,
      String failure,
      PlanSize size) {
    static Plan failed(AgentContext context, Target target, String why, PlanSize size) {
      return new Plan(context.frame(), target.at(), List.of(), Map.of(), why, size);
    }

    /**
     * Returns a point as the narration calls it: a node by the name that the search used, and any
     * other by its position.
     */
    Object nameOf(Point point) {
      return nodes.containsKey(point) ? nodes.get(point) : point;
    }
  }

  public static OffGridPathfinding of(Pathfind settings) {
    return new OffGridPathfinding(settings, null, 0, Dithering.NONE, false);
  }

  @Override
  public Chaser chase(AgentContext context, Target target) {
    Replan reason = reasonToPlan(context, target);
    if (reason == Replan.TARGET_MOVED && isHeldTo(requireNonNull(plan))) {
      context.step(HOLD, target.id());
    } else if (reason != Replan.NOT_NEEDED) {
      return follow(context, target, plan(context, target), /* isNew= */ true);
    }
    return follow(context, target, requireNonNull(plan), /* isNew= */ false);
  }

  private Replan reasonToPlan(AgentContext context, Target target) {
    if (plan == null) {
      return Replan.NO_PLAN;
    }
    if (context.vehicle().mayBeOffCourse()
        && next < plan.points().size()
        && !context.senses().testRunTo(plan.points().get(next)).isClear()) {
      return Replan.PUSHED_OFF;
    }
    if (mapChanged) {
      return Replan.MAP_CHANGED;
    }
    return isOutdated(context, target, plan) ? Replan.TARGET_MOVED : Replan.NOT_NEEDED;
  }

  /** After too much dithering, the tank keeps a plan until its aim is over halfway along. */
  private boolean isHeldTo(Plan route) {
    return dithering.isTooMuch()
        && next < route.points().size() - 1
        && 2 * next <= route.points().size();
  }

  private Chaser follow(AgentContext context, Target target, Plan route, boolean isNew) {
    List<Point> points = route.points();
    if (points.isEmpty()) {
      context.report(Status.UNREACHABLE);
      context.step(NO_ROUTE, target.id(), route.failure());
      return new OffGridPathfinding(settings, route, 0, Dithering.NONE, false);
    }
    if (!route.failure().isEmpty() && FallingShort.isAt(context, points.get(points.size() - 1))) {
      context.report(Status.UNREACHABLE);
      context.step(AS_NEAR_AS_IT_GETS, target.id());
      return new OffGridPathfinding(settings, route, points.size() - 1, Dithering.NONE, false);
    }
    int index = next;
    if (isNew || isDoneWithAim(context, points)) {
      index = isNew ? firstAim(context, points) : next + 1;
      context.step(NEXT_BEND, route.nameOf(points.get(index)));
    }
    ClearanceTest finish = index == points.size() - 1 ? context.senses().testRunTo(target) : null;
    boolean atTarget = finish != null && finish.isClear();
    Point aim = atTarget ? requireNonNull(finish).way().to() : points.get(index);
    Dithering counted = dithering;
    if (isNew && plan != null && !plan.points().isEmpty()) {
      int cells = (int) (route.size().length() / context.scenario().tileSize());
      counted = dithering.afterNewPlan(context.vehicle(), cells, plan.points().get(next), aim);
    }
    STEERING.approach(context, aim, atTarget ? target.id() : route.nameOf(aim));
    return new OffGridPathfinding(settings, route, index, counted, false);
  }

  /**
   * Whether the tank is on the bend that it aims at, or was pushed to where it can skip that bend.
   */
  private boolean isDoneWithAim(AgentContext context, List<Point> points) {
    return next < points.size() - 1
        && (points.get(next).equals(context.at())
            || (context.vehicle().mayBeOffCourse()
                && context.senses().testRunTo(points.get(next + 1)).isClear()));
  }

  private static int firstAim(AgentContext context, List<Point> points) {
    boolean past =
        points.size() > 1
            && (points.get(0).equals(context.at())
                || (points.get(0).distanceTo(context.at()) < STAND_IN
                    && context.senses().testRunTo(points.get(1)).isClear()));
    return past ? 1 : 0;
  }

  /** Whether the target has changed cell, or has moved out of reach of the last leg. */
  private boolean isOutdated(AgentContext context, Target target, Plan route) {
    return Replan.hasChangedCell(context.scenario(), route.targetAt(), target)
        || (!route.targetAt().equals(target.at())
            && next >= route.points().size() - 1
            && (route.points().isEmpty() || !context.senses().testRunTo(target).isClear()));
  }

  private Plan plan(AgentContext context, Target target) {
    Network network;
    try {
      network = graph(context.planner().map(), context.radius());
    } catch (TooIntricate refusal) {
      return Plan.failed(
          context, target, String.valueOf(refusal.getMessage()), new PlanSize(0, 0, 0));
    }
    boolean builds = plan == null || mapChanged;
    if (builds) {
      context.step(plan == null ? BUILD : REBUILD, settings.over().phrase());
      context.log().recorder().include(network.construction());
    }
    boolean hasMoved = !builds && plan != null && !plan.targetAt().equals(target.at());
    return new OffGridPlanning(context, settings, target, network)
        .plan(hasMoved ? target.id() + " has moved. " : "");
  }

  @Override
  public Chaser afterMapChange() {
    return new OffGridPathfinding(settings, plan, next, dithering, true);
  }

  @Override
  public Optional<PlanSize> planSize() {
    return Optional.ofNullable(plan).map(Plan::size);
  }

  @Override
  public Arrival arrival() {
    return ARRIVAL;
  }

  @Override
  public int decidedIn() {
    return plan == null ? 0 : plan.frame();
  }

  /** Before the first plan, the graph is built only if the map is small. */
  @Override
  public Optional<Network> network(MapCache map, double radius) {
    if (plan == null && !Networks.areQuick(map.terrain().scenario())) {
      return Optional.empty();
    }
    try {
      return Optional.of(graph(map, radius));
    } catch (TooIntricate saidInTheNarration) {
      return Optional.empty();
    }
  }

  private Network graph(MapCache map, double radius) throws TooIntricate {
    return map.kept(Networks.class, Networks::new).of(settings, radius);
  }
}
