package org.sightline.course.lesson;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sightline.files.AtomicFile;

/**
 * The lessons whose last bookmark has been reached, the latest last. Every window shares the one
 * list on disk.
 */
public final class DoneLessons {
  private final Path store;

  /** Keeps the list in the folder {@code home}. */
  public DoneLessons(Path home) {
    store = home.resolve("done.txt");
  }

  /** Returns the lessons of a course that are done, in the order in which they were done. */
  public List<Lesson> among(List<Lesson> course) {
    Map<String, Lesson> byKey = new HashMap<>();
    course.forEach(lesson -> byKey.put(keyOf(lesson), lesson));
    return keys().stream().distinct().map(byKey::get).filter(Objects::nonNull).toList();
  }

  /**
   * Returns the lesson to carry on with: the first that is not done, from the latest that is and
   * round to the start. Returns empty if all are done. A site's gallery.js has the same rule.
   */
  public Optional<Lesson> next(List<Lesson> course) {
    List<Lesson> done = among(course);
    List<Lesson> onward = new ArrayList<>(course);
    Collections.rotate(onward, done.isEmpty() ? 0 : -course.indexOf(done.get(done.size() - 1)));
    return onward.stream().filter(lesson -> !done.contains(lesson)).findFirst();
  }

  public void add(Lesson lesson) {
    List<String> keys = keys();
    keys.remove(keyOf(lesson));
    keys.add(keyOf(lesson));
    write(keys);
  }

  /** Forgets the lessons of one course, and keeps those of any other. */
  public void clear(List<Lesson> course) {
    List<String> keys = keys();
    keys.removeAll(course.stream().map(DoneLessons::keyOf).toList());
    write(keys);
  }

  /** A bundled lesson stays done when the program moves, or its lessons are numbered afresh. */
  private static String keyOf(Lesson lesson) {
    return lesson.bundled() ? lesson.stem() : lesson.address().toString();
  }

  private List<String> keys() {
    try {
      return new ArrayList<>(Files.readAllLines(store));
    } catch (IOException noneYetOrDamaged) {
      return new ArrayList<>();
    }
  }

  private void write(List<String> keys) {
    AtomicFile.remember(store, keys.stream().map(key -> key + "\n").collect(Collectors.joining()));
  }
}
