package org.sightline.scene.overlay;

import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Viewport;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.PositionUnit;
import org.sightline.world.Scenario;

/** The numbers along a map's top and left, which count cells or pixels as the narration does. */
final class Rulers {
  /** The rulers need cells of this size on the screen. */
  private static final double SMALLEST_CELL = 18;

  /** A digit's width as a share of its size, in a wide font. */
  private static final double DIGIT = 0.64;

  private final Sketch sketch;
  private final boolean inCells;
  private final int cell;

  /** The size of the numbers on the map. */
  private final double type;

  private Rulers(Sketch sketch, boolean inCells) {
    this.sketch = sketch;
    this.inCells = inCells;
    cell = sketch.scenario().tileSize();
    type = Math.max(sketch.px(11), sketch.smallestType() / sketch.viewport().scale());
  }

  static void sketch(Sketch sketch, Moment moment) {
    Scenario scenario = sketch.scenario();
    // Where panes are stacked, their titles take the room.
    if (scenario.hasTiles()
        && sketch.cellPixels() >= SMALLEST_CELL
        && scenario.compared().size() <= 2) {
      new Rulers(sketch, moment.tank().map(PositionUnit::isCellsFor).orElse(true)).draw();
    }
  }

  private void draw() {
    Viewport.Span span = sketch.visibleCells();
    Box view = sketch.viewport().visible();
    String unit = inCells ? "cell" : "px";
    double halfWidth = Math.max(widthOf(textOf(span.bottom() - 1)), 0.7 * widthOf(unit)) / 2;
    // Zoomed in, the margins are off the screen, so the numbers keep to its edge, each on a plate.
    double top = Math.max(-0.9 * type, view.top() + 0.8 * type);
    double left = Math.max(-halfWidth - 0.45 * type, view.left() + halfWidth + 0.1 * type);
    Role across = top + 0.4 * type > 0 ? Roles.NAME : Roles.RULER;
    Role beside = left + 0.8 * halfWidth > 0 ? Roles.NAME : Roles.RULER;
    sketch.text(
        across == Roles.NAME ? across : beside, new Point(left, top), unit, 0.9 * type, false);
    int every = cellsApart(widthOf(textOf(span.right() - 1)) + 0.7 * type);
    for (int x = span.left(); x < span.right(); x++) {
      double half = widthOf(textOf(x)) / 2;
      if (x % every == 0
          && placeOf(x) - half
              > left + widthOf(unit) / 2 + (across == Roles.NAME ? 0.7 : 0.25) * type
          && placeOf(x) + half < view.right()) {
        sketch.text(across, new Point(placeOf(x), top), textOf(x), type, false);
      }
    }
    every = cellsApart(1.45 * type);
    for (int y = span.top(); y < span.bottom(); y++) {
      if (y % every == 0
          && placeOf(y) > top + 1.35 * type
          && placeOf(y) + type / 2 < view.bottom()) {
        sketch.text(beside, new Point(left, placeOf(y)), textOf(y), type, false);
      }
    }
  }

  /** Returns the least round number of cells that is this long. */
  private int cellsApart(double length) {
    int cells = (int) Math.ceil(length / cell);
    return cells <= 2 ? cells : (cells + 4) / 5 * 5;
  }

  /** A cell's number stands at its middle, and a count of pixels at its edge. */
  private double placeOf(int index) {
    return (index + (inCells ? 0.5 : 0)) * cell;
  }

  private String textOf(int index) {
    return Integer.toString(inCells ? index : index * cell);
  }

  private double widthOf(String text) {
    return text.length() * DIGIT * type;
  }
}
