package org.sightline.session.block;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Place;

/**
 * A table with headings.
 *
 * @param name what a screen reader calls the table
 * @param isLong whether the table may have thousands of rows, so that a front end makes only those
 *     in view
 */
public record Table(String id, String name, List<Column> columns, List<Row> rows, boolean isLong)
    implements Block {
  /** What a column holds, which decides how it is aligned and how much room it gets. */
  public enum Holds {
    NAMES,
    FIGURES,
    /** Long lists, which wrap. A narrow screen may set such a table's cells one under another. */
    LISTS,
    /** What a front end may leave out for lack of room. */
    EXTRAS
  }

  public record Column(String heading, Holds holds) {}

  /**
   * One row.
   *
   * @param cells worked out only when the row is shown
   * @param place what is lit on the map while the pointer is on the row, and lights the row in turn
   * @param current whether the row is marked, and kept in view
   */
  public record Row(
      Supplier<List<String>> cells, @Nullable Place place, boolean current, Runnable press) {
    public static Row of(List<String> cells) {
      return of(cells, () -> {});
    }

    public static Row of(List<String> cells, Runnable press) {
      return new Row(() -> cells, null, false, press);
    }
  }

  public boolean hasLists() {
    return columns.stream().anyMatch(column -> column.holds() == Holds.LISTS);
  }

  /** Returns columns of which the first names each row, and the rest hold figures. */
  public static List<Column> figures(List<String> headings) {
    return IntStream.range(0, headings.size())
        .mapToObj(i -> new Column(headings.get(i), i == 0 ? Holds.NAMES : Holds.FIGURES))
        .toList();
  }

  @Override
  public <T> T accept(Drawer<T> drawer) {
    return drawer.table(this);
  }
}
