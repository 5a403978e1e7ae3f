package org.sightline.topic.guard;

import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.ClearanceTest;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.Steering;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.world.Scenario;
import org.sightline.world.SeededRandom;
import org.sightline.world.behaviour.Wander;

/**
 * {@code wander}: drives to one random point after another, each with a clear run.
 *
 * @param seed the whole state of the tank's random numbers
 */
public record Wandering(Wander settings, long seed, @Nullable Point aim) implements Controller {
  private static final Listing CODE = new Listing("wander");
  private static final Line BLOCKED =
      CODE.text("if it has no aim, or has reached it")
          .step(
              "  draw a direction and a distance",
              "It draws {1~}° and {2~} px, but {0} is in the way, so it draws again.");
  private static final Line CLEAR =
      CODE.step(
          "  if the run is clear: aim there", "It draws {1~}° and {2~} px, and that run is clear.");
  private static final Steering STEERING = Steering.in(CODE, "", "the aim");

  /** Each draw is shorter than the last, so that a way is found even in a corridor. */
  private static final int DRAWS_A_FRAME = 12;

  public static Wandering of(Wander settings, Scenario scenario, String tank) {
    return new Wandering(settings, SeededRandom.seedFor(scenario.seed(), tank), null);
  }

  /** Forgets the aim. Once something else has moved the tank, the old aim may be behind a wall. */
  public Wandering withoutAim() {
    return new Wandering(settings, seed, null);
  }

  @Override
  public Controller update(AgentContext context) {
    Wandering next =
        aim == null || context.vehicle().hasReached(aim) || context.log().wasStuck()
            ? draw(context)
            : this;
    if (next.aim != null) {
      STEERING.approach(context, next.aim, next.aim);
    }
    return next;
  }

  private Wandering draw(AgentContext context) {
    Random random = new SeededRandom(seed);
    for (int left = DRAWS_A_FRAME; left > 0; left--) {
      double heading = random.nextInt(360);
      double distance = settings.stride() * (1 + random.nextDouble()) / 2 * left / DRAWS_A_FRAME;
      ClearanceTest run = context.senses().testRunTo(context.at().moved(heading, distance));
      context.step(run.isClear() ? CLEAR : BLOCKED, run, heading, distance);
      if (run.isClear()) {
        return new Wandering(settings, random.nextLong(), run.way().to());
      }
    }
    return new Wandering(settings, random.nextLong(), null);
  }

  @Override
  public Listing listing() {
    return CODE;
  }

  @Override
  public boolean isEndless() {
    return true;
  }

  @Override
  public Controller afterMapChange() {
    return withoutAim();
  }

  /** Changes the seed, or the tank would drive the same pattern each time that it began. */
  @Override
  public Controller begunLate(AgentContext context) {
    return new Wandering(settings, seed + context.frame(), null);
  }
}
