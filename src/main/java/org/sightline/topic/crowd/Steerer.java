package org.sightline.topic.crowd;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.steering.Velocity;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Arrival;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.Target;
import org.sightline.simulation.behaviour.Vehicle;
import org.sightline.topic.crowd.force.Push;
import org.sightline.topic.crowd.force.Situation;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Narration;
import org.sightline.world.SeededRandom;
import org.sightline.world.setting.Settings;
import org.sightline.world.steering.Force;
import org.sightline.world.steering.ForceType;
import org.sightline.world.steering.Steer;

/**
 * {@code steer}: a body with a velocity, which a weighted sum of forces changes a little in each
 * frame.
 *
 * @param seed the whole state of the random numbers with which the tank wanders
 */
public record Steerer(Steer settings, long seed, double wanderAngle) implements Chaser {
  private static final Listing CODE = new Listing("steer");
  public static final Line FORCE =
      CODE.text("for each force")
          .step("  work it out, times its weight", "{1}: {2}. Times {3!}, that is {4}.");
  private static final Line NO_FORCE = CODE.or("{1} is 0: {2}.");
  public static final Line SUM =
      CODE.step("add them up", "Head to tail, the forces add up to {1}.");
  private static final Line LIMIT =
      CODE.step(
          "limit that to the maximum force",
          "That is more than its maximum force, so it is cut to {1!}.");
  private static final Line WITHIN = CODE.or("That is within its maximum force, {1!}.");
  public static final Line ACCELERATE =
      CODE.step("add it to the velocity; limit that", "Its velocity was {1}, and is now {0}.");
  private static final Line MOVE = CODE.step("move, sliding along obstacles", "Move {0~} px.");
  private static final Line SLIDE =
      CODE.or("An obstacle is in the way, so it can only slide, by {0~} px.");
  private static final Arrival ARRIVAL =
      new Arrival(
          CODE.step(
              "if the target is within 4 px: say so",
              "Arrived: {0} is within 4 px. Only its forces can stop it."),
          CODE.or(Arrival.NOBODY));

  /** The most that the wandering point drifts in a frame, in degrees. */
  private static final double DRIFT = 20;

  /** A tank that is slower than this, in pixels a frame, has come to rest. */
  private static final double AT_REST = 1e-3;

  /** One force of the sum. */
  public record Weighted(Force force, Push push, Point vector) {}

  public static Steerer of(Steer settings) {
    return new Steerer(settings, 0, 0);
  }

  @Override
  public Chaser chase(AgentContext context, Target target) {
    Chaser next =
        steer(
            context,
            Optional.of(
                new Situation.Aim(
                    target.id(),
                    target.at(),
                    context.senses().velocityOf(target),
                    Math.max(0, context.radius() + target.radius()))));
    ARRIVAL.check(context, target);
    return next;
  }

  @Override
  public Chaser withNoTarget(AgentContext context) {
    return steer(context, Optional.empty());
  }

  private Steerer steer(AgentContext context, Optional<Situation.Aim> target) {
    Steerer next =
        settings.forces().stream().anyMatch(force -> force.type() == ForceType.WANDER)
            ? drifted(context)
            : this;
    Vehicle.Traffic traffic = context.vehicle().traffic();
    Situation now =
        new Situation(
            traffic.crowd(),
            traffic.index(),
            context.heading(),
            target,
            context.scenario(),
            context.obstacles(),
            next.wanderAngle);
    Point sum = Point.ZERO;
    for (Force force : settings.forces()) {
      Push push = Push.of(force, now);
      Weighted weighted = new Weighted(force, push, push.vector().times(force.weight()));
      sum = sum.plus(weighted.vector());
      context.step(
          push.vector().length() == 0 ? NO_FORCE : FORCE,
          weighted,
          Narration.lazily(() -> StringUtils.capitalize(Settings.spelling(force.type()))),
          push.reason(),
          force.weight(),
          strength(weighted.vector()));
    }
    context.step(SUM, sum, strength(sum));
    context.step(sum.length() > settings.maxForce() ? LIMIT : WITHIN, sum, settings.maxForce());
    Point velocity =
        now.velocity().plus(sum.limited(settings.maxForce())).limited(context.tank().speed());
    context.step(ACCELERATE, new Velocity(velocity), new Velocity(now.velocity()));
    move(
        context,
        velocity.length() < Math.min(AT_REST, settings.maxForce() / 2) ? Point.ZERO : velocity);
    return next;
  }

  private static Object strength(Point force) {
    return Narration.lazily(
        () ->
            force.length() < 0.005
                ? "almost nothing"
                : Narration.exact(force.length())
                    + " toward "
                    + Math.round(Point.ZERO.bearingTo(force)) % 360
                    + "°");
  }

  private static void move(AgentContext context, Point velocity) {
    Point from = context.at();
    Point wanted = from.plus(velocity);
    Point slid = context.obstacles().slide(new Segment(from, wanted), context.radius());
    Point to = context.obstacles().farthest(new Segment(from, slid), context.radius());
    if (from.distanceTo(to) > AT_REST / 2) {
      context.face(from.bearingTo(to));
      context.move(to);
    }
    context.step(to.equals(wanted) ? MOVE : SLIDE, from.distanceTo(context.at()));
  }

  private Steerer drifted(AgentContext context) {
    Random random = new SeededRandom(seed == 0 ? context.ownSeed() : seed);
    double drift = DRIFT * (2 * random.nextDouble() - 1);
    return new Steerer(settings, random.nextLong(), Headings.normal(wanderAngle + drift));
  }

  @Override
  public Arrival arrival() {
    return ARRIVAL;
  }

  /** The tank has momentum, so arriving does not stop it. */
  @Override
  public boolean isEndless() {
    return true;
  }

  @Override
  public boolean closesIn() {
    return settings.forces().stream()
        .map(Force::type)
        .anyMatch(List.of(ForceType.SEEK, ForceType.ARRIVE, ForceType.PURSUE)::contains);
  }
}
