package org.sightline.topic.search.controller;

import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.Vehicle;

/**
 * Notices that new plans keep turning a tank about and bring it no nearer, as when its target paces
 * between two cells whose paths pass an obstacle on different sides.
 *
 * @param nearest the fewest cells that any plan has had
 * @param turnabouts how many plans since then have undone the turn that the plan before asked for
 */
public record Dithering(int nearest, int turnabouts) {
  public static final Dithering NONE = new Dithering(Integer.MAX_VALUE, 0);

  private static final int TOO_MANY = 3;

  /**
   * Returns the count once a new plan of so many cells has changed the tank's aim. A count that had
   * reached its limit starts again.
   */
  public Dithering afterNewPlan(Vehicle vehicle, int cells, Point oldAim, Point newAim) {
    if (isTooMuch() || cells < nearest) {
      return new Dithering(cells, 0);
    }
    double oldTurn = vehicle.angleTo(oldAim);
    double newTurn = vehicle.angleTo(newAim);
    boolean turnabout = oldTurn * newTurn < 0 || Math.abs(newTurn - oldTurn) > 89;
    return turnabout ? new Dithering(nearest, turnabouts + 1) : this;
  }

  public boolean isTooMuch() {
    return turnabouts >= TOO_MANY;
  }
}
