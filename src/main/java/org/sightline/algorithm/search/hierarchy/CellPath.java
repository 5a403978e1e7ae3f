package org.sightline.algorithm.search.hierarchy;

import java.util.Arrays;
import java.util.BitSet;
import org.sightline.algorithm.search.grid.GridCosts;
import org.sightline.algorithm.search.grid.GridLines;
import org.sightline.world.terrain.CellGrid;

/** A path that grows move by move, and knows what it costs up to each of its cells. */
final class CellPath {
  private final CellGrid grid;
  private int[] cells;
  private long[] costs;
  private int size = 1;

  CellPath(CellGrid grid, int start, int room) {
    this.grid = grid;
    cells = new int[room];
    costs = new long[room];
    cells[0] = start;
  }

  int size() {
    return size;
  }

  int cell(int index) {
    return cells[index];
  }

  int end() {
    return cells[size - 1];
  }

  /** Returns the cost from the cell with this index to the end. */
  long costFrom(int index) {
    return costs[size - 1] - costs[index];
  }

  void move(int move) {
    int next = grid.neighbour(end(), move);
    add(next, GridCosts.of(grid, move, next));
  }

  /** Extends the path to a neighbour of its end. */
  void moveTo(int next) {
    move(GridLines.moveToward(grid, end(), next));
  }

  /** Extends the path by the cells of another, from just after index {@code from} to {@code to}. */
  void follow(CellPath other, int from, int to) {
    for (int i = from + 1; i <= to; i++) {
      add(other.cells[i], other.costs[i] - other.costs[i - 1]);
    }
  }

  private void add(int cell, long cost) {
    if (size == cells.length) {
      cells = Arrays.copyOf(cells, 2 * size);
      costs = Arrays.copyOf(costs, 2 * size);
    }
    cells[size] = cell;
    costs[size] = costs[size - 1] + cost;
    size++;
  }

  /** Returns the path without the loops by which it comes back to a cell. */
  CellPath withoutLoops() {
    CellPath simple = new CellPath(grid, cells[0], size);
    BitSet onPath = new BitSet();
    onPath.set(cells[0]);
    for (int i = 1; i < size; i++) {
      if (onPath.get(cells[i])) {
        while (simple.end() != cells[i]) {
          onPath.clear(simple.end());
          simple.size--;
        }
      } else {
        onPath.set(cells[i]);
        simple.follow(this, i - 1, i);
      }
    }
    return simple;
  }

  /** Drops the cells after the one with this index. */
  void cutAfter(int index) {
    size = index + 1;
  }

  /** Returns the cells from the one with this index to the end. */
  int[] cellsFrom(int index) {
    return Arrays.copyOfRange(cells, index, size);
  }
}
