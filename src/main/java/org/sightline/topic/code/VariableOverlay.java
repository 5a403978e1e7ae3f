package org.sightline.topic.code;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.algorithm.search.variables.MapVariables;
import org.sightline.algorithm.search.variables.Names;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Layer;
import org.sightline.scene.Sketch;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;

/**
 * Puts a student's variables on the map: collections as layers, numbers in the cells, parents as
 * arrows, and single cells as markers.
 */
final class VariableOverlay {
  private static final double ARROWS_FROM = 17;
  private static final double NUMBERS_FROM = 29;

  /** A cell of this many screen pixels has room for three numbers. A smaller cell shows one. */
  private static final double ALL_NUMBERS_FROM = 44;

  private static final int MOST_MARKERS = 2;

  /** The screen pixels that a marker's name takes above its point. */
  private static final double NAME_HEIGHT = 24;

  private final Sketch sketch;
  private final Scenario scenario;
  private final MapVariables now;
  private final MapVariables ever;
  private final Names names = new Names();

  private VariableOverlay(Sketch sketch, MapVariables now, MapVariables ever) {
    this.sketch = sketch;
    scenario = sketch.scenario();
    this.now = now;
    this.ever = ever;
  }

  /** Returns the overlay of a step, unless no variable of the run holds several cells. */
  static Optional<VariableOverlay> of(Sketch sketch, StudentSearch search, int step) {
    MapVariables ever = search.lines().everShown();
    OptionalInt line = search.lineBy(step);
    return ever.layers().isEmpty() && ever.numbers().isEmpty()
        ? Optional.empty()
        : Optional.of(
            new VariableOverlay(
                sketch,
                line.isPresent() ? search.lines().onMap(line.getAsInt()) : MapVariables.none(),
                ever));
  }

  boolean hasNumbers() {
    return !ever.numbers().isEmpty();
  }

  void cells() {
    VariableLayers.forCells(ever.layers(), names)
        .forEach(
            (name, usual) -> {
              Layer layer = usual.named(name);
              double inset =
                  sketch.px(
                      usual.equals(VariableLayers.CLOSED)
                          ? 0
                          : usual.equals(VariableLayers.OPEN)
                              ? 1.5
                              : usual.equals(VariableLayers.CELLS) ? 4 : 7);
              Box visible = sketch.viewport().visible().grown(scenario.tileSize());
              now.layers().getOrDefault(name, List.of()).stream()
                  .distinct()
                  .filter(cell -> visible.contains(scenario.centreOf(cell)))
                  .forEach(
                      cell ->
                          sketch.box(
                              layer.role(),
                              scenario
                                  .boxOf(cell)
                                  .grown(-Math.min(inset, scenario.tileSize() / 4.0))));
            });
  }

  void details() {
    ever.arrows().keySet().stream().findFirst().ifPresent(this::arrows);
    Map<String, Layer> series = VariableLayers.forNumbers(ever.numbers().keySet(), names);
    boolean hasRoom = !isCramped();
    for (Map.Entry<String, Layer> each : series.entrySet()) {
      boolean isAlone = series.size() == 1 || !hasRoom;
      Layer layer =
          each.getValue().named(each.getKey() + (isAlone ? "" : ": " + each.getValue().label()));
      if (sketch.cellPixels() >= NUMBERS_FROM) {
        numbers(each.getKey(), layer, each.getValue());
      }
      if (!hasRoom) {
        return;
      }
    }
  }

  private void arrows(String name) {
    Layer layer = VariableLayers.ARROWS.named(name);
    Map<Cell, Cell> parents = now.arrows().getOrDefault(name, Map.of());
    double size = scenario.tileSize();
    if (sketch.cellPixels() >= ARROWS_FROM) {
      sketch.forEachVisibleCell(
          cell -> {
            Cell parent = parents.get(cell);
            if (parent != null) {
              Point centre = scenario.centreOf(cell);
              Point way = scenario.centreOf(parent);
              sketch.arrow(
                  layer.role(),
                  centre.moved(way.bearingTo(centre), 0.16 * size),
                  centre.toward(way, 0.16 * size),
                  0.11 * size);
            }
          });
    }
  }

  /**
   * Whether a cell has room for one number only. Two side by side need about five letters' width.
   */
  private boolean isCramped() {
    return sketch.cellPixels() < Math.max(ALL_NUMBERS_FROM, 5.5 * sketch.smallestType());
  }

  private void numbers(String name, Layer layer, Layer place) {
    Map<Cell, Double> numbers = now.numbers().getOrDefault(name, Map.of());
    double size = scenario.tileSize();
    boolean isCramped = isCramped();
    boolean isTop = isCramped || place.equals(VariableLayers.TOP);
    Point offset =
        isTop
            ? new Point(0, -0.3)
            : new Point(place.equals(VariableLayers.LEFT) ? -0.25 : 0.25, 0.33);
    sketch.forEachVisibleCell(
        cell -> {
          Double number = numbers.get(cell);
          if (number != null) {
            String text =
                Math.abs(number) < 100 && !isCramped
                    ? Narration.exact(number)
                    : Narration.rough(number);
            double type =
                Math.min(
                    Math.min(isCramped ? 0.32 : 0.22, (isTop ? 1.25 : 0.76) / text.length()) * size,
                    sketch.px(18));
            sketch.text(
                layer.role(), scenario.centreOf(cell).plus(offset.times(size)), text, type, isTop);
          }
        });
  }

  /**
   * Marks the cell that is being expanded, and the cells of the variables that were set last. The
   * rest would only be left over from earlier loops, and the start and the goal have a tank and a
   * player on them already.
   */
  void markers(StudentSearch search, int step) {
    Map<Cell, String> byCell = new LinkedHashMap<>();
    List<String> latest =
        search.lineBy(step).stream()
            .boxed()
            .flatMap(line -> search.lines().latestMarkers(line).stream())
            .toList();
    // Several variables may hold the cell that is being expanded, and most programs call it the
    // current one.
    latest.stream()
        .filter(name -> name.toLowerCase(Locale.ROOT).startsWith("cur"))
        .limit(1)
        .forEach(name -> byCell.put(requireNonNull(now.markers().get(name)), name));
    for (String name : latest) {
      Cell cell = requireNonNull(now.markers().get(name));
      if (!names.isEnd(name)
          && (byCell.size() < MOST_MARKERS || search.currentAt(step).equals(Optional.of(cell)))) {
        byCell.putIfAbsent(cell, name.contains(",") ? "(" + name + ")" : name);
      }
    }
    boolean isTopFree =
        !isCramped()
            && !VariableLayers.forNumbers(ever.numbers().keySet(), names)
                .containsValue(VariableLayers.TOP);
    double drop = isTopFree ? sketch.px(NAME_HEIGHT) : 0;
    byCell.forEach(
        (cell, name) -> {
          Box box = scenario.boxOf(cell);
          sketch.box(VariableLayers.MARKERS.role(), box);
          sketch.label(
              VariableLayers.MARKER_NAME, new Point(box.centre().x(), box.top() + drop), 0, name);
        });
  }
}
