package org.sightline.behaviour;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.steering.Crowd;
import org.sightline.steering.Mover;
import org.sightline.steering.orca.Orca;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.world.SeededRandom;

/** One tank's move in one frame, among bodies that it avoids or that can block it. */
final class MoveInCrowd {
  private static final Listing CODE = new Listing("bodies");
  private static final Line CUT_SHORT =
      CODE.step(
          "if a body is in the way: stop at it", "{1} is in the way, so it gets only {2~} px.");
  private static final Line BLOCKED =
      CODE.step("  if it cannot move: stuck", "Stuck: {1} is in the way, and this tank {2}.");
  private static final Line NO_ROOM =
      CODE.step(
          "if avoiding gets it nowhere: stuck", "Stuck: for {1} it has found no room to pass {0}.");
  private static final Line MAKE_WAY =
      CODE.step(
          "if it has nowhere to go: give way", "It would stand still, but gives way by {0} px.");

  /** An avoiding tank that stays within so many pixels for so many frames is stuck. */
  private static final double HEADWAY = 8;

  private static final int PATIENCE = 180;

  /** After so many frames without that headway, it turns further than the others. */
  private static final int HELD_UP = 15;

  /** In pixels. A move that is shorter is none. */
  private static final double NOTHING = 1e-3;

  private final Crowd crowd;
  private final int index;
  private final AgentContext context;
  private final Motion before;
  private @Nullable String target;
  private @Nullable Mover nearest;
  private boolean moved;
  private boolean wantedToMove;

  MoveInCrowd(Crowd crowd, int index, AgentContext context, Motion before) {
    this.crowd = crowd;
    this.index = index;
    this.context = context;
    this.before = before;
  }

  Crowd crowd() {
    return crowd;
  }

  int index() {
    return index;
  }

  /** It does not avoid what it is after. */
  void chasing(String id) {
    target = id;
  }

  /** Where it gets to, of a way that is clear of obstacles. */
  Point resolve(Segment way) {
    boolean avoids = context.avoids();
    if (avoids && moved) {
      return way.from();
    }
    moved = true;
    wantedToMove |= way.length() > NOTHING;
    Segment tried = avoids ? avoiding(way) : way;
    Optional<Crowd.Contact> contact =
        context.scenario().collide() ? crowd.contact(index, tried) : Optional.empty();
    Point end = contact.map(Crowd.Contact::stop).orElse(tried.to());
    contact.ifPresent(
        found -> {
          if (avoids || end.distanceTo(way.from()) > NOTHING) {
            context.step(CUT_SHORT, found, found.id(), end.distanceTo(way.from()));
          } else {
            context.report(Status.STUCK);
            context.step(BLOCKED, found, found.id(), "does not avoid other bodies");
          }
        });
    crowd.moved(index, end);
    return end;
  }

  private Segment avoiding(Segment way) {
    Mover self = crowd.get(index);
    double speed = context.tank().speed();
    List<Mover> neighbours =
        crowd.nearest(
            index,
            2 * speed * Orca.FRAMES + self.radius() + crowd.widest() + Orca.SPARE,
            Orca.MOST_NEIGHBOURS,
            other -> !other.id().equals(target));
    nearest = neighbours.isEmpty() ? null : neighbours.get(0);
    Point preferred = way.to().minus(way.from());
    // No two tanks turn quite alike. One that is held up sweeps further round, again and again, to
    // find a way past.
    double noise = new SeededRandom(context.ownSeed()).nextDouble();
    int waited = before.held() == PATIENCE ? 0 : Math.max(0, before.held() - HELD_UP);
    double turn = Orca.TURN + noise - 0.5 + ((1 + noise) * waited) % 90;
    Point chosen =
        Orca.choose(
            new Orca.Wish(self, preferred, speed, turn),
            neighbours,
            this::walls,
            context.recorder());
    if (chosen.equals(preferred)) {
      return way;
    }
    Point end =
        chosen.length() < NOTHING
            ? way.from()
            : context
                .obstacles()
                .farthest(new Segment(way.from(), way.from().plus(chosen)), self.radius());
    if (way.from().distanceTo(end) > NOTHING) {
      context.face(way.from().bearingTo(end));
    }
    return new Segment(way.from(), end);
  }

  /**
   * The next tile of a straight wall adds nothing, and would only brake a tank that slides along
   * it.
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

  /** Once its behaviour has had its turn. */
  Motion finish() {
    Point start = crowd.get(index).at();
    if (context.avoids() && !moved) {
      context.move(start);
      if (!context.at().equals(start)) {
        context.step(MAKE_WAY, start.distanceTo(context.at()));
      }
    }
    Point velocity = context.at().minus(start);
    Mover other = nearest;
    if (other == null || !wantedToMove || context.status() != Status.ACTIVE) {
      return new Motion(velocity, Point.ZERO, 0);
    }
    if (before.held() == 0 || before.anchor().distanceTo(context.at()) > HEADWAY) {
      return new Motion(velocity, context.at(), 1);
    }
    if (before.held() == PATIENCE) {
      context.report(Status.STUCK);
      context.step(NO_ROOM, other.id(), Narration.count(PATIENCE, "frame"));
    }
    return new Motion(velocity, before.anchor(), Math.min(PATIENCE, before.held() + 1));
  }
}
