package org.sightline.scene.overlay;

import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.ClearanceTest;

/** A tested run: solid if it will do, dashed if not, with a cross where it was blocked. */
public final class ClearanceMarks {
  private ClearanceMarks() {}

  public static void line(Sketch sketch, Moment moment, ClearanceTest run, boolean accepted) {
    sketch.line(accepted ? Roles.CLEAR_RUN : Roles.BLOCKED_RUN, run.way().from(), run.way().to());
    if (!run.isClear()) {
      sketch.cross(Roles.BLOCKAGE, stop(moment, run));
    }
  }

  /**
   * Draws the strip that the body sweeps, as far as the body gets. It shows why a near miss is
   * blocked.
   */
  public static void body(Sketch sketch, Moment moment, ClearanceTest run) {
    Point from = run.way().from();
    Point stop = stop(moment, run);
    Role role = run.isClear() ? Roles.CLEAR_RUN : Roles.BLOCKAGE;
    for (int side : new int[] {-90, 90}) {
      double across = from.bearingTo(run.way().to()) + side;
      sketch.line(role, from.moved(across, run.radius()), stop.moved(across, run.radius()));
    }
    sketch.disc(role, stop, run.radius());
  }

  private static Point stop(Moment moment, ClearanceTest run) {
    return moment.terrain().obstacles().farthest(run.way(), run.radius());
  }
}
