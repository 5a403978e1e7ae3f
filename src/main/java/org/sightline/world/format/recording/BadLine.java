package org.sightline.world.format.recording;

/** Says why one line is left out. The rest of the recording is still read. */
final class BadLine extends Exception {
  private static final long serialVersionUID = 1;

  BadLine(String cause) {
    // A file may have a million bad lines, and none needs a stack trace.
    super(cause, null, false, false);
  }
}
