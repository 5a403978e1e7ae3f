package org.sightline.window.files;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.stage.Stage;
import org.sightline.course.recording.RecordingFollower;
import org.sightline.files.Draft;
import org.sightline.files.Imported;
import org.sightline.files.ProblemSet;
import org.sightline.files.ScenarioFiles;
import org.sightline.files.recording.RecordingDraft;
import org.sightline.files.recording.RecordingFile;
import org.sightline.files.recording.RecordingOptions;
import org.sightline.files.squad.ProblemSetDraft;
import org.sightline.session.Session;
import org.sightline.session.document.Document;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;
import org.sightline.session.work.Background;
import org.sightline.session.work.FrontEnd;
import org.sightline.session.work.Notices;
import org.sightline.session.work.Tasks;
import org.sightline.session.work.Worker;
import org.sightline.window.shell.DialogPlacement;
import org.sightline.world.Scenario;

/** Ties the document to a file: saves it, and replaces it only with the user's consent. */
final class OpenFile {
  /** A scenario that equals none that can be open, since its tiles have no size. */
  private static final Scenario NEVER_SAVED = Scenario.DEFAULTS.withTileSize(0);

  private final Stage stage;
  private final Tasks tasks;

  private final Document document;
  private final Notices notices;
  private final Background background;
  private final Dialogs dialogs;
  private final RecentFiles recent;
  private final RecordingFollower follower;
  private final ObjectProperty<Origin> origin = new SimpleObjectProperty<>(Origin.UNTITLED);

  private final Variable<List<ProblemSet.Entry>> problems = new Variable<>(List.of());

  /** One worker, so that an earlier save can never land on top of a later one. */
  private final Worker writer;

  private int reads;

  OpenFile(Stage stage, Session session, Dialogs dialogs, RecentFiles recent) {
    FrontEnd frontEnd = session.frontEnd();
    follower = new RecordingFollower(session);
    this.stage = stage;
    tasks = session.tasks();

    this.dialogs = dialogs;
    this.recent = recent;
    document = session.document();
    notices = frontEnd.notices();
    background = frontEnd.background();
    writer = background.newWorker("Save");
    // Whoever loads something else, Save must not write it over the last one's file.
    document.loaded().onChange(() -> origin.set(Origin.UNTITLED));
    document.loaded().onChange(() -> problems.set(List.of()));
  }

  ObservableValue<Origin> origin() {
    return origin;
  }

  Observable<List<ProblemSet.Entry>> problems() {
    return problems;
  }

  void load(Scenario scenario, Origin from) {
    document.load(scenario);
    origin.set(from);
  }

  void markUnsaved() {
    document.markSaved(NEVER_SAVED);
  }

  /** Runs {@code next} once unsaved work is saved or given up, and not if the user cancels. */
  void whenSafe(Runnable next) {
    finishTyping();
    if (document.modified().get()) {
      dialogs.unsavedWork(origin.get().name(), () -> save(() -> whenSafe(next)), next);
    } else {
      next.run();
    }
  }

  void open(Origin from, Callable<Scenario> reader, Runnable opened, Runnable failed) {
    read(
        from.name(),
        reader,
        scenario -> {
          load(scenario, from);
          opened.run();
        },
        failed);
  }

  /** Asks about unsaved work, reads off the window's thread, and shows the result or the fault. */
  <T> void read(String name, Callable<T> reader, Consumer<T> show, Runnable failed) {
    read(name, progress -> reader.call(), show, failed);
  }

  private <T> void read(String name, Tasks.Measured<T> reader, Consumer<T> show, Runnable failed) {
    whenSafe(
        () -> {
          int turn = ++reads;
          BooleanSupplier stillOpen = document.stillOpen();
          Scenario givenUp = document.scenario();
          Consumer<T> done =
              result -> {
                if (turn != reads || !stillOpen.getAsBoolean()) {
                  return;
                }
                // A recording that has grown meanwhile is no edit.
                if (document.scenario().equals(givenUp) || !document.modified().get()) {
                  show.accept(result);
                } else {
                  // The scenario was edited during the reading, so the user must be asked again.
                  read(name, reader, show, failed);
                }
              };
          tasks.run(
              "Opening " + name,
              reader,
              done,
              cause -> {
                failed.run();
                dialogs.failure("The file cannot be opened", cause);
              });
        });
  }

  void open(Path file, RecordingOptions recording, Runnable opened, Runnable failed) {
    Origin from = Origin.of(file);
    Runnable shown =
        () -> {
          writer.run(() -> recent.add(file));
          opened.run();
        };
    Runnable refused =
        () -> {
          writer.run(() -> recent.forgetIfMissing(file));
          failed.run();
        };
    if (ProblemSet.isOne(file)) {
      read(
          from.name(),
          () -> ProblemSetDraft.read(file),
          draft -> finishProblems(draft, from, shown, failed),
          refused);
    } else if (RecordingFile.isOne(file)) {
      read(
          from.name(),
          progress -> RecordingFollower.open(file, recording, progress),
          read -> {
            load(read.imported().scenario(), from);
            follower.follow(read);
            shown.run();
          },
          refused);
    } else {
      read(
          from.name(),
          () -> ScenarioFiles.open(file),
          draft -> finish(draft, from, shown, failed),
          refused);
    }
  }

  Observable<Boolean> isFollowing() {
    return follower.isFollowing();
  }

  /** Opens the recording that is being followed again, on this map. */
  void putMapUnderRecording(Path map) {
    Path file = requireNonNull(follower.file());
    tasks.run(
        "Opening " + map.getFileName(),
        () -> RecordingDraft.requireTiles(map, ScenarioFiles.read(map)),
        ground -> open(file, new RecordingOptions(ground, null, null), () -> {}, () -> {}),
        cause -> dialogs.failure("The map cannot be opened", cause));
  }

  private void finish(Draft draft, Origin from, Runnable opened, Runnable cancelled) {
    if (draft instanceof Imported whole) {
      // The file's time is read again, since saving the last work may have changed it.
      load(whole.scenario(), Origin.of(requireNonNull(from.file())));
      notices.say(String.join(" ", whole.remarks()));
      opened.run();
      return;
    }
    ask(
        draft,
        from,
        chosen -> {
          // The origin has no file, since a Tiled map may end in .json too, and Save must not
          // replace it.
          load(chosen.scenario(), new Origin(from.name(), null));
          opened.run();
        },
        cancelled);
  }

  private void finishProblems(
      ProblemSetDraft draft, Origin from, Runnable opened, Runnable cancelled) {
    ask(
        draft,
        from,
        chosen -> {
          load(chosen.scenario(), from);
          if (chosen.options().squad() == null) {
            problems.set(draft.set().onFirstMap());
          }
          opened.run();
        },
        cancelled);
  }

  private void ask(
      Draft draft, Origin from, Consumer<ImportDialog.Chosen> take, Runnable cancelled) {
    ImportDialog dialog =
        DialogPlacement.over(stage, new ImportDialog(from.name(), draft, background));
    dialog.setOnHidden(
        event ->
            Platform.runLater(
                () -> Optional.ofNullable(dialog.getResult()).ifPresentOrElse(take, cancelled)));
    dialog.show();
  }

  void save(Runnable saved) {
    origin.get().saveTarget().ifPresentOrElse(file -> overwrite(file, saved), () -> saveAs(saved));
  }

  private void overwrite(Path file, Runnable saved) {
    Runnable write = () -> write(file, saved);
    tasks.run(
        "Checking " + file.getFileName(),
        () -> ScenarioFiles.hasComments(file),
        commented -> {
          if (Files.isRegularFile(file)
              && file.toFile().lastModified() != origin.get().lastChanged()) {
            dialogs.changedElsewhere(file, write, () -> saveAs(saved));
          } else if (commented) {
            dialogs.comments(file, write, () -> saveAs(saved));
          } else {
            write.run();
          }
        },
        cause -> dialogs.failure("Your work has not been saved", cause));
  }

  void saveAs(Runnable saved) {
    finishTyping();
    dialogs
        .chooseToSave("Save as", lastFile(), origin.get().suggestedName(document.scenario()))
        .ifPresent(file -> saveAs(file, saved));
  }

  void saveAs(Path chosen, Runnable saved) {
    Path file = Origin.asScenario(chosen);
    dialogs.replace(chosen, file, () -> write(file, saved));
  }

  /** The file in whose folder a chooser should start. */
  Optional<Path> lastFile() {
    return Optional.ofNullable(origin.get().file()).or(() -> recent.list().stream().findFirst());
  }

  /** Waits for the writing that is under way. */
  void close() {
    follower.stop();
    writer.finish();
  }

  private void write(Path file, Runnable saved) {
    finishTyping();
    Scenario scenario = document.scenario();
    BooleanSupplier stillOpen = document.stillOpen();
    Origin target = Origin.of(file);
    Tasks.Measured<Path> writing =
        progress -> {
          ScenarioFiles.requireReplaceable(file);
          ScenarioFiles.write(scenario, file);
          recent.add(file);
          return file;
        };
    Consumer<Path> done =
        written -> {
          notices.say("Saved " + target.name());
          if (stillOpen.getAsBoolean()) {
            document.markSaved(scenario);
            origin.set(Origin.of(file));
            saved.run();
          }
        };
    tasks.run(
        writer,
        "Saving " + target.name(),
        writing,
        done,
        cause -> dialogs.failure("Your work has not been saved", cause));
  }

  /**
   * Makes the focused field hand over its text. A field does that when it loses the focus, and a
   * shortcut or a menu does not take the focus.
   */
  void finishTyping() {
    Scene scene = stage.getScene();
    if (scene != null && scene.getFocusOwner() instanceof TextInputControl field) {
      scene.getRoot().requestFocus();
      field.requestFocus();
    }
  }
}
