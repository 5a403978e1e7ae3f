package org.sightline.algorithm.search.hierarchy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.terrain.CellGrid;

/**
 * The hierarchies that were last searched, whose clusters the next hierarchy takes over where the
 * map has not changed. For one thread only, though threads share each grid's hierarchy.
 */
public final class Hierarchies {
  private static final int MOST = 8;

  private final List<Hierarchy> recent = new ArrayList<>();
  private List<Hierarchy> beforeEdit = List.of();

  /** Returns the hierarchy of a grid, and builds as little of it as possible. */
  public Hierarchy of(CellGrid grid, Pathfind options) {
    Hierarchy.Cut cut = Hierarchy.Cut.of(grid.scenario().tiles(), options);
    Hierarchy hierarchy =
        grid.kept(
            cut,
            Hierarchy.class,
            () ->
                new Hierarchy(
                    grid, cut, Stream.concat(recent.stream(), beforeEdit.stream()).toList()));
    if (!recent.contains(hierarchy)) {
      if (recent.size() == MOST) {
        // The first is kept, because after an edit the run starts again on its map.
        recent.remove(1);
      }
      recent.add(hierarchy);
    }
    return hierarchy;
  }

  /** Takes over the hierarchies of the map as it was before an edit. */
  public void inherit(Hierarchies earlier) {
    beforeEdit = earlier.recent.isEmpty() ? earlier.beforeEdit : List.copyOf(earlier.recent);
  }

  /** Returns the clusters that the last edit changed, or none if no cluster was left to keep. */
  public List<Cluster> rebuiltByEdit(Hierarchy hierarchy) {
    List<Cluster> rebuilt = hierarchy.rebuiltSince(beforeEdit);
    return rebuilt.size() == hierarchy.clusters().size() ? List.of() : rebuilt;
  }
}
