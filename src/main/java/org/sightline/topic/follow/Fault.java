package org.sightline.topic.follow;

import org.sightline.api.Cell;

/** Something that an original rule got wrong, and where and when it did. */
public record Fault(Kind kind, Cell tile, int frame) {
  /** The spellings are part of the JSON output. */
  public enum Kind {
    TURNED_BACK,
    SKIPPED,
    JUMPED,
    SPINNING,
    GAP,
    LOST_HIT,
    FALSE_HIT
  }
}
