package org.sightline.simulation.crowd;

import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.steering.Crowd;
import org.sightline.algorithm.steering.Intent;
import org.sightline.algorithm.steering.Intent.Stage;
import org.sightline.algorithm.steering.Mover;
import org.sightline.algorithm.steering.Sliding;
import org.sightline.algorithm.steering.orca.Orca;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Arrival;
import org.sightline.simulation.behaviour.Status;
import org.sightline.simulation.behaviour.Target;
import org.sightline.simulation.behaviour.Vehicle;
import org.sightline.trace.Narration;

/** One tank's move in one frame, among bodies that it avoids or that can block it. */
public final class MoveInCrowd implements Vehicle.Traffic {
  /** A move of fewer pixels than this counts as no move. */
  static final double NOTHING = 1e-3;

  /** A slide of less than this share of the preferred move counts as no move. */
  private static final double CREEP = 0.05;

  private final Crowd crowd;
  private final int index;
  private final AgentContext context;
  private final Motion before;
  private final Mover self;
  private final double headingBefore;

  /**
   * Whether other bodies can change the move. In a crowd that only steers, bodies pass through each
   * other.
   */
  private final boolean heedsBodies;

  private final HoldingBack holding;

  /** The id of the body that is most in the tank's way. */
  private @Nullable String obstruction;

  private Point preferredVelocity = Point.ZERO;

  private boolean moved;
  private boolean deflected;

  private MoveInCrowd(Crowd crowd, int index, AgentContext context, Motion before) {
    this.crowd = crowd;
    this.index = index;
    this.context = context;
    this.before = before;
    self = crowd.get(index);
    headingBefore = context.heading();
    heedsBodies = context.vehicle().heedsBodies();
    holding = new HoldingBack(crowd, index, context, before);
  }

  /** Puts a tank's moves of this frame under the crowd's control. */
  public static MoveInCrowd begin(Crowd crowd, int index, AgentContext context, Motion before) {
    MoveInCrowd move = new MoveInCrowd(crowd, index, context, before);
    context.vehicle().join(move);
    return move;
  }

  @Override
  public Crowd crowd() {
    return crowd;
  }

  @Override
  public int index() {
    return index;
  }

  @Override
  public boolean wasJostled() {
    return before.offCourse();
  }

  @Override
  public boolean isAsNearAsItCanBe(Point point) {
    return (before.offCourse() || deflected)
        && (context.at().distanceTo(point) <= Arrival.GAP
            || crowd.overlapping(index, point, self.radius() + Orca.SPARE).stream()
                .anyMatch(
                    other -> other.stage().isAtRest() && self.gapTo(other) <= RightOfWay.NOTICE));
  }

  @Override
  public void chasing(Target target) {
    holding.chasing(target);
  }

  @Override
  public boolean holdsBack(Target target) {
    boolean held = heedsBodies && !moved && holding.holdsBack(target);
    if (holding.isWaiting()) {
      preferredVelocity = before.intent().preferredVelocity();
    }
    return held;
  }

  @Override
  public Point resolve(Segment way) {
    if (context.vehicle().avoids() && moved) {
      return way.from();
    }
    moved = true;
    preferredVelocity = way.length() > NOTHING ? way.to().minus(way.from()) : Point.ZERO;
    Point end = heedsBodies && !context.vehicle().keepsToPlan() ? amongBodies(way) : way.to();
    deflected |= !end.equals(way.to());
    crowd.moved(index, end);
    return end;
  }

  private Point amongBodies(Segment way) {
    Segment tried = way;
    if (context.vehicle().avoids()) {
      Target target = holding.target();
      Avoiding avoiding =
          Avoiding.of(
              crowd, index, context, target != null && target.isPlayer() ? target.id() : null);
      obstruction = avoiding.neighbours().isEmpty() ? null : avoiding.neighbours().get(0).id();
      tried = avoiding.instead(way, before.headway());
    }
    Crowd.Contact contact =
        context.scenario().collide() ? crowd.contact(index, tried).orElse(null) : null;
    if (contact == null) {
      return tried.to();
    }
    if (context.vehicle().avoids() || holding.isTarget(contact.other())) {
      context.step(
          BodyLines.CUT_SHORT, contact, contact.id(), contact.stop().distanceTo(way.from()));
      return contact.stop();
    }
    obstruction = contact.id();
    return slide(way, contact);
  }

  private Point slide(Segment way, Crowd.Contact contact) {
    Mover other = contact.other();
    Sliding sliding = new Sliding(crowd, index, context.obstacles());
    boolean isThere = holding.isThere();
    boolean queues =
        holding.isYielding()
            || isThere
            || before.headway().isHeldUp()
            || holding.journey().isHeldUp()
            || (other.stage().isUnderWay()
                && other.intent().preferredVelocity().dot(preferredVelocity) >= 0);
    Point end = queues ? sliding.along(way, contact) : sliding.round(way, contact);
    double distance = end.distanceTo(way.from());
    if (distance > Math.max(NOTHING, CREEP * way.length())) {
      context.step(
          end.distanceTo(contact.stop()) > NOTHING ? BodyLines.SLIDE : BodyLines.CUT_SHORT,
          contact,
          contact.id(),
          distance);
      return end;
    }
    if (holding.isYielding() || isThere || (mayClear(other) && !before.headway().isStuck())) {
      context.step(BodyLines.WAIT, contact, contact.id());
    } else {
      context.report(Status.STUCK);
      context.step(BodyLines.BLOCKED, contact, contact.id());
    }
    return way.from();
  }

  /** Whether a body that blocks the tank is likely to drive on, or to make way. */
  private boolean mayClear(Mover other) {
    boolean blockEachOther =
        before.intent().hindered()
            && other.intent().hindered()
            && other.velocity().length() == 0
            && other.headsInto(self, other.intent().preferredVelocity(), 0);
    return other.avoids()
        || (other.stage().isUnderWay() && (!blockEachOther || self.sharesGoal(other)));
  }

  /**
   * Ends the tank's turn, after its behaviour has acted, and returns how the tank has been moving.
   */
  public Motion finish() {
    if (context.vehicle().avoids()
        && !moved
        && preferredVelocity.equals(Point.ZERO)
        && !holding.makesWayIfIdle()) {
      context.move(self.at());
      if (!context.at().equals(self.at())) {
        context.step(BodyLines.NUDGED, self.at().distanceTo(context.at()));
      }
    }
    Point velocity = context.at().minus(self.at());
    if (!heedsBodies) {
      return new Motion(velocity, Intent.STARTING, false, Headway.FREE, Journey.NEW);
    }
    boolean hindered =
        deflected && velocity.dot(preferredVelocity) < preferredVelocity.dot(preferredVelocity) / 2;
    boolean offCourse =
        deflected || holding.isYielding() || (before.offCourse() && velocity.length() == 0);
    Headway headway = headway();
    Journey journey =
        holding.journeyAfter(
            velocity.length() == 0 && context.heading() == headingBefore,
            context.vehicle().avoids() ? hindered || holding.isYielding() : offCourse);
    Target target = holding.target();
    Intent intent =
        new Intent(
            stage(journey),
            preferredVelocity,
            target == null ? null : target.at(),
            target != null && !target.isPlayer(),
            journey.reached(),
            hindered,
            holding.relay());

    return new Motion(velocity, intent, offCourse, headway, journey);
  }

  private Headway headway() {
    Headway was = before.headway();
    if (holding.isYielding()) {
      return was.movedTo(context.at());
    }
    if (context.log().status() != Status.ACTIVE) {
      return context.log().status() == Status.STUCK ? was : Headway.FREE;
    }
    boolean heldUp = obstruction != null && !preferredVelocity.equals(Point.ZERO);
    if (!heldUp && (context.vehicle().avoids() || was.isMadeAt(context.at()))) {
      return Headway.FREE;
    }
    if (was.isStuck() && !was.isMadeAt(context.at())) {
      context.report(Status.STUCK);
      context.step(BodyLines.NO_ROOM, nearestBody(), Narration.count(Headway.PATIENCE, "frame"));
    }
    return heldUp ? was.after(context.at()) : was;
  }

  private String nearestBody() {
    return obstruction != null
        ? obstruction
        : crowd.within(index, RightOfWay.NOTICE).stream()
            .map(Mover::id)
            .findFirst()
            .orElse("the other bodies");
  }

  private Stage stage(Journey journey) {
    boolean idle =
        holding.target() == null
            && (holding.isYielding()
                || (preferredVelocity.equals(Point.ZERO) && context.heading() == headingBefore));
    if (holding.isParked() || idle || context.log().status() == Status.UNREACHABLE) {
      return Stage.PARKED;
    }
    if (context.log().status() == Status.GOAL_TAKEN) {
      return Stage.BESIDE;
    }
    if (journey.hasGivenUp()) {
      return Stage.GIVEN_UP;
    }
    if (context.log().status() == Status.STUCK) {
      return Stage.STUCK;
    }
    return journey.reached() ? Stage.RETURNING : Stage.DRIVING;
  }
}
