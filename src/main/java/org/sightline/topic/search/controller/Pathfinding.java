package org.sightline.topic.search.controller;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Arrival;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.ClearanceTest;
import org.sightline.simulation.behaviour.PlanSize;
import org.sightline.simulation.behaviour.Status;
import org.sightline.simulation.behaviour.Steering;
import org.sightline.simulation.behaviour.Target;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.behaviour.Pathfind;

/** {@code pathfind}: plans over the grid, then drives from aim to aim along the plan. */
public record Pathfinding(
    Pathfind settings,
    @Nullable Plan plan,
    @Nullable Aim aim,
    Dithering dithering,
    Knowledge knowledge)
    implements Chaser {
  private static final Listing CODE = new Listing("pathfind");
  private static final Arrival ARRIVAL = Arrival.in(CODE);
  private static final Line SEARCH =
      CODE.text("if no path, or it is out of date")
          .step(
              "  search for a path to the target",
              "There is no path yet, so search from {0} to {1}, where {2} is.");
  private static final Line SEARCH_AGAIN =
      CODE.or("{2} has moved, so search again, from {0} to {1}.");
  private static final Line SEARCH_NEW_MAP =
      CODE.or("A door has opened or shut, so search again, from {0} to {1}.");
  private static final Line SEARCH_SEEN =
      CODE.or("Search again with what it has seen, from {0} to {1}.");
  private static final Line SEARCH_PUSHED =
      CODE.or("It has been pushed out of reach of its path, so search again, from {0} to {1}.");
  static final Line SEARCH_NEARBY =
      CODE.or(
          "Search from {0} to {1}, the nearest cell with room for the tank and a clear run to"
              + " {2}.");
  static final Line SEEK_NEAREST = CODE.or(FallingShort.SEEK);
  private static final Line HOLD =
      CODE.or(
          "{0} has moved, but new paths have only turned the tank to and fro, so it drives at least"
              + " half of this one before it searches again.");
  public static final Line PLANNED =
      CODE.step(
          "  keep it as the planned path",
          "The path has {0} and costs {1}; the search expanded {2} to find it.");
  private static final Line NO_ROUTE =
      CODE.step(
          "if there is no route: wait",
          "{0} is unreachable: {1}. It waits for the target to move.");
  private static final Line NO_OWN_ROUTE = CODE.or("{1}");
  private static final Line AS_NEAR_AS_IT_GETS = CODE.or(FallingShort.WAIT);
  public static final Line NEXT_CELL =
      CODE.text("if it has no aim, or has reached it")
          .step("  aim at the path's next cell, or", "Aim at {0}, the next cell of the path.");
  public static final Line AT_TARGET = CODE.or("The path is used up, so aim at {0} itself.");
  private static final Line FARTHEST =
      CODE.or("It avoids, so it aims at {0}, as far along the path as it has a clear run.");
  private static final Line JOSTLED =
      CODE.or(
          "Another body has put it off its line, so it aims at {0}, as far along the path as it has"
              + " a clear run.");
  static final Line SMOOTH =
      CODE.step(
          "  if smooth: for each cell, farthest first",
          "Look for the farthest cell of the path with a clear run, starting from its end, {0}.");
  public static final Line BLOCKED =
      CODE.detail(
          "    if the run is blocked or costlier: skip",
          "No clear run to {0}: the body would hit {1}.");
  public static final Line COSTLIER =
      CODE.or(
          "The run to {0} is clear, but crosses ground of cost {2}, and the path up to there"
              + " nothing more expensive than {3}.");
  public static final Line CLEAR =
      CODE.detail(
          "    else aim at it",
          "The run to {0} is clear, so aim there and leave out {2} of the path.");
  private static final Steering STEERING = Steering.in(CODE, "", "the aim");

  /**
   * A route over the grid, made in some frame.
   *
   * @param nearestGoal the best cell to end in when the plan was made; a change calls for a new
   *     plan
   * @param cells if there is no route, either empty or the way to the nearest reachable cell
   * @param failure why there is no route; empty if there is one
   */
  public record Plan(
      int frame,
      Point targetAt,
      @Nullable Cell nearestGoal,
      List<Cell> cells,
      String failure,
      PlanSize size)
      implements PlanEndpoints.GridPlan {
    @Override
    public @Nullable Cell end() {
      return cells.isEmpty() ? null : cells.get(cells.size() - 1);
    }

    /** Whether the plan leads only to the reachable cell that is nearest the target. */
    public boolean fallsShort() {
      return !cells.isEmpty() && !failure.isEmpty();
    }
  }

  /**
   * The point that the tank drives to.
   *
   * @param index the index of the aim's cell in the plan, or the plan's size if the aim is the
   *     target itself
   */
  public record Aim(int index, Point point, List<ClearanceTest> tried) {
    /** Returns what the narration calls the aim. */
    Object name(Plan plan, Target target) {
      return index < plan.cells().size() ? plan.cells().get(index) : target.id();
    }
  }

  public static Pathfinding of(Pathfind settings) {
    return new Pathfinding(settings, null, null, Dithering.NONE, Knowledge.NONE);
  }

  @Override
  public Chaser chase(AgentContext context, Target target) {
    Knowledge known = knowledge.afterLooking(context, settings.sensor());
    Cell goal = PlanEndpoints.nearestGoal(context, target, known.mapChanged() ? null : plan);
    Aim wayBack =
        context.vehicle().mayBeOffCourse() && plan != null && aim != null
            ? Aiming.whileAvoiding(context, target, plan.cells(), aim.index(), known)
            : null;
    Replan reason = reasonToPlan(context, target, known, goal, wayBack);
    if (reason == Replan.TARGET_MOVED && isHeldTo(context, requireNonNull(plan))) {
      context.step(HOLD, target.id());
    } else if (reason != Replan.NOT_NEEDED) {
      Pathfinding planned = followNewPlan(context, target, known, goal, reason);
      // A frame is read by its last step, so a frame with a wrong search ends on that search's
      // verdict.
      context
          .planner()
          .wrongStudentSearch()
          .ifPresent(
              search ->
                  context.step(
                      search.step(search.size() - 1).line(),
                      search.trip().goal(),
                      search.judgement().sentence()));
      return planned;
    }
    return followOldPlan(context, target, known, wayBack);
  }

  /**
   * Returns why the tank must plan. {@code wayBack} is the aim that returns a jostled tank to its
   * path, if there is one.
   */
  private Replan reasonToPlan(
      AgentContext context,
      Target target,
      Knowledge known,
      @Nullable Cell goal,
      @Nullable Aim wayBack) {
    if (plan == null) {
      return Replan.NO_PLAN;
    }
    if (hasSeenAnotherCost(context, known)) {
      return Replan.COST_SEEN;
    }
    if (context.vehicle().mayBeOffCourse() && aim != null && wayBack == null) {
      return Replan.PUSHED_OFF;
    }
    if (known.mapChanged()) {
      return Replan.MAP_CHANGED;
    }
    return isOutdated(context, target, plan, goal) ? Replan.TARGET_MOVED : Replan.NOT_NEEDED;
  }

  private Pathfinding followNewPlan(
      AgentContext context, Target target, Knowledge known, @Nullable Cell goal, Replan reason) {
    GridPlanning.Planned planned =
        new GridPlanning(context, settings, target).plan(goal, known, lineFor(reason));
    Plan fresh = planned.plan();
    Knowledge knownNow = planned.known().afterPlanning();
    if (leadsNoFarther(context, fresh)) {
      return waitForRoute(context, target, fresh, knownNow);
    }
    Aim first = Aiming.next(context, settings, target, fresh.cells(), 0, knownNow);
    Dithering counted =
        reason == Replan.TARGET_MOVED && aim != null
            ? dithering.afterNewPlan(
                context.vehicle(), fresh.cells().size(), aim.point(), first.point())
            : dithering;
    STEERING.approach(context, first.point(), first.name(fresh, target));
    return new Pathfinding(settings, fresh, first, counted, knownNow);
  }

  private Pathfinding followOldPlan(
      AgentContext context, Target target, Knowledge known, @Nullable Aim wayBack) {
    Plan old = requireNonNull(plan);
    if (aim == null || leadsNoFarther(context, old)) {
      return waitForRoute(context, target, old, known);
    }
    Aim next = aim;
    if (wayBack != null) {
      next = wayBack;
      context.step(context.vehicle().avoids() ? FARTHEST : JOSTLED, next.name(old, target));
    } else if (next.point().equals(context.at()) || next.index() == old.cells().size()) {
      next = Aiming.next(context, settings, target, old.cells(), next.index(), known);
    }
    STEERING.approach(context, next.point(), next.name(old, target));
    return new Pathfinding(settings, old, next, dithering, known);
  }

  private static boolean leadsNoFarther(AgentContext context, Plan plan) {
    Cell end = plan.end();
    return end == null
        || (plan.fallsShort() && FallingShort.isAt(context, context.scenario().centreOf(end)));
  }

  private Pathfinding waitForRoute(
      AgentContext context, Target target, Plan failed, Knowledge known) {
    context.report(Status.UNREACHABLE);
    Line noRoute = settings.myCode() == null ? NO_ROUTE : NO_OWN_ROUTE;
    context.step(failed.fallsShort() ? AS_NEAR_AS_IT_GETS : noRoute, target.id(), failed.failure());
    return new Pathfinding(settings, failed, null, Dithering.NONE, known);
  }

  private static Line lineFor(Replan reason) {
    return switch (reason) {
      case NO_PLAN -> SEARCH;
      case COST_SEEN -> SEARCH_SEEN;
      case PUSHED_OFF -> SEARCH_PUSHED;
      case MAP_CHANGED -> SEARCH_NEW_MAP;
      case TARGET_MOVED, NOT_NEEDED -> SEARCH_AGAIN;
    };
  }

  private boolean hasSeenAnotherCost(AgentContext context, Knowledge known) {
    Explored before = knowledge.explored();
    Explored now = known.explored();
    return plan != null
        && aim != null
        && before != null
        && now != null
        && now.changesCostOf(
            context,
            plan.cells().subList(Math.max(0, aim.index() - 1), plan.cells().size()),
            before);
  }

  private static boolean isOutdated(
      AgentContext context, Target target, Plan plan, @Nullable Cell goal) {
    return Replan.hasChangedCell(context.scenario(), plan.targetAt(), target)
        || !Objects.equals(plan.nearestGoal(), goal)
        || (!plan.targetAt().equals(target.at())
            && !plan.fallsShort()
            && PlanEndpoints.isOutOfReach(context, target, plan));
  }

  /**
   * After too much dithering, the tank keeps a plan until it has reached an aim at least halfway
   * along.
   */
  private boolean isHeldTo(AgentContext context, Plan route) {
    return dithering.isTooMuch()
        && aim != null
        && aim.index() < route.cells().size()
        && (2 * aim.index() < route.cells().size() || !aim.point().equals(context.at()));
  }

  @Override
  public Chaser afterMapChange() {
    return new Pathfinding(settings, plan, aim, dithering, knowledge.afterMapChange());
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
}
