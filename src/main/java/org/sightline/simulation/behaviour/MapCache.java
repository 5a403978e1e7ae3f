package org.sightline.simulation.behaviour;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.sightline.algorithm.navigation.Networks;
import org.sightline.algorithm.outline.Outlines;
import org.sightline.algorithm.search.grid.FlowField;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.api.Cell;
import org.sightline.trace.Recorder;
import org.sightline.world.terrain.CellGrid;
import org.sightline.world.terrain.Terrain;

/** All that is worked out from the map while its doors stand one way. For one thread only. */
public final class MapCache {
  /** About 130 MB. */
  private static final int MOST_FIELD_CELLS = 1 << 24;

  private record FieldKey(CellGrid grid, Cell goal) {}

  private final Terrain terrain;
  private final Networks networks;
  private final Map<Double, Outlines> outlines = new HashMap<>();
  private final Map<FieldKey, FlowField> fields = new LinkedHashMap<>();

  MapCache(Terrain terrain) {
    this.terrain = terrain;
    networks = new Networks(terrain);
  }

  public Terrain terrain() {
    return terrain;
  }

  public Networks networks() {
    return networks;
  }

  Outlines outlines(double margin) {
    return outlines.computeIfAbsent(margin, wide -> new Outlines(terrain, wide));
  }

  /** The field that was used longest ago makes room. */
  FlowField field(CellGrid grid, Cell goal, Searcher searcher) {
    FieldKey key = new FieldKey(grid, goal);
    FlowField known = fields.remove(key);
    FlowField field = known != null ? known : searcher.flowField(grid, goal, Recorder.OFF);
    if (fields.size() > Math.min(64, MOST_FIELD_CELLS / grid.size())) {
      fields.remove(fields.keySet().iterator().next());
    }
    fields.put(key, field);
    return field;
  }
}
