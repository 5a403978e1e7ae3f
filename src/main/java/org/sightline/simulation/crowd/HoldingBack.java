package org.sightline.simulation.crowd;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.steering.Crowd;
import org.sightline.algorithm.steering.Intent;
import org.sightline.algorithm.steering.Intent.Stage;
import org.sightline.algorithm.steering.Mover;
import org.sightline.algorithm.steering.orca.Orca;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Arrival;
import org.sightline.simulation.behaviour.Status;
import org.sightline.simulation.behaviour.Target;
import org.sightline.trace.Line;

/**
 * The ways in which other bodies take a tank's frame from its behaviour: it makes way, waits, or
 * stops beside a goal that is taken. It also keeps the tank's {@link Journey} through one frame.
 */
final class HoldingBack {
  /** The frames that a tank waits after making way for a passing tank. */
  private static final int PASSING_PAUSE = 30;

  /** The frames that a tank waits after making way for a tank with the same goal. */
  private static final int TURN_PAUSE = 15;

  private final Crowd crowd;
  private final int index;
  private final AgentContext context;
  private final Motion before;
  private final Mover self;

  private Journey journey;
  private @Nullable Target target;
  private int relay;
  private boolean yielding;
  private boolean amongTheStopped;
  private boolean waiting;

  HoldingBack(Crowd crowd, int index, AgentContext context, Motion before) {
    this.crowd = crowd;
    this.index = index;
    this.context = context;
    this.before = before;
    self = crowd.get(index);
    journey = before.journey();
  }

  @Nullable Target target() {
    return target;
  }

  Journey journey() {
    return journey;
  }

  /** See {@link Intent#relay}. */
  int relay() {
    return relay;
  }

  /** Whether the tank is making way in this frame, or pausing after that. */
  boolean isYielding() {
    return yielding;
  }

  /** Whether the tank has given up, and is waiting for a body to move. */
  boolean isWaiting() {
    return waiting;
  }

  /** Whether the tank is on its goal, or among the tanks that have stopped round the goal. */
  boolean isThere() {
    return amongTheStopped || isParked();
  }

  void chasing(Target now) {
    target = now;
    journey = isSameTrip() ? before.journey().seeing(crowd.arrivals()) : Journey.NEW;
  }

  private boolean isSameTrip() {
    return target != null && target.at().equals(before.intent().destination());
  }

  /** Takes the frame from the behaviour if the tank must make way, wait or stop beside its goal. */
  boolean holdsBack(Target goal) {

    return (isSameTrip() && (makesWay() || pauses()))
        || (!goal.isPlayer() && stopsBeside(goal))
        || waitsForGood();
  }

  private boolean makesWay() {
    RightOfWay rules = new RightOfWay(crowd, index, context.obstacles());
    Mover other = rules.claimant().orElse(null);
    if (other == null) {
      return false;
    }
    yielding = true;
    relay = other.intent().relay() + 1;
    boolean takesTurns = RightOfWay.takesTurns(self, other);
    journey = journey.withPause(takesTurns ? TURN_PAUSE : PASSING_PAUSE);
    context.log().keepStatus();
    context.move(self.at().plus(rules.wayOut(other, context.tank().speed())));
    double distance = self.at().distanceTo(context.at());
    Line made = takesTurns ? BodyLines.TAKE_TURNS : BodyLines.MAKE_WAY;
    context.step(
        distance < MoveInCrowd.NOTHING ? BodyLines.NO_WAY_OUT : made, other.id(), distance);
    return true;
  }

  private boolean pauses() {
    if (journey.pause() == 0) {
      return false;
    }
    yielding = true;
    relay = before.intent().relay();
    context.log().keepStatus();
    context.step(BodyLines.PAUSE);
    if (!new RightOfWay(crowd, index, context.obstacles()).waitsForATurn()) {
      journey = journey.withPause(journey.pause() - 1);
    }
    return true;
  }

  private boolean stopsBeside(Target goal) {
    TakenGoal taken = TakenGoal.of(crowd, index, goal.at()).orElse(null);
    double distance = self.at().distanceTo(goal.at());
    if (taken == null || distance <= Arrival.GAP) {
      journey = journey.withCrowded(0);
      return false;
    }
    amongTheStopped = taken.isAmongTheStopped();
    // A tank whose forces take it away from its goal has no reason to stop.
    boolean approaches = before.intent().preferredVelocity().dot(goal.at().minus(self.at())) > 0;
    int crowded = journey.crowded();
    if (approaches && taken.touchesTaker()) {
      crowded = TakenGoal.MOST_CROWDED;
    } else if (amongTheStopped && (approaches || before.intent().hindered())) {
      crowded++;
    }
    journey = journey.withCrowded(Math.min(TakenGoal.MOST_CROWDED, crowded));
    if (crowded < TakenGoal.MOST_CROWDED) {
      return false;
    }
    context.log().reportGoalTaken(taken.taker().id());
    context.step(BodyLines.BESIDE, taken.taker().id(), distance);
    return true;
  }

  /** A tank that has given up drives only while no body has stopped in its way. */
  private boolean waitsForGood() {
    if (!journey.hasGivenUp()) {
      return false;
    }
    Optional<Mover> inTheWay =
        crowd.within(index, context.vehicle().avoids() ? RightOfWay.NOTICE : Arrival.GAP).stream()
            .filter(other -> !other.stage().isUnderWay() && !isTarget(other))
            .filter(other -> self.headsInto(other, before.intent().preferredVelocity(), Orca.SPARE))
            .findFirst();
    inTheWay.ifPresent(
        other -> {
          waiting = true;
          context.report(Status.STUCK);
          context.step(BodyLines.GIVEN_UP, other.id());
        });
    return inTheWay.isPresent();
  }

  boolean isTarget(Mover other) {
    return target != null && target.isPlayer() && target.id().equals(other.id());
  }

  /**
   * Makes way, if need be, with a tank that its behaviour has not moved. Returns whether it did.
   */
  boolean makesWayIfIdle() {
    return !yielding && self.stage() != Stage.DRIVING && makesWay();
  }

  /**
   * Returns the journey at the end of this frame. A tank is still if it has neither moved nor
   * turned.
   */
  Journey journeyAfter(boolean isStill, boolean hindered) {
    if (target == null) {
      return Journey.NEW;
    }
    if (isParked() || context.log().status() == Status.GOAL_TAKEN) {
      return journey.completed().withPause(yielding ? journey.pause() : 0);
    }
    boolean blockedForGood =
        isStill && context.log().status() == Status.STUCK && !context.vehicle().avoids();
    return blockedForGood || context.log().status() == Status.UNREACHABLE
        ? journey
        : journey.after(context.at().distanceTo(target.at()), hindered);
  }

  boolean isParked() {
    return context.log().status() == Status.ARRIVED
        || (target != null
            && !target.isPlayer()
            && context.at().distanceTo(target.at()) <= Arrival.GAP);
  }
}
