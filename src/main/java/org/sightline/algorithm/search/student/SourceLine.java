package org.sightline.algorithm.search.student;

import org.apache.commons.lang3.StringUtils;

/**
 * A line of a student's code.
 *
 * @param file empty for the main file, and otherwise the name of a file that the main file uses
 * @param number counted from 1, or 0 if the line is not known
 */
public record SourceLine(String file, int number) {
  public static final SourceLine UNKNOWN = new SourceLine("", 0);

  public boolean isKnown() {
    return number > 0;
  }

  /** Names the line with a capital letter, as in "Line 3" or "Line 3 of tools.py". */
  public String atStartOfSentence() {
    return StringUtils.capitalize(toString());
  }

  @Override
  public String toString() {
    return "line " + number + (file.isEmpty() ? "" : " of " + file);
  }
}
