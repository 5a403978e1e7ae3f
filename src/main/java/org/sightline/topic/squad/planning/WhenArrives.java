package org.sightline.topic.squad.planning;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.algorithm.mapf.CooperativeAStar;
import org.sightline.algorithm.mapf.TimedPath;
import org.sightline.algorithm.mapf.solve.RecordedPlan;
import org.sightline.course.check.shape.Answer;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Step;

/** Asks when a tank of cooperative A* arrives, given the reservations that it must keep out of. */
record WhenArrives(LanePosition asked, LanePosition answered, String tank, int alone, Step outcome)
    implements Prediction {
  /** So many options name one time each, counting from the time alone. */
  private static final int TIMES = 2;

  static Optional<Prediction> in(Lookahead ahead, int first, RecordedPlan plan) {
    List<FrameTrace.Own> steps = plan.steps().ownSteps();
    for (int i = 0; i + 1 < steps.size(); i++) {
      FrameTrace.Own own = steps.get(i);
      if (own.step().is(CooperativeAStar.SEARCH_LATER) && first + own.start() >= ahead.seen()) {
        int agent = own.step().fact(0, CooperativeAStar.Turn.class).agent();
        FrameTrace.Own after = steps.get(i + 1);
        return Optional.of(
            new WhenArrives(
                ahead.at(first + own.start()),
                ahead.at(first + after.start()),
                plan.agents().name(agent),
                plan.agents().costAlone(agent),
                after.step()));
      }
    }
    return Optional.empty();
  }

  @Override
  public String prompt() {
    return "Alone, " + tank + " would arrive at t = " + alone + ". When does it arrive now?";
  }

  @Override
  public List<Option> options() {
    List<String> labels = new ArrayList<>();
    IntStream.range(0, TIMES).forEach(delay -> labels.add("t = " + (alone + delay)));
    labels.addAll(List.of("t = " + (alone + TIMES) + " or later", "Never"));
    return Option.listed(labels);
  }

  @Override
  public Answer solution() {
    TimedPath path = outcome.fact(0, CooperativeAStar.Turn.class).path();
    return Answer.of(path == null ? TIMES + 1 : Math.min(TIMES, path.cost() - alone));
  }

  @Override
  public Verdict judge(Answer answer) {
    return Verdict.onChoice(this, answer.option() == solution().option(), outcome.narration());
  }
}
