package org.sightline.simulation.crowd;

import java.util.Optional;
import org.sightline.algorithm.steering.Crowd;
import org.sightline.algorithm.steering.Intent.Stage;
import org.sightline.algorithm.steering.Mover;
import org.sightline.algorithm.steering.orca.Orca;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.Arrival;

/** A goal that a tank cannot arrive at, because another body has come to rest on it. */
record TakenGoal(Crowd crowd, int index, Mover taker) {
  /** A tank works its way in among those that have stopped there for at most so many frames. */
  static final int MOST_CROWDED = 45;

  /**
   * A tank is among those that have stopped at the goal when it is within this many pixels of one
   * of them.
   */
  private static final double AMONG = 12;

  static Optional<TakenGoal> of(Crowd crowd, int index, Point goal) {
    Mover self = crowd.get(index);
    Mover taker = null;
    for (Mover other : crowd.overlapping(index, goal, roomNeeded(self))) {
      if (staysOn(goal, other, self)
          && (taker == null || other.at().distanceTo(goal) < taker.at().distanceTo(goal))) {
        taker = other;
      }
    }
    return taker == null ? Optional.empty() : Optional.of(new TakenGoal(crowd, index, taker));
  }

  /** Whether a body is so near a tank's destination that the tank has no room to arrive. */
  static boolean covers(Mover body, Mover tank) {
    Point destination = tank.intent().destination();
    return destination != null
        && body.at().distanceTo(destination) < body.radius() + roomNeeded(tank);
  }

  /**
   * Returns the radius round the goal that must be free. A tank arrives a little short of its goal,
   * but a tank that avoids also keeps its distance.
   */
  private static double roomNeeded(Mover tank) {
    return tank.radius() - Arrival.GAP + 1 + (tank.avoids() ? Orca.SPARE : 0);
  }

  private static boolean staysOn(Point goal, Mover other, Mover self) {
    return switch (other.stage()) {
      case PARKED, STUCK, GIVEN_UP -> true;
      case BESIDE -> !goal.equals(other.intent().destination());
      // The tanks that have stopped do not all set off again whenever the first is nudged.
      case DRIVING, RETURNING -> self.stage() == Stage.BESIDE && self.sharesGoal(other);
    };
  }

  boolean touchesTaker() {
    return crowd.get(index).gapTo(taker) <= Arrival.GAP;
  }

  /** Whether the tank is next to the taker, or to a tank that has stopped for the same goal. */
  boolean isAmongTheStopped() {
    Mover self = crowd.get(index);
    return crowd.within(index, AMONG).stream()
        .anyMatch(
            other ->
                other.id().equals(taker.id())
                    || (other.stage().isAtRest() && self.sharesGoal(other)));
  }
}
