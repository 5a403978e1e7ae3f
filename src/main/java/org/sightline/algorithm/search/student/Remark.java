package org.sightline.algorithm.search.student;

/**
 * Something that happened to a student's code and that its answer does not show.
 *
 * @param text goes on from "it", as in "raised EOFError"
 */
public record Remark(Kind kind, SourceLine line, String text) {
  /** The names are shared with {@link TankCall.Kind} and with the Python side. */
  public enum Kind {
    /** A statement outside any function failed, and the rest of the file was loaded. */
    PASSED_OVER,
    /** Confinement refused something. */
    REFUSED,
    /** It needs a module, or a later release of its language, that this machine lacks. */
    MISSING,
    /** The clock ran out, or the program that ran it ended with no word of why. */
    CUT_SHORT
  }

  public String sentence() {
    return (line.isKnown() ? "At " + line + " it " : "It ") + text + ".";
  }
}
