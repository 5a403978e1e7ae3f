package org.sightline.session.panes;

import java.util.stream.Collectors;
import org.sightline.simulation.Moment;

/**
 * Warns that the watched tank's search may miss the cheapest path. After the search, the warning
 * says by how much it did.
 */
public final class Caveat {
  private Caveat() {}

  /** Returns the watched search's warning, or else names the compared searches that have one. */
  public static String of(Moment moment) {
    if (!moment.caveat().isEmpty()) {
      return moment.caveat();
    }
    String unsure =
        moment.panes().stream()
            .filter(pane -> !pane.caveat().isEmpty())
            .map(pane -> pane.lane())
            .collect(Collectors.joining(", "));
    return unsure.isEmpty()
        ? ""
        : "May miss the cheapest path: " + unsure + ". Click a lane for the reason. ";
  }
}
