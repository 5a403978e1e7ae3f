package org.sightline.cli;

/** What a command tells the shell. When there are several files, the highest status counts. */
final class ExitStatus {
  /** The command gave an answer. "No route" is an answer too. */
  static final int ANSWERED = 0;

  /** The command did its work, which was to look for faults, and found one. */
  static final int FOUND_WRONG = 1;

  static final int BAD_INPUT = 2;

  /** No fault of the input: memory ran out, the output was cut off, or Sightline has a bug. */
  static final int FAILED = 3;

  private ExitStatus() {}
}
