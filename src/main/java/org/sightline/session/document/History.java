package org.sightline.session.document;

import java.util.List;

/**
 * A document's edits, as they can be stored.
 *
 * @param done how many of them are in force; the rest have been undone
 */
public record History(Version first, List<Edit> edits, int done) {
  public record Edit(String name, Version after) {}

  /** Returns the history with at most this many edits in force, and at most as many undone. */
  public History shortened(int most) {
    int from = Math.max(0, done - most);
    return new History(
        from == 0 ? first : edits.get(from - 1).after(),
        edits.subList(from, Math.min(edits.size(), done + most)),
        done - from);
  }
}
