package org.sightline.course.lesson;

import java.util.Optional;
import org.sightline.topic.code.StudentTanks;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;

/**
 * Finds the exhibit that a page shows. A scenario cannot name code, so the lesson is recognised.
 */
public final class Museum {
  private Museum() {}

  /**
   * Returns the Python exhibit of the bundled lesson that has this scenario's title and notes. So a
   * copy of a museum lesson keeps its exhibit, under any file name and with any map.
   */
  public static Optional<String> pythonExhibitOf(Scenario scenario) {
    if (StudentTanks.first(scenario, /* behaviour= */ false).isEmpty()) {
      return Optional.empty();
    }
    return Lessons.bundled().stream()
        .flatMap(lesson -> lesson.pythonExhibit().filter(any -> isCopy(scenario, lesson)).stream())
        .findFirst();
  }

  private static boolean isCopy(Scenario scenario, Lesson lesson) {
    try {
      Scenario original = lesson.read();
      return original.title().equals(scenario.title()) && original.notes().equals(scenario.notes());
    } catch (BadInput bad) {
      throw new IllegalStateException("A bundled lesson cannot be read", bad);
    }
  }
}
