package org.sightline.session.debugger;

import org.sightline.simulation.Moment;
import org.sightline.simulation.Overview;

/**
 * A slider over the frames of the run or the steps of one frame.
 *
 * @param more whether the last is not yet known
 */
public record ScrubberRange(String unit, int value, int first, int last, boolean more) {
  public static ScrubberRange ofSteps(Moment moment) {
    // Frame 0 has no steps, so there the slider leads into the first frame.
    return moment.frame() == 0
        ? new ScrubberRange("step", 0, 0, 1, true)
        : new ScrubberRange("step", moment.index() + 1, 1, moment.steps(), false);
  }

  public static ScrubberRange ofFrames(Moment moment, Overview overview) {
    return new ScrubberRange(
        "frame", moment.frame(), overview.firstFrame(), overview.lastFrame(), !overview.ended());
  }

  public String text() {
    if (last < first) {
      return "no steps";
    }
    return value == 0 && unit.equals("step")
        ? "start"
        : unit + " " + value + " / " + last + (more ? "+" : "");
  }
}
