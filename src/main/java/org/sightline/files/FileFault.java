package org.sightline.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.sightline.world.format.BadInput;

/** Puts the refusals of the file system into words. */
public final class FileFault {
  private FileFault() {}

  /** Makes the error for a file that the system would not let be "read" or "saved". */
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
