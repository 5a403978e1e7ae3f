package org.sightline.course.lesson;

import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;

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
