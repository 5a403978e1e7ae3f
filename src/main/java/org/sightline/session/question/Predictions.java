package org.sightline.session.question;

import java.util.List;
import java.util.Optional;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.FrameRecord;
import org.sightline.simulation.Moment;
import org.sightline.world.Cancellation;
import org.sightline.world.Question;

/** Finds the next thing worth asking about the watched lane, by asking each topic in turn. */
public record Predictions(List<Questioner> topics) {
  /** The most frames that are searched for a question: one minute. */
  private static final int MOST_FRAMES = 3600;

  /** Returns what a bookmark asks, where {@code here} is the bookmark's moment. */
  public Optional<Prediction> of(Question question, Debuggee run, Moment here) {
    return question.isAutomatic()
        ? after(run, here)
        : Optional.of(new AuthoredQuestion(here.lanePosition(), question));
  }

  /** Whether another question can be asked where the answer to this one shows. */
  public boolean hasNext(Debuggee run, Prediction asked) {
    return after(run, run.at(asked.answered().position(), asked.answered().lane())).isPresent();
  }

  /** Returns the first question that can be asked at this moment or later. */
  public Optional<Prediction> after(Debuggee run, Moment from) {
    if (from.subject() == null) {
      return Optional.empty();
    }
    for (int frame = from.frame(); frame <= from.frame() + MOST_FRAMES; frame++) {
      Cancellation.check();
      FrameRecord frameRecord = run.frameRecord(frame, from.lane());
      if (frameRecord.frame() < frame) {
        break;
      }
      for (Questioner topic : topics) {
        Optional<Prediction> found = topic.question(new Lookahead(run, from, frameRecord));
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }
}
