package org.sightline.session.tools;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.sightline.geometry.Point;

/**
 * Text that is typed on the map, where the thing that it changes is.
 *
 * @param accept is given the text of each field, and makes the edit or returns why the edit cannot
 *     be made
 */
public record InPlaceEntry(
    Point at, List<Field> fields, Function<List<String>, Optional<String>> accept) {
  /**
   * One box to type in.
   *
   * @param text what the box holds at first
   * @param columns the fewest letters that the box has room for
   */
  public record Field(String id, String label, String text, int columns) {}
}
