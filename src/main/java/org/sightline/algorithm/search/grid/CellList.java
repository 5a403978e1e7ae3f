package org.sightline.algorithm.search.grid;

import java.util.AbstractList;
import java.util.RandomAccess;
import org.sightline.api.Cell;
import org.sightline.world.terrain.CellGrid;

/** Cells kept as their numbers, since a timeline holds on to many long plans. */
public final class CellList extends AbstractList<Cell> implements RandomAccess {
  private final CellGrid grid;
  private final int[] cells;

  public CellList(CellGrid grid, int[] cells) {
    this.grid = grid;
    this.cells = cells;
  }

  @Override
  public Cell get(int index) {
    return grid.cell(cells[index]);
  }

  @Override
  public int size() {
    return cells.length;
  }
}
