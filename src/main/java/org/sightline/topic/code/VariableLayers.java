package org.sightline.topic.code;

import static org.sightline.scene.Colour.BLUE;
import static org.sightline.scene.Colour.GREEN;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Colour.ORANGE;
import static org.sightline.scene.Colour.PAPER;
import static org.sightline.scene.Colour.PURPLE;
import static org.sightline.scene.Colour.SKY;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.sightline.algorithm.search.variables.Names;
import org.sightline.api.Cell;
import org.sightline.scene.Layer;
import org.sightline.scene.Layer.Glyph;
import org.sightline.scene.Role;
import org.sightline.world.LayerId;

/**
 * The layers in which a student's variables are drawn. Each takes the name of the variable that it
 * shows in a run.
 */
public final class VariableLayers {
  public static final Layer MARKERS =
      new Layer(LayerId.VARIABLE_MARKERS, "Variables", Glyph.RING, line(INK, 2.5).dashed(5));
  public static final Layer OPEN =
      new Layer(
          LayerId.VARIABLE_OPEN,
          "Open list",
          Glyph.SQUARE,
          fill(SKY.faint(0.55, 0.42)).edged(BLUE, 1.5));
  public static final Layer CLOSED =
      new Layer(LayerId.VARIABLE_CLOSED, "Closed set", Glyph.SQUARE, fill(ORANGE.faint(0.3)));
  public static final Layer CELLS =
      new Layer(LayerId.VARIABLE_CELLS, "Cells", Glyph.SQUARE, line(GREEN, 2.5));
  public static final Layer MORE_CELLS =
      new Layer(
          LayerId.VARIABLE_MORE_CELLS, "More cells", Glyph.SQUARE, line(PURPLE, 2.5).dashed(3));
  public static final Layer ARROWS =
      new Layer(
          LayerId.VARIABLE_ARROWS, "Parents", Glyph.ARROW, line(INK.faint(0.6), 1.3).coverable());
  public static final Layer TOP = new Layer(LayerId.VARIABLE_TOP, "top", Glyph.NONE, line(INK, 0));
  public static final Layer LEFT =
      new Layer(LayerId.VARIABLE_LEFT, "lower left", Glyph.NONE, line(INK, 0));
  public static final Layer RIGHT =
      new Layer(LayerId.VARIABLE_RIGHT, "lower right", Glyph.NONE, line(INK, 0));

  public static final Role MARKER_NAME = MARKERS.role(fill(PAPER.faint(0.9)).edged(INK, 0));

  private VariableLayers() {}

  /**
   * Gives each collection a layer. An open list and a closed set get the colours that they have in
   * Sightline's own searches. A path comes last, since it is drawn as a line anyway.
   */
  static Map<String, Layer> forCells(Map<String, List<Cell>> layers, Names names) {
    List<String> largestFirst =
        layers.keySet().stream()
            .sorted(
                Comparator.comparing(names::isPath)
                    .thenComparing(name -> -layers.getOrDefault(name, List.of()).size()))
            .toList();
    return assigned(
        largestFirst,
        List.of(CLOSED, OPEN),
        List.of(names::isClosedSet, names::isOpenList),
        List.of(CELLS, MORE_CELLS, CLOSED, OPEN));
  }

  /**
   * Gives each series of numbers a place in the cell: f at the top, g on the left and h on the
   * right, as tutorials have them.
   */
  static Map<String, Layer> forNumbers(Set<String> series, Names names) {
    return assigned(
        List.copyOf(series),
        List.of(TOP, RIGHT),
        List.of(names::isPriority, names::isHeuristic),
        List.of(LEFT, TOP, RIGHT));
  }

  private static Map<String, Layer> assigned(
      List<String> variables,
      List<Layer> special,
      List<Predicate<String>> suits,
      List<Layer> spare) {
    Map<String, Layer> layers = new LinkedHashMap<>();
    for (int index = 0; index < special.size(); index++) {
      Layer layer = special.get(index);
      variables.stream()
          .filter(suits.get(index))
          .filter(name -> !layers.containsKey(name))
          .findFirst()
          .ifPresent(name -> layers.put(name, layer));
    }
    for (String name : variables) {
      spare.stream()
          .filter(layer -> !layers.containsValue(layer))
          .findFirst()
          .ifPresent(layer -> layers.putIfAbsent(name, layer));
    }
    return layers;
  }
}
