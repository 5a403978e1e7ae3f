package org.sightline.topic.navigation;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.grid.FlowField;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Arrival;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.Status;
import org.sightline.simulation.behaviour.Steering;
import org.sightline.simulation.behaviour.Surroundings;
import org.sightline.simulation.behaviour.Target;
import org.sightline.topic.search.controller.PlanEndpoints;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.terrain.Terrain;

/**
 * {@code flow}: follows the arrows of a field, which the first tank to need it makes for all.
 *
 * @param aim the cell that the tank drives to; null at first, and once the tank heads for the
 *     target itself
 */
public record FlowFollowing(@Nullable Plan plan, @Nullable Cell aim, boolean mapChanged)
    implements Chaser {
  public static final FlowFollowing START = new FlowFollowing(null, null, false);
  private static final Listing CODE = new Listing("flow");
  private static final Arrival ARRIVAL = Arrival.in(CODE);
  private static final Line SHARE =
      CODE.text("if no field, or it is out of date")
          .step(
              "  if another tank has it: share it",
              "{1} has the field to {0} already, so this tank searches nothing.");
  private static final Line MAKE =
      CODE.step(
          "  else search out from the target",
          "No tank has a field to {0}, where {1} is, so this one makes it.");
  public static final Line PLANNED =
      CODE.step(
          "  look up its own cell", "By the field, it costs {2} to get from {1} to the target.");
  public static final Line NO_ARROW = CODE.or("The field has no arrow in {1}.");
  private static final Line NO_ROUTE =
      CODE.step(
          "if there is no route: wait",
          "{0} is unreachable: no arrow leads there from this tank's cell. It waits for the target"
              + " to move.");
  private static final Line ARROW =
      CODE.text("if it has no aim, or has reached it")
          .step(
              "  aim where its cell's arrow points",
              "The arrow in {0} points at {1}, so aim there.");
  private static final Line ONWARD =
      CODE.or(
          "Other bodies have put it off its line, so it follows the arrows from {0} as far as {1},"
              + " and aims there.");
  private static final Line CENTRE =
      CODE.or("Aim first at the centre of {0}, from which the run is clear.");
  private static final Line AT_TARGET = CODE.or("The arrows end here, so aim at {0} itself.");
  private static final Steering STEERING = Steering.in(CODE, "", "the aim");

  private static final int CELLS_AHEAD = 4;

  /**
   * The field that the tank has followed since some frame.
   *
   * @param nearestGoal the best cell to end in when the plan was made; a change calls for another
   *     field
   * @param searched the goal of the field, or null if no cell had room for a goal
   */
  public record Plan(
      int frame,
      Point targetAt,
      @Nullable Cell nearestGoal,
      @Nullable Cell searched,
      boolean hasRoute)
      implements PlanEndpoints.GridPlan {
    @Override
    public @Nullable Cell end() {
      return hasRoute ? searched : null;
    }
  }

  @Override
  public Chaser chase(AgentContext context, Target target) {
    Cell nearest = PlanEndpoints.nearestGoal(context, target, mapChanged ? null : plan);
    Plan now =
        plan == null || isOutdated(context, target, plan, nearest)
            ? plan(context, target, nearest)
            : plan;
    Cell goal = now.end();
    if (goal == null) {
      context.report(Status.UNREACHABLE);
      context.step(NO_ROUTE, target.id());
      return new FlowFollowing(now, null, false);
    }
    // The tank finishes a move once begun, or a pacing target could keep it turning on the spot.
    Cell next =
        aim != null
                && !mapChanged
                && !context.vehicle().mayBeOffCourse()
                && !context.scenario().centreOf(aim).equals(context.at())
            ? aim
            : aim(context, target, goal);
    if (next == null) {
      STEERING.approach(context, context.vehicle().arriving(context.at(), target), target.id());
    } else {
      STEERING.approach(context, context.scenario().centreOf(next), next);
    }
    return new FlowFollowing(now, next, false);
  }

  private boolean isOutdated(
      AgentContext context, Target target, Plan old, @Nullable Cell nearest) {
    return mapChanged
        || !Objects.equals(nearest, old.nearestGoal())
        || PlanEndpoints.isOutOfReach(context, target, old);
  }

  private static Plan plan(AgentContext context, Target target, @Nullable Cell nearest) {
    Cell start = PlanEndpoints.start(context).orElse(null);
    if (start == null || nearest == null) {
      return new Plan(context.frame(), target.at(), nearest, null, false);
    }
    long before = context.planner().cellsExpanded();
    FlowField field = field(context, target, nearest);
    if (Double.isInfinite(field.cost(start))) {
      // A wide tank may be able to touch its target from this side of a narrow gap.
      Cell thisSide =
          PlanEndpoints.reachableGoal(context, context.planner().grid(), target, start, 8)
              .orElse(null);
      field = thisSide == null ? field : field(context, target, thisSide);
    }
    if (Double.isInfinite(field.cost(start))) {
      context.step(NO_ARROW, field, start);
      return new Plan(context.frame(), target.at(), nearest, field.goal(), false);
    }
    context
        .log()
        .announcePlan(field.cost(start), (int) (context.planner().cellsExpanded() - before));
    context.step(PLANNED, field, start, field.cost(start));
    return new Plan(context.frame(), target.at(), nearest, field.goal(), true);
  }

  private static FlowField field(AgentContext context, Target target, Cell goal) {
    Terrain terrain = context.planner().map().terrain();
    Optional<Surroundings.Mate> holder =
        context
            .senses()
            .tanks()
            .filter(
                mate ->
                    terrain.gridRadius(mate.tank().radius())
                        == terrain.gridRadius(context.radius()))
            .filter(
                mate ->
                    mate.controller().chasing().orElse(null) instanceof FlowFollowing other
                        && !other.mapChanged
                        && other.plan != null
                        && goal.equals(other.plan.searched()))
            .findFirst();
    if (holder.isPresent()) {
      context.step(SHARE, goal, holder.get().tank().id());
      return FlowFields.lookUp(context.planner(), goal);
    }
    context.step(MAKE, goal, target.id());
    return FlowFields.search(context.planner(), goal, context.log().recorder());
  }

  private static @Nullable Cell aim(AgentContext context, Target target, Cell goal) {
    Cell own = PlanEndpoints.start(context).orElse(goal);
    FlowField field = FlowFields.lookUp(context.planner(), goal);
    Cell next = field.next(own).orElse(null);
    Cell onward = context.vehicle().wasJostled() ? farthestClear(context, field, own) : own;
    if (field.next(onward).isEmpty() && context.senses().testRunTo(target).isClear()) {
      context.step(AT_TARGET, target.id());
      return null;
    }
    if (!onward.equals(own) && !onward.equals(next)) {
      context.step(ONWARD, own, onward);
      return onward;
    }
    if (next != null && context.senses().testRunTo(context.scenario().centreOf(next)).isClear()) {
      context.step(ARROW, own, next);
      return next;
    }
    context.step(CENTRE, own);
    return own;
  }

  /** The next cell may have a body on it, so a tank among bodies aims some cells further on. */
  private static Cell farthestClear(AgentContext context, FlowField field, Cell own) {
    Cell farthest = own;
    Cell ahead = own;
    for (int i = 0; i < CELLS_AHEAD; i++) {
      ahead = field.next(ahead).orElse(ahead);
      if (context.senses().testRunTo(context.scenario().centreOf(ahead)).isClear()) {
        farthest = ahead;
      }
    }
    return farthest;
  }

  @Override
  public Chaser afterMapChange() {
    return new FlowFollowing(plan, aim, true);
  }

  @Override
  public Arrival arrival() {
    return ARRIVAL;
  }

  @Override
  public int decidedIn() {
    return plan == null ? 0 : plan.frame();
  }

  /** The field's arrows are shown in place of the search's colours. */
  @Override
  public boolean showsFinishedSearch() {
    return false;
  }
}
