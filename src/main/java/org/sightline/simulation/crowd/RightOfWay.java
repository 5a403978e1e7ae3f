package org.sightline.simulation.crowd;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.algorithm.steering.Crowd;
import org.sightline.algorithm.steering.Intent;
import org.sightline.algorithm.steering.Intent.Stage;
import org.sightline.algorithm.steering.Mover;
import org.sightline.algorithm.steering.orca.Orca;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.terrain.Obstacles;

/**
 * Which tank makes way for which, and where it goes.
 *
 * <p>A tank that avoids, and is parked or stuck, makes way for one that is driving. Of two tanks
 * that share a goal and block each other, the one that is farther from it makes way. A tank that is
 * making way passes the need on to the next.
 */
record RightOfWay(Crowd crowd, int index, Obstacles obstacles) {
  /** A tank sees that it is in another's way from so many pixels off. */
  static final double NOTICE = 24;

  /** Two tanks block each other only when they are within so many pixels. */
  private static final double CLOSE = 6;

  /**
   * The need to make way is passed on at most this many times, so that a ring of tanks cannot keep
   * it up for ever.
   */
  private static final int MOST_RELAYS = 4;

  /**
   * The directions in which to make way, in degrees from the other tank's direction. The best come
   * first: aside, then ahead, then back.
   */
  private static final List<Integer> TURNS = List.of(90, 60, 120, 30, 0, -30, -60, -90, 150);

  /** A direction must be free for so many pixels. */
  private static final double ROOM = 8;

  /** Returns the tank that this tank must make way for now. */
  Optional<Mover> claimant() {
    Mover self = crowd.get(index);
    boolean mayYield =
        self.avoids()
            ? self.stage() != Stage.DRIVING || self.intent().hasGoal()
            : self.intent().hasGoal() && !self.stage().isAtRest();
    return !mayYield
        ? Optional.empty()
        : crowd.within(index, self.stage() == Stage.DRIVING ? ROOM : NOTICE).stream()
            .filter(other -> isInWayOf(self, other) && yields(self, other))
            .min(Comparator.comparingInt(other -> other.intent().relay()));
  }

  /** Whether a tank that has right of way is next to this tank, still turning on the spot. */
  boolean waitsForATurn() {
    Mover self = crowd.get(index);
    return crowd.within(index, NOTICE).stream()
        .anyMatch(
            other ->
                self.sharesGoal(other)
                    && other.stage() == Stage.DRIVING
                    && other.intent().relay() == 0
                    && other.intent().preferredVelocity().equals(Point.ZERO)
                    && isFartherFromGoal(self, other));
  }

  private static boolean isInWayOf(Mover self, Mover other) {
    Point destination = other.intent().destination();
    boolean stopsShort =
        other.intent().relay() == 0
            && destination != null
            && other.at().distanceTo(destination) < other.gapTo(self);
    return !stopsShort && other.headsInto(self, other.intent().preferredVelocity(), Orca.SPARE);
  }

  private static boolean yields(Mover self, Mover other) {
    Intent theirs = other.intent();
    boolean close = self.gapTo(other) <= CLOSE;
    boolean takesTurns = takesTurns(self, other);
    if (theirs.relay() > 0) {
      return close
          && theirs.relay() < MOST_RELAYS
          && (self.intent().relay() == 0 || self.intent().relay() > theirs.relay())
          && (takesTurns || (self.avoids() && self.stage() != Stage.DRIVING));
    }
    if (other.stage() == Stage.GIVEN_UP || other.stage().isAtRest()) {
      return false;
    }
    boolean blockEachOther =
        self.intent().relay() > 0
            || self.headsInto(other, self.intent().preferredVelocity(), Orca.SPARE);
    if (takesTurns) {
      // Once a tank has begun to make way, it leaves the other room to drive.
      boolean holdsItUp =
          self.intent().relay() > 0 ? self.gapTo(other) <= ROOM : close && theirs.hindered();
      return holdsItUp && blockEachOther && isFartherFromGoal(self, other);
    }
    if (!self.avoids() || other.stage() == Stage.RETURNING || holdsGround(self, other)) {
      return false;
    }
    return switch (self.stage()) {
      case DRIVING -> false;
      case STUCK ->
          blockEachOther && (other.stage() == Stage.DRIVING || self.id().compareTo(other.id()) > 0);
      case GIVEN_UP, RETURNING, PARKED, BESIDE -> true;
    };
  }

  static boolean takesTurns(Mover self, Mover other) {
    return self.sharesGoal(other) && !self.stage().isAtRest() && self.stage() != Stage.GIVEN_UP;
  }

  private static boolean isFartherFromGoal(Mover self, Mover other) {
    Point goal = Optional.ofNullable(self.intent().destination()).orElseThrow();
    double more = self.at().distanceTo(goal) - other.at().distanceTo(goal);
    return more == 0 ? self.id().compareTo(other.id()) > 0 : more > 0;
  }

  /**
   * Whether a tank at rest stays put for another tank. It stays put if the other wants the same
   * place or has arrived before, since the two would otherwise displace each other for ever.
   */
  static boolean holdsGround(Mover resting, Mover other) {
    return resting.stage().isAtRest()
        && resting.intent().relay() == 0
        && other.intent().relay() == 0
        && (other.stage() == Stage.RETURNING
            || other.stage() == Stage.GIVEN_UP
            || other.stage().isAtRest()
            || (other.intent().hasGoal() && TakenGoal.covers(resting, other))
            || (resting.sharesDestination(other)
                && (resting.stage() == Stage.BESIDE || !resting.intent().hasGoal())));
  }

  /**
   * Returns one frame's move out of the other tank's way, which is zero if obstacles leave no room.
   */
  Point wayOut(Mover other, double speed) {
    Mover self = crowd.get(index);
    Point ahead = other.intent().preferredVelocity().withLength(Math.max(ROOM, speed));
    int side = ahead.cross(self.at().minus(other.at())) >= 0 ? 1 : -1;
    List<Segment> open =
        TURNS.stream()
            .map(turn -> ahead.turned(side * turn))
            .filter(move -> move.dot(self.at().minus(other.at())) >= 0)
            .map(move -> new Segment(self.at(), self.at().plus(move)))
            .filter(run -> obstacles.isClear(run.from(), run.to(), self.radius()))
            .toList();
    return Stream.concat(
            open.stream().filter(run -> crowd.contact(index, run).isEmpty()), open.stream())
        .findFirst()
        .map(run -> run.to().minus(run.from()).limited(speed))
        .orElse(Point.ZERO);
  }
}
