package org.sightline.lesson;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.behaviour.Circumnavigation;
import org.sightline.behaviour.Side;
import org.sightline.behaviour.SideChoice;
import org.sightline.geometry.Point;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Place;
import org.sightline.simulation.Position;
import org.sightline.simulation.Thought;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Step;

/** Which way round a solid a tank goes. Where the two are equally long, either is right. */
record WhichWay(Place asked, Place answered, String tank, Point contact, double ahead, Step choice)
    implements Prediction {

  /** Asked where it meets the outline, before either way has been measured. */
  static Optional<Prediction> in(Thought thought, int after, Moment from, @Nullable String lane) {
    FrameTrace.Own met = null;
    for (FrameTrace.Part part : thought.trace().partsUpTo(Position.LAST)) {
      if (part instanceof FrameTrace.Own own && own.start() >= after) {
        if (own.step().is(Circumnavigation.MEET)) {
          met = own;
        } else if (met != null && SideChoice.isMadeIn(own.step())) {
          Point contact = met.step().fact(0, Point.class);
          Point target =
              thought
                  .after()
                  .tanks()
                  .get(from.watched())
                  .mind()
                  .chasing()
                  .flatMap(chaser -> Optional.ofNullable(((Circumnavigation) chaser).targetWas()))
                  .orElse(contact);
          return Optional.of(
              new WhichWay(
                  new Place(new Position(thought.frame(), met.start()), lane),
                  new Place(new Position(thought.frame(), own.start()), lane),
                  from.tank().orElseThrow().id(),
                  contact,
                  contact.bearingTo(target),
                  own.step()));
        }
      }
    }
    return Optional.empty();
  }

  @Override
  public String prompt() {
    return "Which way round will " + tank + " go? Clockwise keeps the solid on its right hand.";
  }

  @Override
  public List<Option> options() {
    return List.of(
        new Option("Clockwise", ahead - 90), new Option("Counter-clockwise", ahead + 90));
  }

  @Override
  public Optional<Point> anchor() {
    return Optional.of(contact);
  }

  @Override
  public Verdict judge(Answer answer) {
    Side given = answer.option() == 0 ? Side.CLOCKWISE : Side.COUNTER_CLOCKWISE;
    return new Verdict(
        given == choice.fact(0, Side.class) || choice.is(SideChoice.TIE),
        choice.narration(),
        List.of());
  }
}
