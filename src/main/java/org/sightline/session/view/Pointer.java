package org.sightline.session.view;

import org.sightline.api.Cell;
import org.sightline.geometry.Point;

/**
 * The mouse or a finger, in the map's terms.
 *
 * @param cell the cell under it, which may be off the map
 * @param scale screen pixels to one of the map's, for judging what is near it
 * @param pane the number of the pane that it is in, where several are side by side
 * @param secondary whether the right button is the one in use
 */
public record Pointer(
    Point at,
    Cell cell,
    double scale,
    boolean secondary,
    boolean shift,
    int clicks,
    boolean finger,
    int pane) {
  /** How many times less exact a finger is than a mouse. */
  static final double FINGER = 2.5;

  public Pointer(Point at, Cell cell, double scale, boolean secondary, boolean shift, int clicks) {
    this(at, cell, scale, secondary, shift, clicks, false, 0);
  }

  /** Converts a mouse's reach on the screen to the map's pixels. A finger reaches farther. */
  public double reach(double screenPixels) {
    return screenPixels * (finger ? FINGER : 1) / scale;
  }

  public boolean isNear(Point point, double screenPixels) {
    return point.distanceTo(at) <= reach(screenPixels);
  }
}
