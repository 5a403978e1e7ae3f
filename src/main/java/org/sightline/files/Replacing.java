package org.sightline.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.sightline.world.format.BadInput;

/** Keeps a command from replacing a file that it did not write. */
public final class Replacing {
  private Replacing() {}

  /**
   * Refuses a file that exists, unless it is empty or {@code isOwn} knows its content. The advice
   * says what to do instead.
   */
  public static void requireOwn(Path file, Predicate<String> isOwn, String advice) throws BadInput {
    if (Files.isRegularFile(file) && file.toFile().length() > 0 && !holds(file, isOwn)) {
      throw new BadInput(
          file.toString(), "this would replace a file that this command did not write; " + advice);
    }
  }

  /** Whether a file can be read, and its text passes the test. */
  public static boolean holds(Path file, Predicate<String> test) {
    try {
      return test.test(TextFile.unchecked(file).text());
    } catch (BadInput unreadable) {
      return false;
    }
  }
}
