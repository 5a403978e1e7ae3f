package org.sightline.topic.crowd;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Step;

/** Asks which way a tank's forces add up. If the sum lies between two ways, either is right. */
public record SumDirection(LanePosition asked, LanePosition answered, Step sum)
    implements Prediction {
  private static final List<String> WAYS = List.of("East →", "South ↓", "West ←", "North ↑");

  /** An answer is right if it is within this many degrees of the sum. */
  private static final double NEAR = 55;

  /** Asks about the next sum of two or more forces that do not cancel out. */
  static Optional<Prediction> in(Lookahead ahead) {
    long forces = ahead.stepsFrom(0).stream().filter(own -> own.step().is(Steerer.FORCE)).count();
    for (FrameTrace.Own own : ahead.stepsFrom(ahead.seen() + 1)) {
      Step step = own.step();
      if (step.is(Steerer.SUM) && forces > 1 && step.fact(0, Point.class).length() > 0.05) {
        return Optional.of(
            new SumDirection(ahead.at(own.start() - 1), ahead.at(own.start()), step));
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
