package org.sightline.window.code;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.course.check.Checker;
import org.sightline.course.check.Failure;
import org.sightline.course.check.Report;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.process.CompiledCode;
import org.sightline.files.Replacing;
import org.sightline.files.ScenarioFiles;
import org.sightline.session.course.Tour;
import org.sightline.session.work.Notices;
import org.sightline.session.work.Tasks;
import org.sightline.window.files.FileActions;
import org.sightline.world.format.BadInput;
import org.sightline.world.setting.Settings;

/** Find my bug: tests the picked code, and opens what fails at the step that went wrong. */
final class FindMyBug {
  private final Tasks tasks;
  private final Notices notices;

  private final LoadedCode loaded;
  private final FileActions files;
  private final Tour tour;
  private final ObjectProperty<@Nullable Report> report = new SimpleObjectProperty<>();

  private final ObjectProperty<Challenge> challenge =
      new SimpleObjectProperty<>(Challenge.GO_ROUND);

  FindMyBug(Tasks tasks, Notices notices, LoadedCode loaded, FileActions files, Tour tour) {
    this.tasks = tasks;
    this.notices = notices;

    this.loaded = loaded;
    this.files = files;
    this.tour = tour;
    loaded.build().addListener((value, before, now) -> report.set(null));
    challenge.addListener((value, before, now) -> report.set(null));
  }

  /** What a behaviour is tested on. */
  ObjectProperty<Challenge> challenge() {
    return challenge;
  }

  /** Of the code as it now is. */
  ReadOnlyObjectProperty<@Nullable Report> report() {
    return report;
  }

  void start() {
    LoadedCode.Build build = loaded.build().get();
    CompiledCode program = build == null ? null : build.program();
    if (build == null || program == null) {
      return;
    }
    Challenge chosen = challenge.get();
    tasks.run(
        "Testing " + build.source().name(),
        progress ->
            build.source().isBehaviour()
                ? program.check(chosen, Checker.USUAL_SEED, progress)
                : program.check(Checker.USUAL_SEED, progress),
        found -> {
          if (build.equals(loaded.build().get())) {
            report.set(found);
            // An exhibit's lesson is a failing map already.
            found.failures().stream()
                .filter(any -> build.file() != null)
                .findFirst()
                .ifPresent(this::open);
          }
        },
        cause -> files.failure("The code cannot be tested", cause));
  }

  void open(Failure failure) {
    LoadedCode.Build build = requireNonNull(loaded.build().get());
    Path source = build.file();
    Runnable show =
        () -> {
          loaded.resume(build);
          tour.go(0);
        };
    if (source == null) {
      files.openUnsaved(failure.scenario(), show);
      return;
    }
    Path file =
        source.resolveSibling(
            FilenameUtils.removeExtension(build.source().name())
                + "-"
                + Settings.spelling(failure.flaw())
                + ".json");
    try {
      Replacing.requireOwn(
          file, text -> text.contains(Failure.TITLE), "the failing map is not saved");
      ScenarioFiles.write(failure.scenario(), file);
      files.open(file, show);
    } catch (BadInput unwritable) {
      notices.say(String.valueOf(unwritable.getMessage()));
      files.openUnsaved(failure.scenario(), show);
    }
  }
}
