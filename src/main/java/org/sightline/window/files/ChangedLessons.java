package org.sightline.window.files;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sightline.course.lesson.Lesson;
import org.sightline.session.work.Background;
import org.sightline.session.work.Worker;
import org.sightline.world.Scenario;

/**
 * The changes to lessons that the user has left. A clicker cannot answer a dialog, so each lesson's
 * changes are kept, with a recovery copy, until the lesson is opened again.
 */
final class ChangedLessons {
  private record Kept(String name, Scenario scenario) {}

  private final Path home;
  private final Worker worker;
  private final Map<Lesson, Kept> kept = new LinkedHashMap<>();

  /** Only the worker's thread touches this map. */
  private final Map<Lesson, RecoveryCopy> copies = new HashMap<>();

  ChangedLessons(Path home, Background background) {
    this.home = home;
    worker = background.newWorker("Changed lessons");
  }

  void keep(Lesson lesson, Origin origin, Scenario changed) {
    kept.put(lesson, new Kept(origin.name(), changed));
    worker.run(
        () -> {
          RecoveryCopy copy = RecoveryCopy.create(home);
          copies.put(lesson, copy);
          copy.write(changed, origin);
          return copy;
        },
        copy -> {},
        autosaveHasWarned -> {});
  }

  /** Hands back a lesson's changes, if it has any, and keeps them no longer. */
  Optional<Scenario> remove(Lesson lesson) {
    worker.run(() -> Optional.ofNullable(copies.remove(lesson)).ifPresent(RecoveryCopy::delete));
    return Optional.ofNullable(kept.remove(lesson)).map(Kept::scenario);
  }

  List<String> names() {
    return kept.values().stream().map(Kept::name).toList();
  }

  void discard() {
    List.copyOf(kept.keySet()).forEach(this::remove);
  }

  /** Releases the recovery copies that remain, so that the next start offers them. */
  void close() {
    worker.run(() -> copies.values().forEach(RecoveryCopy::release));
    worker.finish();
  }
}
