package org.sightline.window.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.FilenameUtils;
import org.sightline.algorithm.search.student.Rules;
import org.sightline.course.check.Failure;
import org.sightline.course.check.Language;
import org.sightline.course.check.Source;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.shape.Fit;
import org.sightline.course.check.shape.Prober;
import org.sightline.course.code.BugReport;
import org.sightline.course.code.CodeHost;
import org.sightline.course.code.CodeRunner;
import org.sightline.course.process.source.SourceFiles;
import org.sightline.files.AtomicFile;
import org.sightline.files.Replacing;
import org.sightline.files.ScenarioFiles;
import org.sightline.session.Session;
import org.sightline.session.work.Job;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.setting.Settings;

/**
 * A student's file, which is compiled again whenever it or a file that it uses is saved. The files
 * are polled, because that works on every file system and with editors that save by renaming.
 */
final class WatchedFile implements CodeHost {
  private static final double SECONDS_BETWEEN_POLLS = 0.4;

  private record Stamp(long modified, long length) {
    static Stamp of(Path file) {
      return new Stamp(file.toFile().lastModified(), file.toFile().length());
    }
  }

  private final Path file;
  private final Session session;
  private final CodeRunner runner;
  private final ChildProcesses children;

  /** The stamp of each file from before it was last read, so that no save is missed. */
  private final Map<Path, Stamp> stamps = new HashMap<>();

  private Job nextPoll = Job.NONE;

  /** The file's own search, as it was when the file last compiled. */
  private Optional<TestCase> ownBefore = Optional.empty();

  WatchedFile(Path file, Session session, CodeRunner runner, ChildProcesses children) {
    this.file = file;
    this.session = session;
    this.runner = runner;
    this.children = children;
    stamps.put(file, Stamp.of(file));
  }

  @Override
  public Origin origin() {
    return Origin.FILE;
  }

  @Override
  public void compile(Prober.Wishes wishes, Consumer<Build> done) {
    // A file that has both a pathfinder and a behaviour runs as the one that the map asks for.
    boolean behaviour = runner.hasTankFor(true);
    children.compile(
        () -> {
          Source source = new SourceFiles().read(file);
          return source.as(behaviour).orElse(source);
        },
        wishes,
        build -> {
          watch(build.source());
          done.accept(build);
        });
  }

  private void watch(Source source) {
    List<Path> used = source.companions().keySet().stream().map(file::resolveSibling).toList();
    stamps.keySet().removeIf(known -> !known.equals(file) && !used.contains(known));
    used.forEach(companion -> stamps.putIfAbsent(companion, Stamp.of(companion)));
    pollLater();
  }

  private void pollLater() {
    nextPoll.cancel();
    nextPoll = session.frontEnd().clock().after(SECONDS_BETWEEN_POLLS, this::poll);
  }

  private void poll() {
    if (!runner.isFrom(this)) {
      return;
    }
    pollLater();
    boolean saved =
        stamps.keySet().stream().anyMatch(each -> !Stamp.of(each).equals(stamps.get(each)));
    if (saved && Files.isRegularFile(file)) {
      stamps.replaceAll((each, old) -> Stamp.of(each));
      boolean wasBroken = runner.compiled().isEmpty();
      if (!wasBroken) {
        ownBefore = ownSearch();
      }
      runner.load(
          this,
          () -> {
            session.edits().say(file.getFileName() + " " + news());
            // Code that did not compile had no steps, so there is no place to stay at.
            Runnable stay = wasBroken ? runner::run : () -> {};
            if (runner.isRunning() && ownBefore.equals(ownSearch())) {
              stay.run();
            } else if (runner.isRunning()) {
              runner.runOnNewOwnMap(stay);
            }
          });
    }
  }

  /** Returns the file's own map and ends. A mend may change its rules, which is no new map. */
  private Optional<TestCase> ownSearch() {
    return runner.fit().map(Fit::ownSearch).map(own -> own.under(Rules.USUAL));
  }

  private String news() {
    if (runner.compiled().isEmpty()) {
      return "was saved, but does not compile.";
    }
    return runner.isRunning()
        ? "was saved, and runs again on this map. F6 tests it on many."
        : "was saved. F7 runs it here.";
  }

  @Override
  public void show(Scenario other, Runnable opened) {
    children.files().openUnsaved(other, opened);
  }

  /** Writes the adapter to a new file beside the student's, and watches that file instead. */
  @Override
  public void writeAdapter(String text) {
    String stem = FilenameUtils.removeExtension(String.valueOf(file.getFileName()));
    boolean isPython = Language.ofFile(file.toString()).orElseThrow() == Language.PYTHON;
    Path adapter = file.resolveSibling(isPython ? stem + "_adapter.py" : "SightlineAdapter.java");
    if (isPython && !stem.matches("[\\p{L}_][\\p{L}\\d_]*")) {
      session
          .edits()
          .say(
              "Python cannot import a file called "
                  + file.getFileName()
                  + ". Rename it with only letters, digits and _, and pick it again.");
      return;
    }
    try {
      if (!Files.exists(adapter)) {
        AtomicFile.write(
            adapter, ((isPython ? "from " + stem + " import *\n\n\n" : "") + text).getBytes(UTF_8));
      }
      runner.load(
          new WatchedFile(adapter, session, runner, children),
          () ->
              session
                  .edits()
                  .say(
                      "Open "
                          + adapter
                          + " in your editor, and fill in its blanks. It runs each time that you"
                          + " save it."));
    } catch (BadInput unwritable) {
      children.files().failure("The adapter cannot be written", unwritable);
    }
  }

  /** Saves the failing map beside the file, so that the student can come back to it. */
  @Override
  public void open(BugReport.FailingMap map, Runnable opened) {
    String stem = FilenameUtils.removeExtension(String.valueOf(file.getFileName()));
    Path saved = file.resolveSibling(stem + "-" + Settings.spelling(map.flaw()) + ".json");
    try {
      Replacing.requireOwn(
          saved, text -> text.contains(Failure.TITLE), "the failing map is not saved");
      ScenarioFiles.write(map.scenario(), saved);
      children.files().open(saved, opened);
    } catch (BadInput unwritable) {
      session.edits().say(String.valueOf(unwritable.getMessage()));
      children.files().openUnsaved(map.scenario(), opened);
    }
  }
}
