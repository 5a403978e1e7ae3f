package org.sightline.simulation.crowd;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.steering.Crowd;
import org.sightline.algorithm.steering.Mover;
import org.sightline.algorithm.steering.Sliding;
import org.sightline.algorithm.steering.orca.Orca;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Status;
import org.sightline.world.SeededRandom;

/**
 * Asks ORCA for one tank's move, given the neighbours and walls that the tank must keep clear of.
 */
record Avoiding(Mover self, List<Mover> neighbours, Sliding sides, AgentContext context) {
  /** After this many frames without headway, a tank turns further than the others do. */
  private static final int HELD_UP = 15;

  /** A tank does not avoid the player that it is after, nor one for which it stays put. */
  static Avoiding of(Crowd crowd, int index, AgentContext context, @Nullable String target) {
    Mover self = crowd.get(index);
    List<Mover> neighbours =
        crowd.nearest(
            index,
            2 * context.tank().speed() * Orca.FRAMES + self.radius() + crowd.widest() + Orca.SPARE,
            Orca.MOST_NEIGHBOURS,
            other -> target == null || !target.equals(other.id()));
    if (self.stage().isAtRest() && context.log().status() != Status.ACTIVE) {
      neighbours.removeIf(other -> RightOfWay.holdsGround(self, other));
    }
    neighbours.replaceAll(
        other -> RightOfWay.holdsGround(other, self) ? other.unyielding() : other);
    return new Avoiding(self, neighbours, new Sliding(crowd, index, context.obstacles()), context);
  }

  /** Returns the way that the tank takes in place of the way that it prefers. */
  Segment instead(Segment way, Headway headway) {
    Point preferred = way.to().minus(way.from());
    // No two tanks turn quite alike. A tank that is held up sweeps further round, again and
    // again, to find a way past.
    double noise = new SeededRandom(context.ownSeed()).nextDouble();
    int waited = headway.isStuck() ? 0 : Math.max(0, headway.held() - HELD_UP);
    double turn = Orca.TURN + noise - 0.5 + ((1 + noise) * waited) % 90;
    Point chosen =
        Orca.choose(
            new Orca.Request(
                self, preferred, context.tank().speed(), waited > 0 ? side(way) * turn : turn),
            neighbours,
            this::walls,
            context.log().recorder());
    if (chosen.equals(preferred)
        || Math.max(chosen.length(), preferred.length()) <= MoveInCrowd.NOTHING) {
      return way;
    }
    Point end =
        chosen.length() < MoveInCrowd.NOTHING
            ? way.from()
            : context
                .obstacles()
                .farthest(new Segment(way.from(), way.from().plus(chosen)), self.radius());
    if (way.from().distanceTo(end) > MoveInCrowd.NOTHING) {
      context.face(way.from().bearingTo(end));
    }
    return new Segment(way.from(), end);
  }

  /**
   * Returns 1 to pass on the right, or -1 if a body that stays put leaves room only on the left.
   */
  private int side(Segment way) {
    Point direction = way.to().minus(way.from());
    for (Mover other : neighbours) {
      if (self.headsInto(other, direction, 2 * Orca.SPARE)) {
        boolean staysPut = other.stage().isAtRest() && !other.avoids();
        return staysPut ? sides.sideWithRoom(way, other, 1, Orca.SPARE) : 1;
      }
    }
    return 1;
  }

  /**
   * Returns the nearest point of each obstacle in reach. The next tile of a straight wall is left
   * out, since it would only brake a tank that slides along the wall.
   */
  private List<Point> walls() {
    List<Point> walls = new ArrayList<>();
    for (Point point :
        context
            .obstacles()
            .nearestPoints(context.at(), context.radius() + context.tank().speed())) {
      if (walls.stream()
          .allMatch(wall -> point.minus(wall).dot(wall.minus(context.at())) < -1e-9)) {
        walls.add(point);
      }
    }
    return walls;
  }
}
