package org.sightline.algorithm.search.student;

import org.apache.commons.lang3.StringUtils;

/**
 * A line of a student's code.
 *
 * @param file empty for the pathfinder's own, and otherwise the name of one that it uses
 * @param number from 1, or 0 if it is not known
 */
public record SourceLine(String file, int number) {
  public static final SourceLine UNKNOWN = new SourceLine("", 0);

  public boolean isKnown() {
    return number > 0;
  }

  /** As in "Line 3" and "Line 3 of tools.py". */
  public String atStartOfSentence() {
    return StringUtils.capitalize(toString());
  }

  @Override
  public String toString() {
    return "line " + number + (file.isEmpty() ? "" : " of " + file);
  }
}
