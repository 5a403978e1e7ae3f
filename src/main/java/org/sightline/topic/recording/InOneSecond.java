package org.sightline.topic.recording;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.course.check.shape.Answer;
import org.sightline.geometry.Point;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.trace.Narration;
import org.sightline.world.Question;
import org.sightline.world.recording.Series;
import org.sightline.world.recording.Track;

/**
 * Asks what a recorded agent will have done one second on: which state it is in, or else whether it
 * has come nearer its target.
 */
record InOneSecond(
    LanePosition asked,
    LanePosition answered,
    String prompt,
    List<Option> options,
    int right,
    String why)
    implements Prediction {
  private static final int FRAMES = 60;

  /** A distance that changes by less than this share has stayed about the same. */
  private static final double SAME = 0.1;

  static Optional<Prediction> in(Lookahead ahead, Track agent) {
    Moment now = ahead.from();

    int frame = ahead.frameRecord().frame();
    if (!agent.isPresent(frame)
        || !agent.isPresent(frame + FRAMES)
        || frame + FRAMES > ahead.run().overview().lastFrame()) {
      return Optional.empty();
    }
    LanePosition asked = ahead.isFirst() ? now.lanePosition() : ahead.at(Position.LAST);
    LanePosition answered = new LanePosition(Position.endOf(frame + FRAMES), ahead.lane());
    return ofState(agent, asked, answered).or(() -> ofDistance(agent, asked, answered));
  }

  private static Optional<Prediction> ofState(
      Track agent, LanePosition asked, LanePosition answered) {
    Series states = agent.state();
    int change = states.changeBy(answered.position().frame());
    if (states.wordCount() < 2
        || states.wordCount() > Question.MOST_CHOICES
        || states.value(change) == null) {
      return Optional.empty();
    }
    List<String> names = IntStream.range(0, states.wordCount()).mapToObj(states::word).toList();
    return Optional.of(
        new InOneSecond(
            asked,
            answered,
            "Which state is " + agent.name() + " in, one second from now?",
            Option.listed(names),
            (int) states.code(change),
            "It entered that state in frame " + states.frame(change) + "."));
  }

  private static Optional<Prediction> ofDistance(
      Track agent, LanePosition asked, LanePosition answered) {
    int frame = asked.position().frame();
    Point target = agent.targetAt(frame).orElse(null);
    Point from = agent.placeAt(frame).orElse(null);
    Point to = agent.placeAt(frame + FRAMES).orElse(null);
    if (target == null || from == null || to == null) {
      return Optional.empty();
    }
    double before = from.distanceTo(target);
    double after = to.distanceTo(target);
    int changed = after < before ? 0 : 2;
    return Optional.of(
        new InOneSecond(
            asked,
            answered,
            "One second from now, how far is "
                + agent.name()
                + " from the place that it is aiming at now?",
            Option.listed(List.of("Nearer", "About as far", "Farther")),
            Math.abs(after - before) <= SAME * before ? 1 : changed,
            "The distance goes from "
                + Narration.measured(before)
                + " to "
                + Narration.measured(after)
                + " units."));
  }

  @Override
  public Answer solution() {
    return Answer.of(right);
  }

  @Override
  public Verdict judge(Answer answer) {
    return Verdict.onChoice(this, answer.option() == right, why);
  }
}
