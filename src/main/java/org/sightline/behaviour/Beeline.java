package org.sightline.behaviour;

import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/** {@code direct}: drives straight at the target, and is stuck at the first solid. */
record Beeline() implements Chaser {
  private static final Listing CODE = new Listing("direct");
  private static final Arrival ARRIVAL = Arrival.in(CODE);
  private static final Line DRIVE =
      CODE.step(
          "face the target and drive", "Drive {0~} px straight at {1}, which is {2~} px away.");
  private static final Line STUCK =
      CODE.step(
          "if a solid is in the way: stuck",
          "Stuck: {0} is in the way to {1}, and it has no rule for going round.");

  @Override
  public Chaser chase(Turn turn, Target target) {
    turn.face(turn.at().bearingTo(target.at()));
    Run run =
        turn.run(
            turn.at(), turn.at().toward(turn.arriving(turn.at(), target), turn.tank().speed()));
    if (run.isClear()) {
      turn.move(run.way().to());
      turn.step(DRIVE, run.way().length(), target.id(), turn.at().distanceTo(target.at()));
    } else {
      turn.report(Status.STUCK);
      turn.step(STUCK, run, target.id());
    }
    return this;
  }

  @Override
  public Arrival arrival() {
    return ARRIVAL;
  }
}
