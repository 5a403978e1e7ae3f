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
 * The changes to lessons that were paged away from. A clicker cannot answer a dialog, so they are
 * kept until the lesson is opened again, with a recovery copy each.
 */
final class ChangedLessons {
  private record Kept(String name, Scenario scenario) {}

  private final Path home;
  private final Worker worker;
  private final Map<Lesson, Kept> kept = new LinkedHashMap<>();

  /** Only the worker touches it. */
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

  /** What is still kept is offered at the next start. */
  void close() {
    worker.run(() -> copies.values().forEach(RecoveryCopy::release));
    worker.finish();
  }
}
