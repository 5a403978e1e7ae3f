package org.sightline.format;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.apache.commons.lang3.StringUtils;

/** A file that cannot be used. The message is for the user: the file, the place and the cause. */
public final class BadInput extends Exception {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_CAUSE = 2000;

  /** For a fault of the file as a whole. */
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

  /** For a refusal by the system to let the file be "read" or "saved". */
  public static BadInput cannotBe(String done, String file, IOException failure) {
    BadInput bad = new BadInput(file, "cannot be " + done + ": " + reason(failure));
    bad.initCause(failure);
    return bad;
  }

  private static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission is denied";
    }
    String reason =
        failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
    return reason == null ? "the system gave no reason" : reason;
  }
}
