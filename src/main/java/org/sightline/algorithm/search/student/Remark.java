package org.sightline.algorithm.search.student;

/**
 * Something that happened to a student's code and that its answer does not show.
 *
 * @param text the words that follow "It" in the sentence, such as "raised EOFError"
 */
public record Remark(Kind kind, SourceLine line, String text) {
  /**
   * The kinds of remark. Their names are shared with {@link TankCall.Kind} and with the Python
   * side.
   */
  public enum Kind {
    /** A statement outside any function failed, and the rest of the file was loaded. */
    PASSED_OVER,
    /** Confinement refused something. */
    REFUSED,
    /** The code needs a module, or a later release of its language, that this machine lacks. */
    MISSING,
    /** The time ran out, or the process that ran the code ended without saying why. */
    CUT_SHORT
  }

  public String sentence() {
    return (line.isKnown() ? "At " + line + " it " : "It ") + text + ".";
  }
}
