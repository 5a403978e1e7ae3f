package org.sightline.topic.navigation;

import java.util.LinkedHashMap;
import java.util.Map;
import org.sightline.algorithm.search.grid.FlowField;
import org.sightline.api.Cell;
import org.sightline.simulation.behaviour.Planner;
import org.sightline.trace.Recorder;
import org.sightline.world.terrain.CellGrid;

/** The flow fields of one map that were used most recently. */
final class FlowFields {
  private static final int MOST_FIELDS = 64;

  /** Fields with so many cells in all take about 130 MB. */
  private static final int MOST_CELLS = 1 << 24;

  private record Key(CellGrid grid, Cell goal) {}

  private final Map<Key, FlowField> fields = new LinkedHashMap<>();

  private FlowFields() {}

  /** Returns the field that leads to a cell, and adds nothing to the tank's effort. */
  static FlowField lookUp(Planner planner, Cell goal) {
    Map<Key, FlowField> fields =
        planner.map().kept(FlowFields.class, map -> new FlowFields()).fields;
    Key key = new Key(planner.grid(), goal);
    FlowField field = fields.remove(key);
    if (field == null) {
      field = planner.cache().searcher().flowField(key.grid(), goal, Recorder.OFF);
    }
    if (fields.size() > Math.min(MOST_FIELDS, MOST_CELLS / key.grid().size())) {
      fields.remove(fields.keySet().iterator().next());
    }
    fields.put(key, field);
    return field;
  }

  /**
   * Returns the field that leads to a cell, as the tank's own search, even if the field was kept.
   */
  static FlowField search(Planner planner, Cell goal, Recorder recorder) {
    FlowField field =
        recorder.isOn()
            ? planner.cache().searcher().flowField(planner.grid(), goal, recorder)
            : lookUp(planner, goal);
    planner.countCells(field.expanded());
    return field;
  }
}
