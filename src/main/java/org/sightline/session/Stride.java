package org.sightline.session;

import java.util.List;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.simulation.StepSize;
import org.sightline.trace.AboutPlace;

/** A pair of buttons that step backwards and forwards by the same amount. */
public record Stride(StepSize size, Action back, Action on, String meaning) {
  public static final List<Stride> ALL =
      List.of(
          new Stride(
              StepSize.INTO,
              Action.PREVIOUS_STEP,
              Action.NEXT_STEP,
              "The very next thing that it does"),
          new Stride(
              StepSize.OVER,
              Action.PREVIOUS_STRIDE,
              Action.NEXT_STRIDE,
              "Past the details: one cell of a search, one phase of a detour, or one whole frame"),
          new Stride(
              StepSize.OUT,
              Action.PREVIOUS_PART,
              Action.NEXT_PART,
              "To the end, or back to the start, of this loop, search or frame"));

  /** Returns the words between the buttons, which say how far they go from this moment. */
  public String label(Moment moment) {
    if (size != StepSize.OVER) {
      return size == StepSize.INTO ? "1 step" : "skip";
    }
    SearchMoment search = moment.search();
    if (search != null && search.underWay()) {
      return "1 " + search.search().query().noun();
    }
    // A step of a search that a game has written down.
    if (moment.tank().isEmpty()
        && moment.step().flatMap(step -> step.subject(AboutPlace.class)).isPresent()) {
      return "1 cell";
    }
    if (moment.graphSearch().isPresent()) {
      return "1 node";
    }
    return moment.isFrameEnd() ? "1 frame" : "1 phase";
  }
}
