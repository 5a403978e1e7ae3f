package org.sightline.topic.circumnavigate;

import java.util.List;
import java.util.Optional;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;
import org.sightline.topic.circumnavigate.detour.OutlineDriver;
import org.sightline.topic.circumnavigate.detour.Side;
import org.sightline.topic.circumnavigate.detour.SideChoice;
import org.sightline.topic.circumnavigate.outline.Ring;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Step;

/** Asks which way a tank circumnavigates an obstacle. If both are equally long, either is right. */
public record WhichWay(
    LanePosition asked,
    LanePosition answered,
    String tank,
    Point contact,
    double counterClockwise,
    Step choice)
    implements Prediction {

  /** Asks where the tank meets the outline, before either way has been measured. */
  static Optional<Prediction> in(Lookahead ahead) {
    FrameTrace.Own met = null;
    for (FrameTrace.Own own : ahead.stepsFrom(ahead.seen())) {
      if (own.step().is(OutlineDriver.MEET)) {
        met = own;
      } else if (met != null && SideChoice.isMadeIn(own.step())) {
        Point contact = met.step().fact(0, Point.class);
        Ring ring = met.step().fact(1, Ring.class);
        Segment side = ring.side(ring.nearest(contact).side());
        return Optional.of(
            new WhichWay(
                ahead.at(met.start()),
                ahead.at(own.start()),
                ahead.from().tank().orElseThrow().id(),
                contact,
                side.from().bearingTo(side.to()),
                own.step()));
      }
    }
    return Optional.empty();
  }

  @Override
  public String prompt() {
    return "Which way round will " + tank + " go? Clockwise keeps the obstacle on its right.";
  }

  @Override
  public List<Option> options() {
    return List.of(
        new Option("Clockwise", counterClockwise + 180),
        new Option("Counter-clockwise", counterClockwise));
  }

  @Override
  public Optional<Point> anchor() {
    return Optional.of(contact);
  }

  @Override
  public Verdict judge(Answer answer) {
    Side given = answer.option() == 0 ? Side.CLOCKWISE : Side.COUNTER_CLOCKWISE;
    return Verdict.onChoice(
        this, given == choice.fact(0, Side.class) || choice.is(SideChoice.TIE), choice.narration());
  }

  @Override
  public Answer solution() {
    return Answer.of(choice.fact(0, Side.class) == Side.CLOCKWISE ? 0 : 1);
  }
}
