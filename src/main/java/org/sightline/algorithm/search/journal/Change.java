package org.sightline.algorithm.search.journal;

import java.util.List;

/** What one step did to a node. */
public enum Change {
  OPENED(0),
  MADE_CHEAPER(1),
  CLOSED(2),
  REOPENED(3),
  /** Reached, but beyond the limit of a deepening search, so never opened. */
  CUT_OFF(4);

  private static final List<Change> BY_CODE = List.of(values());

  final int code;

  Change(int code) {
    this.code = code;
  }

  static Change ofCode(int code) {
    return BY_CODE.get(code);
  }
}
