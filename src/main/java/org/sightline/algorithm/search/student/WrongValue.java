package org.sightline.algorithm.search.student;

/**
 * The first line of a failed search at which a value is wrong.
 *
 * @param line the index of the line's step among the watched lines
 * @param words say what is wrong, and what the value should be
 */
public record WrongValue(Kind kind, int line, String words) {
  public enum Kind {
    H_TOO_HIGH,
    G_IS_NO_SUM,
    G_RAISED,
    /** A cheaper way to a cell on the open list is not stored. */
    G_KEPT,
    /** The entry that leaves the open list is not its lowest. */
    NOT_LOWEST,
    /**
     * As {@code NOT_LOWEST}, where the priority is a key or an entry's first number, so that no
     * comparison of the student's can be to blame.
     */
    OUT_OF_ORDER,
    /** A cell that has been expanded goes back on the open list. */
    REOPENED
  }
}
