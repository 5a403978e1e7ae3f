package org.sightline.course.process.confine;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/**
 * A short-lived JVM that gives up its rights and then becomes the program that runs a student's
 * code. The kernel's restrictions hold for one thread, so they must be in place before that program
 * has any others.
 */
public final class ConfinedStart {
  /** The argument that separates the readable places from the command. */
  static final String THEN = "--";

  private static final long PR_SET_NO_NEW_PRIVS = 38;
  private static final int CAPABILITY_VERSION = 0x20080522;

  private ConfinedStart() {}

  /**
   * Confines this process and runs the command, which may write only in the current folder. If any
   * step fails, the command is not run.
   */
  public static void main(String[] args) throws IOException {
    List<String> arguments = List.of(args);
    int then = arguments.indexOf(THEN);
    Libc.call("prctl", PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L);
    // A marker who is root has capabilities, such as that of loading modules, which files' rights
    // do not govern.
    Libc.call("capset", new int[] {CAPABILITY_VERSION, 0}, new int[6]);
    Seccomp.restrict();
    // Landlock comes last, since Sightline's own classes may not be readable after it.
    Landlock.restrictTo(arguments.subList(0, then), List.of(".", "/dev/null"));
    Libc.call("execv", args[then + 1], Arrays.copyOfRange(args, then + 1, args.length));
  }
}
