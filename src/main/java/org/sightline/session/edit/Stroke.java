package org.sightline.session.edit;

import java.util.ArrayList;
import java.util.List;
import org.sightline.api.Cell;
import org.sightline.world.Tiles;

/** The tiles that one movement of a painting tool covers. Any of them may be off the map. */
public interface Stroke {
  /** Gives the covered tiles a cost, in an editable copy of {@code map}. */
  void paint(Tiles map, Tiles.Editor copy, int cost);

  /**
   * A square brush drawn from one cell to another. It moves by rows and columns only, so even the
   * thinnest wall has no diagonal crack.
   */
  static Stroke line(Cell from, Cell to, int size) {
    return (map, copy, cost) ->
        cells(from, to).forEach(cell -> Block.brush(cell, size).paint(map, copy, cost));
  }

  /** The cells from one to another, both included, each beside the last. */
  static List<Cell> cells(Cell from, Cell to) {
    List<Cell> cells = new ArrayList<>();
    long across = Math.abs(to.x() - from.x());
    long down = Math.abs(to.y() - from.y());
    int columns = 0;
    int rows = 0;
    while (columns + rows <= across + down) {
      Cell cell =
          new Cell(
              from.x() + columns * Integer.signum(to.x() - from.x()),
              from.y() + rows * Integer.signum(to.y() - from.y()));
      cells.add(cell);
      // Cross whichever of the cell's borders the true line reaches first.
      if ((2L * columns + 1) * down <= (2L * rows + 1) * across && columns < across) {
        columns++;
      } else {
        rows++;
      }
    }
    return cells;
  }

  /** The border of a rectangle, {@code thickness} tiles deep. */
  static Stroke outline(Cell corner, Cell opposite, int thickness) {
    Block all = Block.between(corner, opposite);
    int wide = Math.min(thickness - 1, all.right() - all.left());
    int tall = Math.min(thickness - 1, all.bottom() - all.top());
    return (map, copy, cost) -> {
      new Block(all.left(), all.top(), all.right(), all.top() + tall).paint(map, copy, cost);
      new Block(all.left(), all.bottom() - tall, all.right(), all.bottom()).paint(map, copy, cost);
      new Block(all.left(), all.top(), all.left() + wide, all.bottom()).paint(map, copy, cost);
      new Block(all.right() - wide, all.top(), all.right(), all.bottom()).paint(map, copy, cost);
    };
  }
}
