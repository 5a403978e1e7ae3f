package org.sightline.course.recording;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.sightline.files.Imported;
import org.sightline.files.recording.RecordingDraft;
import org.sightline.files.recording.RecordingFile;
import org.sightline.files.recording.RecordingOptions;
import org.sightline.session.Session;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;
import org.sightline.session.work.Job;
import org.sightline.session.work.Worker;
import org.sightline.simulation.Position;
import org.sightline.world.Limits;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.recording.Recording;

/**
 * Follows a recording's file as it grows or starts again. The file is polled, because that works on
 * every file system.
 */
public final class RecordingFollower {
  private static final double SECONDS_BETWEEN_POLLS = 0.05;

  /** A recording that is open, and what has been read of it. */
  public record Reading(Path path, RecordingFile file, RecordingDraft draft, Imported imported) {
    private Optional<Reading> grown() throws BadInput {
      return file.poll()
          .map(draft::grown)
          .map(later -> new Reading(path, file, later, later.imported()));
    }
  }

  private final Session session;
  private final Worker worker;
  private final Variable<Boolean> following = new Variable<>(false);
  private @Nullable Reading shown;
  private Job next = Job.NONE;
  private boolean hasGrown;

  public RecordingFollower(Session session) {
    this.session = session;
    worker = session.frontEnd().background().newWorker("Recording");
    session.document().loaded().onChange(this::stop);
  }

  /**
   * Reads what a file holds so far, away from the user's thread. A game may not have written
   * anything yet.
   */
  public static Reading open(Path path, RecordingOptions options, DoubleConsumer progress)
      throws BadInput {
    RecordingFile file = new RecordingFile(path);
    try {
      RecordingDraft draft = new RecordingDraft(path, file.open(progress), options);
      return new Reading(path, file, draft, draft.imported());
    } catch (BadInput | RuntimeException failure) {
      file.close();
      throw failure;
    }
  }

  /** Follows a recording whose scenario has just been loaded, until another is loaded. */
  public void follow(Reading reading) {
    shown = reading;
    hasGrown = false;
    following.set(true);
    tell(reading.imported().remarks());
    later(() -> poll(reading));
  }

  public Observable<Boolean> isFollowing() {
    return following;
  }

  public @Nullable Path file() {
    return shown == null ? null : shown.path();
  }

  public void stop() {
    next.cancel();
    if (shown != null) {
      worker.run(shown.file()::close);
    }
    shown = null;
    following.set(false);
  }

  private void later(Runnable action) {
    next = session.frontEnd().clock().after(SECONDS_BETWEEN_POLLS, action);
  }

  private void poll(Reading before) {
    next =
        worker.run(
            before::grown,
            grown ->
                grown.ifPresentOrElse(now -> show(before, now), () -> later(() -> poll(before))),
            this::fail);
  }

  private void fail(Throwable cause) {
    stop();
    if (cause instanceof BadInput || cause instanceof OutOfMemoryError) {
      session
          .edits()
          .say(
              "The recording is no longer followed. "
                  + (cause instanceof BadInput ? cause.getMessage() : "There is not enough memory")
                  + ".");
    } else {
      Worker.unexpected(cause);
    }
  }

  private void show(Reading before, Reading now) {
    Debugger debugger = session.debugger();
    // A change of the scenario would close a question, and could swallow a step that is under way.
    if (!debugger.isCaughtUp() || session.quiz().isOpen().get() || session.tools().busy().get()) {
      later(() -> show(before, now));
      return;
    }
    Scenario old = before.imported().scenario();
    boolean isWaiting =
        !hasGrown && debugger.moment().frame() <= debugger.overview().get().firstFrame();
    boolean keepsUp =
        holds(session.document().scenario(), old)
            && session.playback().isPaused()
            && (isWaiting || debugger.isAtEnd());
    session
        .document()
        .follow(
            scenario ->
                holds(scenario, old) ? grown(scenario, old, now.imported().scenario()) : scenario);
    if (keepsUp) {
      debugger.go(Position.endOf(Limits.LAST_FRAME));
      // With no map, the view fits the agents, who may have gone farther.
      if (session.view().framed().isEmpty()) {
        session.view().fit();
      }
    }
    if (!hasGrown) {
      session
          .edits()
          .say(
              "The game is running. Step back at any time, and press End to keep up with it"
                  + " again.");
    }
    tell(
        now.imported().remarks().stream()
            .filter(remark -> !before.imported().remarks().contains(remark))
            .toList());
    hasGrown = true;
    shown = now;
    later(() -> poll(now));
  }

  private void tell(List<String> remarks) {
    if (!remarks.isEmpty()) {
      session.edits().say(remarks.get(0) + (remarks.size() > 1 ? " The Log tab has more." : ""));
    }
  }

  private static boolean holds(Scenario scenario, Scenario imported) {
    Recording recording = scenario.recording();
    return recording != null
        && recording.lines().equals(requireNonNull(imported.recording()).lines());
  }

  /**
   * Returns a scenario with the later lines. It takes the later map and title too, unless the user
   * has changed those.
   */
  private static Scenario grown(Scenario scenario, Scenario before, Scenario now) {
    Recording later = requireNonNull(now.recording());
    Scenario grown =
        scenario.withRecording(
            requireNonNull(scenario.recording())
                .withLines(later.lines())
                .withPicture(later.picture()));
    if (scenario.tiles().equals(before.tiles()) && scenario.items().equals(before.items())) {
      grown =
          grown
              .withTiles(now.tiles())
              .withTileSize(now.tileSize())
              .withShapes(now.shapes())
              .withMesh(now.mesh());
    }
    return scenario.title().equals(before.title()) ? grown.withTitle(now.title()) : grown;
  }
}
