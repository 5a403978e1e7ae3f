package org.sightline.topic.crowd;

import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.steering.orca.Orca;
import org.sightline.algorithm.steering.orca.OrcaLines;
import org.sightline.algorithm.steering.orca.ReciprocalAvoidance.Constraint;
import org.sightline.geometry.Point;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Step;

/** Asks whether ORCA permits a tank's preferred velocity. */
public record IsItSafe(LanePosition asked, LanePosition answered, Step verdict)
    implements Prediction {
  /**
   * Asks about the next choice at which a neighbour rules out some velocity that the tank could
   * reach.
   */
  static Optional<Prediction> in(Lookahead ahead) {
    double speed = 0;
    boolean matters = false;
    for (FrameTrace.Own own : ahead.stepsFrom(0)) {
      Step step = own.step();
      speed = step.subject(Orca.Request.class).map(Orca.Request::speed).orElse(speed);
      Constraint constraint = step.subject(Constraint.class).orElse(null);
      matters |= constraint != null && constraint.plane().shortfall(Point.ZERO) > -speed;
      if (matters
          && own.start() > ahead.seen()
          && (step.is(OrcaLines.SAFE) || step.is(OrcaLines.MEETS) || step.is(OrcaLines.UNSAFE))) {
        return Optional.of(new IsItSafe(ahead.at(own.start() - 1), ahead.at(own.start()), step));
      }
    }
    return Optional.empty();
  }

  @Override
  public String prompt() {
    return "Is its preferred velocity safe?";
  }

  @Override
  public List<Option> options() {
    return List.of(new Option("Yes", 0), new Option("No", 0));
  }

  @Override
  public Verdict judge(Answer answer) {
    return Verdict.onChoice(this, answer.option() == solution().option(), verdict.narration());
  }

  @Override
  public Answer solution() {
    return Answer.of(verdict.is(OrcaLines.UNSAFE) ? 1 : 0);
  }
}
