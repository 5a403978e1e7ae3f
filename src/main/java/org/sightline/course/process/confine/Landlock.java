package org.sightline.course.process.confine;

import java.io.File;
import java.io.IOException;
import java.util.List;

/**
 * Linux's Landlock, by which a thread and whatever it becomes give up all files but those named.
 */
final class Landlock {
  // The numbers are those of linux/landlock.h, and the same on every processor.
  private static final long CREATE_RULESET = 444;
  private static final long ADD_RULE = 445;
  private static final long RESTRICT_SELF = 446;
  private static final long PATH_BENEATH = 1;
  private static final int O_PATH = 0x200000;

  private static final long EXECUTE = 1;
  private static final long WRITE_FILE = 1 << 1;
  private static final long READ_FILE = 1 << 2;
  private static final long READ_FOLDER = 1 << 3;
  private static final long TRUNCATE = 1 << 14;
  private static final long OF_A_FILE = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;

  /** Abstract sockets and signals, which version 6 can keep within the confined program. */
  private static final long SCOPES = 3;

  private Landlock() {}

  /** Restricts this thread to these places. Places that do not exist are skipped. */
  static void restrictTo(List<String> readable, List<String> writable) throws IOException {
    int version = Libc.call("syscall", CREATE_RULESET, 0L, 0L, 1L);
    // Versions 1, 2 and 3 know 13, 14 and 15 rights.
    long everyRight = (1L << (12 + Math.min(version, 3))) - 1;
    long[] handled = {everyRight, 0, version >= 6 ? SCOPES : 0};
    long ruleset =
        Libc.call("syscall", CREATE_RULESET, handled, (long) Long.BYTES * handled.length, 0L);
    for (String place : readable) {
      allow(ruleset, place, EXECUTE | READ_FILE | READ_FOLDER);
    }
    for (String place : writable) {
      allow(ruleset, place, everyRight & ~EXECUTE);
    }
    Libc.call("syscall", RESTRICT_SELF, ruleset, 0L);
    Libc.call("close", ruleset);
  }

  private static void allow(long ruleset, String place, long rights) throws IOException {
    File file = new File(place);
    if (file.exists()) {
      int opened = Libc.call("open", place, O_PATH);
      long[] rule = {file.isDirectory() ? rights : rights & OF_A_FILE, opened};
      Libc.call("syscall", ADD_RULE, ruleset, PATH_BENEATH, rule, 0L);
      Libc.call("close", opened);
    }
  }
}
