package org.sightline.search;

import java.util.List;
import java.util.Optional;
import org.sightline.api.Cell;
import org.sightline.world.CellGrid;
import org.sightline.world.Pathfind;

/** One search to be made, between two open cells. */
public record Query(CellGrid grid, Cell start, Cell goal, Pathfind options) {
  public Query {
    for (Cell end : List.of(start, goal)) {
      if (!grid.isOpen(end)) {
        throw new IllegalArgumentException(end + " is " + grid.whyClosed(end));
      }
    }
  }

  Query reversed() {
    return new Query(grid, /* start= */ goal, /* goal= */ start, options);
  }

  /** See {@link Caveats#of}. */
  public Optional<String> caveat() {
    return Caveats.of(options, grid.scenario().tiles().hasDearGround());
  }
}
