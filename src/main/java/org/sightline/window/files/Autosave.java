package org.sightline.window.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.sightline.session.document.Document;
import org.sightline.session.work.FrontEnd;
import org.sightline.session.work.Worker;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;

/** Keeps a recovery copy for as long as there is unsaved work. */
final class Autosave {
  private static final Duration DELAY = Duration.seconds(1);

  private final Document document;
  private final FrontEnd frontEnd;

  private final Path home;
  private final ObservableValue<Origin> origin;
  private final Worker worker;
  private final PauseTransition delay = new PauseTransition(DELAY);
  private final AtomicLong newest = new AtomicLong();

  // Only the worker's thread touches these two fields.
  private @Nullable RecoveryCopy copy;
  private boolean warned;

  Autosave(Document document, FrontEnd frontEnd, Path home, ObservableValue<Origin> origin) {
    this.document = document;
    this.frontEnd = frontEnd;

    this.home = home;
    worker = frontEnd.background().newWorker("Autosave");
    this.origin = origin;
    delay.setOnFinished(event -> update());
    // Using playFromStart would let steady editing put off the copy for ever.
    document.current().listen((before, now) -> delay.play());
    document.typed().onChange(delay::play);
    document.modified().listen((before, now) -> delay.play());
    origin.addListener((value, before, now) -> delay.play());
  }

  /** Takes over the copy whose work has just been recovered, so that the work always has a copy. */
  void adopt(RecoveryCopy recovered) {
    newest.incrementAndGet();
    worker.run(
        () -> {
          delete();
          copy = recovered;
        });
  }

  /**
   * Stops when the window closes. Unsaved work is left to recover, unless the user {@code agreed}
   * to quit.
   */
  void close(boolean agreed) {
    delay.stop();
    if (agreed) {
      newest.incrementAndGet();
      worker.run(this::delete);
    } else {
      update();
      worker.run(() -> Optional.ofNullable(copy).ifPresent(RecoveryCopy::release));
    }
    worker.finish();
  }

  private void update() {
    Scenario scenario = document.withTyping();
    Origin from = origin.getValue();
    Runnable work = document.modified().get() ? () -> write(scenario, from) : this::delete;
    long turn = newest.incrementAndGet();
    worker.run(
        () -> {
          if (turn == newest.get()) {
            work.run();
          }
        });
  }

  private void write(Scenario scenario, Origin from) {
    try {
      if (copy == null) {
        copy = RecoveryCopy.create(home);
      }
      copy.write(scenario, from);
    } catch (IOException | BadInput failure) {
      if (!warned) {
        warned = true;
        String warning = "No recovery copy can be kept in " + home + ", so save your work often.";
        frontEnd.background().report(() -> frontEnd.notices().say(warning));
      }
    }
  }

  private void delete() {
    if (copy != null) {
      copy.delete();
      copy = null;
    }
  }
}
