package org.sightline.session;

import java.util.stream.Stream;
import org.sightline.simulation.Moment;

/** How far the transport's back and forward buttons go. */
public enum Stride {
  STEP("Step", Action.PREVIOUS_STEP, Action.NEXT_STEP),
  /** Past the details: one cell or node of a search, or one phase of another decision. */
  CELL("Cell or phase", Action.PREVIOUS_STRIDE, Action.NEXT_STRIDE),
  FRAME("Frame", Action.PREVIOUS_FRAME, Action.NEXT_FRAME);

  private final String label;
  private final Action back;
  private final Action on;

  Stride(String label, Action back, Action on) {
    this.label = label;
    this.back = back;
    this.on = on;
  }

  String label(Moment moment) {
    return this == CELL && moment.graphSearch().isPresent() ? "Node" : label;
  }

  /**
   * From a frame's end the key for a cell moves a whole frame, which a button of one size must not.
   */
  Action action(Moment from, boolean forwards) {
    Stride size = this == CELL && from.isFrameEnd() && from.graphSearch().isEmpty() ? STEP : this;
    return forwards ? size.on : size.back;
  }

  /** Whether an action goes into a frame's steps, as a close look at a search does. */
  public static boolean looksIntoFrame(Action action) {
    return Stream.of(STEP, CELL).anyMatch(size -> action == size.back || action == size.on);
  }
}
