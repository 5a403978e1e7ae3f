package org.sightline.lesson;

import org.sightline.format.BadInput;
import org.sightline.world.Scenario;

/** The real lessons, by the stem of their file's name. */
public final class Bundled {
  private Bundled() {}

  public static Scenario lesson(String stem) {
    try {
      return Lessons.bundled().stream()
          .filter(lesson -> lesson.stem().equals(stem))
          .findFirst()
          .orElseThrow()
          .read();
    } catch (BadInput e) {
      throw new AssertionError(e);
    }
  }
}
