package org.sightline.topic.recording;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Mark;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.overlay.MapOverlay;
import org.sightline.scene.overlay.PictureOverlay;
import org.sightline.world.Scenario;
import org.sightline.world.recording.Backdrop;
import org.sightline.world.recording.Units;

/**
 * Draws what lies under a recording's agents, and the rulers, which count in the game's own units.
 */
record GroundOverlay(Sketch sketch, Scenery scenery) {
  /** The least distance between two numbers of a ruler, in screen pixels. */
  private static final double APART = 56;

  /** One number of a ruler, and its place on the map. */
  private record Tick(double onMap, String text) {}

  static Box coveredBy(Backdrop picture, Scenario scenario, Units units) {
    return scenario.hasTiles()
        ? scenario.bounds()
        : units.toMap(
            Box.between(units.origin(), units.origin().plus(picture.width(), picture.height())));
  }

  void draw() {
    Scenario map = scenery.map();
    Backdrop picture = requireNonNull(map.recording()).picture();
    if (picture != null && PictureOverlay.offer(sketch)) {
      PictureOverlay.sketch(
          sketch, map, new Mark.Image(coveredBy(picture, map, scenery.units()), picture));
      return;
    }
    MapOverlay.ground(sketch, map, true);
    if (!map.hasTiles()) {
      Box view = sketch.viewport().visible();
      ticks(true, false)
          .forEach(
              tick ->
                  sketch.line(
                      Roles.GRID_LINE,
                      new Point(tick.onMap(), view.top()),
                      new Point(tick.onMap(), view.bottom())));
      ticks(false, false)
          .forEach(
              tick ->
                  sketch.line(
                      Roles.GRID_LINE,
                      new Point(view.left(), tick.onMap()),
                      new Point(view.right(), tick.onMap())));
    }
  }

  /** A search is told in cells, and all else in the game's units. */
  void rulers(boolean inCells) {
    Box view = sketch.viewport().visible();
    List<Tick> down = ticks(false, inCells);
    double halfWidth =
        sketch.px(
            4 * down.stream().mapToInt(tick -> tick.text().length()).reduce(4, Math::max) + 2);
    boolean hasTiles = scenery.map().hasTiles();
    double top = Math.max(hasTiles ? sketch.px(-9) : view.top(), view.top() + sketch.px(9));
    double left = Math.max(hasTiles ? -halfWidth : view.left(), view.left() + halfWidth);
    Role across = hasTiles && top > 0 ? Roles.NAME : Roles.RULER;
    Role beside = hasTiles && left + halfWidth > sketch.px(4) ? Roles.NAME : Roles.RULER;
    sketch.text(across, new Point(left, top), inCells ? "cell" : "units", sketch.px(10), false);
    ticks(true, inCells).stream()
        .filter(
            tick ->
                tick.onMap() > left + halfWidth + sketch.px(16)
                    && tick.onMap() < view.right() - halfWidth)
        .forEach(
            tick ->
                sketch.text(
                    across, new Point(tick.onMap(), top), tick.text(), sketch.px(11), false));
    down.stream()
        .filter(
            tick ->
                tick.onMap() > top + sketch.px(13) && tick.onMap() < view.bottom() - sketch.px(6))
        .forEach(
            tick ->
                sketch.text(
                    beside, new Point(left, tick.onMap()), tick.text(), sketch.px(11), false));
  }

  private List<Tick> ticks(boolean ofX, boolean inCells) {
    Units units = scenery.units();
    Scenario map = scenery.map();
    Box view = sketch.viewport().visible();
    Box shown =
        map.hasTiles()
            ? Box.enclosing(view.corners().stream().map(map.bounds()::nearestTo).toList())
            : view;
    Box inGame = Box.enclosing(shown.corners().stream().map(units::toGame).toList());
    double side = map.tileSize() / units.scale();
    double least = sketch.px(inCells ? APART / 2.5 : APART) / units.scale();
    double apart =
        map.hasTiles() || inCells ? side * Math.ceil(least / side) : roundNumberFrom(least);
    double first = inCells ? side / 2 + coordinate(units.origin(), ofX) : 0;
    List<Tick> ticks = new ArrayList<>();
    for (double index = Math.ceil(((ofX ? inGame.left() : inGame.top()) - first) / apart);
        first + index * apart <= (ofX ? inGame.right() : inGame.bottom());
        index++) {
      double value = first + index * apart;
      ticks.add(
          new Tick(
              coordinate(units.toMap(new Point(value, value)), ofX),
              BigDecimal.valueOf(inCells ? index * apart / side : value)
                  .round(new MathContext(9))
                  .stripTrailingZeros()
                  .toPlainString()));
    }
    return ticks;
  }

  private static double coordinate(Point point, boolean ofX) {
    return ofX ? point.x() : point.y();
  }

  /** Returns the least of 1, 2 or 5 times a power of ten that is at least this large. */
  private static double roundNumberFrom(double least) {
    double power = 1e-12;
    while (power * 10 <= least) {
      power *= 10;
    }
    for (int times : new int[] {1, 2, 5}) {
      if (times * power >= least) {
        return times * power;
      }
    }
    return 10 * power;
  }
}
