package org.sightline.world.format;

import org.apache.commons.lang3.StringUtils;

/** A file that cannot be used. The message is for the user: the file, the place and the cause. */
public final class BadInput extends Exception {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_CAUSE = 2000;

  /** Reports a fault of the file as a whole. */
  public BadInput(String file, String cause) {
    // A library's words may quote any amount of the file.
    super(
        file + ": " + StringUtils.abbreviate(cause.replaceAll("\\p{Cntrl}+", " "), LONGEST_CAUSE));
  }

  public BadInput(String file, int line, String cause) {
    this(file + ", line " + line, cause);
  }

  public BadInput(String file, int line, int column, String cause) {
    this(file + ", line " + line + ", column " + column, cause);
  }
}
