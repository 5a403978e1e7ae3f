package org.sightline.session.question;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.FrameRecord;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Trace;

/**
 * One frame in which a topic may find a question. The frames are offered in order, beginning with
 * the one that is shown.
 *
 * @param from the moment shown, from which the student asked for a question
 * @param frameRecord the watched lane's steps in this frame
 */
public record Lookahead(Debuggee run, Moment from, FrameRecord frameRecord) {
  /** Whether this is the frame that is shown. */
  public boolean isFirst() {
    return frameRecord.frame() == from.frame();
  }

  /** Returns the last step of this frame that the student has seen, or -1. */
  public int seen() {
    return isFirst() ? from.index() : -1;
  }

  public @Nullable String lane() {
    return from.lanePosition().lane();
  }

  /** Returns the position of a step of this frame. */
  public LanePosition at(int step) {
    return new LanePosition(new Position(frameRecord.frame(), step), lane());
  }

  /** Returns the tank's own steps in this frame, from an index on. */
  public List<FrameTrace.Own> stepsFrom(int first) {
    return frameRecord.trace().ownSteps().stream().filter(own -> own.start() >= first).toList();
  }

  /**
   * Offers each search of one type in this frame, with the index of its first step, until one
   * yields a question.
   */
  public <T extends Trace> Optional<Prediction> aboutSearch(
      Class<T> type, BiFunction<Integer, T, Optional<Prediction>> ask) {
    for (Map.Entry<Integer, T> search : frameRecord.trace().included(type).entrySet()) {
      Optional<Prediction> found = ask.apply(search.getKey(), search.getValue());
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }
}
