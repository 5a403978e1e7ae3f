package org.sightline.topic.squad.planning;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sightline.algorithm.mapf.Agents;
import org.sightline.algorithm.mapf.solve.RecordedPlan;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.simulation.FrameRecord;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Step;
import org.sightline.world.squad.MapfAlgorithm;

/**
 * A squad's planner as it stands at the position shown. While the squad drives, that is the
 * planner's last step.
 */
final class PlanMoment {
  /** The log of a search or of a call of PIBT, and the index of the step shown within it. */
  record Inside<T>(T log, int index) {}

  private final Moment moment;
  private final RecordedPlan plan;
  private final Position first;
  private final int index;
  private final boolean underWay;
  private final List<FrameTrace.Part> parts;
  private final Map<String, Integer> lanes = new HashMap<>();

  private PlanMoment(Moment moment, RecordedPlan plan, Position first, int reached) {
    this.moment = moment;
    this.plan = plan;
    this.first = first;
    index = Math.min(reached, plan.size() - 1);
    underWay = index == reached;
    parts = plan.steps().partsUpTo(index);
    moment.scenario().tanks().forEach(tank -> lanes.put(tank.id(), lanes.size()));
  }

  /**
   * Returns the last planner that has begun in the decision on which the watched tank is acting.
   */
  static Optional<PlanMoment> of(Moment moment) {
    FrameRecord decision = moment.decision();
    int shown = decision.frame() == moment.frame() ? moment.index() : decision.trace().size() - 1;
    List<FrameTrace.Part> begun = decision.trace().partsUpTo(shown);
    for (int i = begun.size() - 1; i >= 0; i--) {
      if (begun.get(i) instanceof FrameTrace.Included part
          && part.trace() instanceof RecordedPlan plan
          && plan.size() > 0) {
        return Optional.of(
            new PlanMoment(
                moment, plan, new Position(decision.frame(), part.start()), shown - part.start()));
      }
    }
    return Optional.empty();
  }

  /** Returns the planner only if the step shown is one of its own. */
  static Optional<PlanMoment> underWayIn(Moment moment) {
    return moment.isFrameEnd() ? Optional.empty() : of(moment).filter(PlanMoment::isUnderWay);
  }

  Moment moment() {
    return moment;
  }

  Agents agents() {
    return plan.agents();
  }

  MapfAlgorithm algorithm() {
    return plan.settings().algorithm();
  }

  boolean isUnderWay() {
    return underWay;
  }

  Step step() {
    return plan.step(index);
  }

  /** Returns where one of the planner's steps lies on the timeline. */
  Position positionOf(int planStep) {
    return new Position(first.frame(), first.step() + planStep);
  }

  /** Returns the planner's own steps so far, without those of the searches inside them. */
  Stream<FrameTrace.Own> ownSteps() {
    return parts.stream().filter(FrameTrace.Own.class::isInstance).map(FrameTrace.Own.class::cast);
  }

  /** Returns the last of the planner's own steps so far that passes a test. */
  Optional<Step> last(Predicate<Step> test) {
    for (int i = parts.size() - 1; i >= 0; i--) {
      if (parts.get(i) instanceof FrameTrace.Own own && test.test(own.step())) {
        return Optional.of(own.step());
      }
    }
    return Optional.empty();
  }

  /** Returns the step shown or, inside a search, the planner's step that called it. */
  Step lastOwn() {
    return last(any -> true).orElseThrow();
  }

  <T> Optional<T> lastSubject(Class<T> type) {
    return last(step -> step.subject(type).isPresent()).flatMap(step -> step.subject(type));
  }

  /** Returns the log that holds the step shown, if it is of this type. */
  <T> Optional<Inside<T>> inside(Class<T> type) {
    return parts.get(parts.size() - 1) instanceof FrameTrace.Included part
            && type.isInstance(part.trace())
        ? Optional.of(new Inside<>(type.cast(part.trace()), index - part.start()))
        : Optional.empty();
  }

  /** Returns the index, in the scenario, of an agent's tank. */
  int lane(int agent) {
    return lanes.getOrDefault(agents().name(agent), agent);
  }

  PlanRoles.Paint paint(int agent) {
    return PlanRoles.ofLane(lane(agent));
  }

  /** Returns the agent of the watched tank, or the first agent if that tank is not in the plan. */
  int watchedAgent() {
    return IntStream.range(0, agents().count())
        .filter(agent -> lane(agent) == moment.watched())
        .findFirst()
        .orElse(0);
  }

  Cell cell(int number) {
    return agents().floor().cell(number);
  }

  Point centre(int cell) {
    return moment.scenario().centreOf(cell(cell));
  }

  Box box(int cell) {
    return moment.scenario().boxOf(cell(cell));
  }
}
