package org.sightline.session.question;

import org.jspecify.annotations.Nullable;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.FrameRecord;
import org.sightline.simulation.Moment;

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

  /**
   * The last step of this frame that the student has seen, or -1. A question is about a later one.
   */
  public int seen() {
    return isFirst() ? from.index() : -1;
  }

  public @Nullable String lane() {
    return from.lanePosition().lane();
  }
}
