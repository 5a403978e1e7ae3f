package org.sightline.session.document;

import java.util.List;
import org.sightline.world.Scenario;

/**
 * A document's edits, as they can be stored.
 *
 * @param done how many of them are in force; the rest have been undone
 */
public record History(Scenario first, List<Edit> edits, int done) {
  public record Edit(String name, Scenario after) {}

  /** With at most this many of the edits in force, and of those undone. */
  public History shortened(int most) {
    int from = Math.max(0, done - most);
    return new History(
        from == 0 ? first : edits.get(from - 1).after(),
        edits.subList(from, Math.min(edits.size(), done + most)),
        done - from);
  }
}
