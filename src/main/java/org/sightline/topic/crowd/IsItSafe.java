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
import org.sightline.simulation.Position;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Step;

/** Whether the velocity that an avoiding tank would like is one that ORCA allows. */
public record IsItSafe(LanePosition asked, LanePosition answered, Step verdict)
    implements Prediction {
  /**
   * The first choice, from a step of a frame on, in which some neighbour rules out part of its
   * speeds.
   */
  public static Optional<Prediction> in(Lookahead ahead) {
    double speed = 0;
    boolean matters = false;
    for (FrameTrace.Part part : ahead.frameRecord().trace().partsUpTo(Position.LAST)) {
      if (part instanceof FrameTrace.Own own) {
        Step step = own.step();
        speed = step.subject(Orca.Wish.class).map(Orca.Wish::speed).orElse(speed);
        matters |=
            step.subject(Constraint.class)
                    .map(each -> each.plane().shortfall(Point.ZERO))
                    .orElse(-speed)
                > -speed;
        if (matters
            && own.start() > ahead.seen()
            && (step.is(OrcaLines.SAFE) || step.is(OrcaLines.MEETS) || step.is(OrcaLines.UNSAFE))) {
          return Optional.of(
              new IsItSafe(
                  new LanePosition(
                      new Position(ahead.frameRecord().frame(), own.start() - 1), ahead.lane()),
                  new LanePosition(
                      new Position(ahead.frameRecord().frame(), own.start()), ahead.lane()),
                  step));
        }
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
