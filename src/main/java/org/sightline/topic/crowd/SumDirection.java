package org.sightline.topic.crowd;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Position;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Step;

/**
 * Which way a steering tank's forces add up. Where the sum lies between two ways, either is right.
 */
public record SumDirection(LanePosition asked, LanePosition answered, Step sum)
    implements Prediction {
  private static final List<String> WAYS = List.of("East →", "South ↓", "West ←", "North ↑");

  /** Degrees from a way, up to which it is right. */
  private static final double NEAR = 55;

  /** The first sum, from a step of a frame on, of at least two forces that do not cancel. */
  public static Optional<Prediction> in(Lookahead ahead) {
    List<Step> steps = ahead.frameRecord().trace().ownStepsUpTo(Position.LAST);
    long forces = steps.stream().filter(step -> step.is(Steerer.FORCE)).count();
    for (FrameTrace.Part part : ahead.frameRecord().trace().partsUpTo(Position.LAST)) {
      if (part instanceof FrameTrace.Own own
          && own.start() > ahead.seen()
          && own.step().is(Steerer.SUM)
          && forces > 1
          && own.step().fact(0, Point.class).length() > 0.05) {
        return Optional.of(
            new SumDirection(
                new LanePosition(
                    new Position(ahead.frameRecord().frame(), own.start() - 1), ahead.lane()),
                new LanePosition(
                    new Position(ahead.frameRecord().frame(), own.start()), ahead.lane()),
                own.step()));
      }
    }
    return Optional.empty();
  }

  private double heading() {
    return Point.ZERO.bearingTo(sum.fact(0, Point.class));
  }

  @Override
  public String prompt() {
    return "Which way will the sum of the forces point, most nearly?";
  }

  @Override
  public List<Option> options() {
    return IntStream.range(0, WAYS.size())
        .mapToObj(way -> new Option(WAYS.get(way), 90.0 * way))
        .toList();
  }

  @Override
  public Verdict judge(Answer answer) {
    return Verdict.onChoice(
        this,
        Math.abs(Headings.turn(90.0 * answer.option(), heading())) <= NEAR,
        sum.narration() + " East is 0°, and south 90°.");
  }

  @Override
  public Answer solution() {
    return Answer.of((int) Math.round(heading() / 90) % WAYS.size());
  }
}
