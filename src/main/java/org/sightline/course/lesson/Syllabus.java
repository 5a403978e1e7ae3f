package org.sightline.course.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.sightline.files.JsonFile;
import org.sightline.files.TextFile;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonValue;

/**
 * The weeks of the bundled course, and a line on each of its lessons, from {@code outline.json}.
 */
final class Syllabus {
  /** Where a lesson stands in the course, as in "Week 1: Uninformed search", and what it shows. */
  record Place(String week, String line) {}

  private static final String FILE = "/org/sightline/course/lesson/outline.json";
  private static final Map<String, Place> BY_STEM = read();

  private Syllabus() {}

  /** Returns a lesson's place. A teacher's lesson has none, whatever its name. */
  static Optional<Place> placeOf(Lesson lesson) {
    return Optional.ofNullable(lesson.bundled() ? BY_STEM.get(lesson.stem()) : null);
  }

  static Set<String> stems() {
    return BY_STEM.keySet();
  }

  private static Map<String, Place> read() {
    try {
      TextFile file = new TextFile(FILE, IOUtils.resourceToString(FILE, UTF_8));
      Map<String, Place> places = new LinkedHashMap<>();
      int number = 0;
      for (JsonValue week : new JsonFile(file).parse().required("weeks").entries()) {
        number++;
        String heading = "Week " + number + ": " + week.required("subject").text();
        JsonValue lines = week.required("lessons");
        for (String stem : lines.keys()) {
          places.put(stem, new Place(heading, lines.get(stem).text()));
        }
      }
      return places;
    } catch (IOException | BadInput broken) {
      throw new IllegalStateException("The outline of the course cannot be read", broken);
    }
  }
}
