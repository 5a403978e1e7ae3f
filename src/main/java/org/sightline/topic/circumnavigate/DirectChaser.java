package org.sightline.topic.circumnavigate;

import org.sightline.simulation.behaviour.AgentContext;
import org.sightline.simulation.behaviour.Arrival;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.ClearanceTest;
import org.sightline.simulation.behaviour.Status;
import org.sightline.simulation.behaviour.Target;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/** {@code direct}: drives straight at the target, and is stuck at the first obstacle. */
public record DirectChaser() implements Chaser {
  private static final Listing CODE = new Listing("direct");
  private static final Arrival ARRIVAL = Arrival.in(CODE);
  private static final Line DRIVE =
      CODE.step(
          "face the target and drive",
          "Drive {0~} px straight at {1}, which is then {2~} px away.");
  private static final Line SWERVE =
      CODE.or("Drive {0~} px at the velocity that avoidance has chosen. It is {2~} px from {1}.");
  private static final Line STUCK =
      CODE.step(
          "if an obstacle is in the way: stuck",
          "Stuck: {0} is in the way to {1}, and it has no rule for circumnavigating it.");

  @Override
  public Chaser chase(AgentContext context, Target target) {
    context.face(context.at().bearingTo(target.at()));
    ClearanceTest run =
        context
            .senses()
            .testRunTo(
                context
                    .at()
                    .toward(
                        context.vehicle().arriving(context.at(), target), context.tank().speed()));
    if (run.isClear()) {
      double driven = context.move(run.way().to()).way().length();
      if (context.log().status() != Status.STUCK) {
        context.step(
            context.vehicle().avoids() && !context.at().equals(run.way().to()) ? SWERVE : DRIVE,
            driven,
            target.id(),
            context.at().distanceTo(target.at()));
      }
    } else {
      context.report(Status.STUCK);
      context.step(STUCK, run, target.id());
    }
    return this;
  }

  @Override
  public Arrival arrival() {
    return ARRIVAL;
  }
}
