package org.sightline.topic.search.controller;

/**
 * Notices that new plans keep turning a tank about and bring it no nearer, as when its target paces
 * between two cells whose paths pass an obstacle on different sides.
 *
 * @param nearest the fewest cells that any plan has had
 * @param turnabouts how many plans since then have undone the turn that the last one asked for
 */
public record Dithering(int nearest, int turnabouts) {
  public static final Dithering NONE = new Dithering(Integer.MAX_VALUE, 0);

  private static final int TOO_MANY = 3;

  /**
   * Takes the turns, clockwise positive, that the old aim still needed and that the new one does.
   */
  public Dithering after(int cells, double oldTurn, double newTurn) {
    if (cells < nearest) {
      return new Dithering(cells, 0);
    }
    boolean turnabout = oldTurn * newTurn < 0 || Math.abs(newTurn - oldTurn) > 89;
    return new Dithering(nearest, turnabouts + (turnabout ? 1 : 0));
  }

  public boolean isTooMuch() {
    return turnabouts >= TOO_MANY;
  }
}
