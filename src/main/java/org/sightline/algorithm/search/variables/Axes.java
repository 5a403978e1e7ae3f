package org.sightline.algorithm.search.variables;

import java.util.HashSet;
import java.util.Set;
import org.sightline.api.Cell;

/**
 * Which way round a program writes its coordinates. Sightline's own way is (x, y), with x as the
 * column.
 *
 * @param turned the forms in which the coordinate that comes first is the row
 */
public record Axes(Set<Form> turned) {
  /** The forms in which a program may write a cell. Each may be either way round. */
  public enum Form {
    /** Two numbers in a tuple, a list or a text. */
    PAIR,
    /** Fields or variables with names such as x and y. */
    X_AND_Y,
    /** Fields or variables with names such as row and col, or i and j. */
    ROW_AND_COLUMN,
    /** The two indexes of a table. */
    TABLE
  }

  public static final Axes USUAL = new Axes(Set.of(Form.ROW_AND_COLUMN, Form.TABLE));
  public static final Axes ROW_FIRST = new Axes(Set.of(Form.values()));

  public static Axes of(boolean rowFirst) {
    return rowFirst ? ROW_FIRST : USUAL;
  }

  /**
   * Returns axes in which every form is the same way round, whatever its coordinates are called.
   */
  public static Axes allOf(boolean rowFirst) {
    return rowFirst ? ROW_FIRST : new Axes(Set.of());
  }

  public boolean isRowFirst(Form form) {
    return turned.contains(form);
  }

  public Axes flipped(Form form) {
    Set<Form> changed = new HashSet<>(turned);
    if (!changed.remove(form)) {
      changed.add(form);
    }
    return new Axes(changed);
  }

  public Cell cell(Form form, int first, int second) {
    return isRowFirst(form) ? new Cell(second, first) : new Cell(first, second);
  }

  /**
   * Names a cell in a sentence, so that it cannot be misread by someone whose program puts the row
   * first.
   */
  public String name(Cell cell) {
    return isRowFirst(Form.PAIR) || isRowFirst(Form.X_AND_Y)
        ? "(row " + cell.y() + ", column " + cell.x() + ")"
        : cell.toString();
  }
}
