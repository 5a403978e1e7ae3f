package org.sightline.session.tools;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.sightline.geometry.Point;

/**
 * Text that is typed on the map, where the thing that it changes is.
 *
 * @param accept given what each field holds, makes the edit or returns why it cannot
 */
public record InPlaceEntry(
    Point at, List<Field> fields, Function<List<String>, Optional<String>> accept) {
  /** One box to type in, and what it holds at first. */
  public record Field(String label, String text) {}
}
