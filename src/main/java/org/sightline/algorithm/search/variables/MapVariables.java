package org.sightline.algorithm.search.variables;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sightline.api.Cell;

/**
 * The variables of one step that can be put on the map, each under its name.
 *
 * @param markers the variables that are one cell
 * @param layers the collections of cells, and the tables of booleans
 * @param arrows the cell that each cell leads to, which is usually its parent
 */
public record MapVariables(
    Map<String, Cell> markers,
    Map<String, List<Cell>> layers,
    Map<String, Map<Cell, Double>> numbers,
    Map<String, Map<Cell, Cell>> arrows) {

  public static MapVariables none() {
    return new MapVariables(
        new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashMap<>(), new LinkedHashMap<>());
  }
}
