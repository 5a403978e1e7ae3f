package org.sightline.topic.navigation;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.algorithm.navigation.Funnel;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Line;
import org.sightline.trace.Step;

/** Asks which part of the funnel moves at a portal. */
public record FunnelMove(LanePosition asked, LanePosition answered, List<Step> outcome)
    implements Prediction {
  private static final List<String> MOVES =
      List.of("Only left", "Only right", "Left and right", "The apex", "Nothing");

  /** Asks about the next portal at which the funnel is already open. */
  static Optional<Prediction> in(Lookahead ahead) {
    FrameTrace trace = ahead.frameRecord().trace();
    for (FrameTrace.Own own : ahead.stepsFrom(ahead.seen())) {
      if (own.step().is(Funnel.PORTAL) && isOpen(own.step().fact(0, Funnel.State.class))) {
        List<Step> outcome =
            IntStream.range(own.start() + 1, trace.size())
                .takeWhile(step -> trace.depth(step) > own.step().depth())
                .mapToObj(trace::step)
                .toList();
        return Optional.of(
            new FunnelMove(ahead.at(own.start()), ahead.at(own.start() + outcome.size()), outcome));
      }
    }
    return Optional.empty();
  }

  private static boolean isOpen(Funnel.State funnel) {
    return !funnel.left().equals(funnel.right());
  }

  @Override
  public String prompt() {
    return "Which part of the funnel moves at this portal?";
  }

  @Override
  public List<Option> options() {
    return Option.listed(MOVES);
  }

  @Override
  public Verdict judge(Answer answer) {
    return Verdict.byNarration(this, answer, outcome);
  }

  @Override
  public Answer solution() {
    if (has(Funnel.LEFT_BENDS) || has(Funnel.RIGHT_BENDS)) {
      return Answer.of(3);
    }
    boolean right = has(Funnel.RIGHT_NARROWS);
    if (has(Funnel.LEFT_NARROWS)) {
      return Answer.of(right ? 2 : 0);
    }
    return Answer.of(right ? 1 : 4);
  }

  private boolean has(Line line) {
    return outcome.stream().anyMatch(step -> step.is(line));
  }
}
