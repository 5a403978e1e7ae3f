package org.sightline.window.code;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Source;
import org.sightline.course.process.CompiledCode;
import org.sightline.course.process.Python;
import org.sightline.course.process.Terms;
import org.sightline.course.process.source.SourceFiles;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.document.Document;
import org.sightline.session.edit.EditRefused;
import org.sightline.session.work.Notices;
import org.sightline.session.work.Tasks;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Position;
import org.sightline.topic.search.ComparedSearches;
import org.sightline.window.files.FileActions;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;

/**
 * The code that the user has picked: compiles it, follows its file, and lends it to the debugger.
 */
public final class LoadedCode {
  private static final Duration BETWEEN_LOOKS = Duration.millis(400);

  /**
   * The outcome of compiling.
   *
   * @param file null for an exhibit of the museum
   * @param program null if there are complaints
   */
  record Build(
      @Nullable Path file,
      Source source,
      @Nullable CompiledCode program,
      List<DoesNotCompile.Complaint> complaints) {
    static Build of(@Nullable Path file, Source source, Python python) throws BadInput {
      try {
        return new Build(
            file, source, new CompiledCode(source, python, Terms.ofAuthor()), List.of());
      } catch (DoesNotCompile refusal) {
        return new Build(file, source, null, refusal.complaints());
      }
    }

    /** Its own file, and those that it uses. */
    List<Path> files() {
      Path own = file;
      return own == null
          ? List.of()
          : Stream.concat(
                  Stream.of(own), source.companions().keySet().stream().map(own::resolveSibling))
              .toList();
    }

    void close() {
      Optional.ofNullable(program).ifPresent(CompiledCode::close);
    }
  }

  private final Document document;
  private final Tasks tasks;
  private final Notices notices;

  private final Debugger debugger;
  private final FileActions files;
  private final Supplier<Python> python;
  private final ObjectProperty<@Nullable Build> build = new SimpleObjectProperty<>();
  private final BooleanProperty running = new SimpleBooleanProperty();
  private final PauseTransition look = new PauseTransition(BETWEEN_LOOKS);
  private Map<Path, List<Long>> stamp = Map.of();
  private int turn;

  LoadedCode(
      Document document,
      Tasks tasks,
      Notices notices,
      Debugger debugger,
      FileActions files,
      Supplier<Python> python) {
    this.python = python;
    this.document = document;
    this.tasks = tasks;
    this.notices = notices;

    this.debugger = debugger;
    this.files = files;
    // A scenario that is opened must not start code, even code that was picked for another.
    document
        .loaded()
        .onChange(
            () -> {
              running.set(false);
              if (build.get() != null && build.get().file() == null) {
                drop();
              }
            });
    running.addListener((value, before, now) -> lend());

    // Looking, unlike being told, works on every file system and with editors that save by
    // renaming.
    look.setOnFinished(event -> followFile());
  }

  ReadOnlyObjectProperty<@Nullable Build> build() {
    return build;
  }

  /** Whether it has been told to run on the scenario that is open. */
  ReadOnlyBooleanProperty running() {
    return running;
  }

  public void pick(Path file) {
    stamp = stampOf(List.of(file));
    compile(() -> read(file), this::runHere);
  }

  private Build read(Path file) throws BadInput {
    Source source = new SourceFiles().read(file);
    // A file that has both a pathfinder and a behaviour is the one that the map asks for.
    return Build.of(
        file, source.as(document.scenario().hasOwnBehaviour()).orElse(source), python.get());
  }

  void pick(Source exhibit) {
    compile(() -> Build.of(null, exhibit, python.get()), this::runHere);
  }

  /**
   * Runs a build on a scenario that was made for it, even an exhibit that opening it has dropped.
   */
  void resume(Build wanted) {
    if (build.get() == null && wanted.file() == null) {
      compile(() -> Build.of(null, wanted.source(), python.get()), () -> running.set(true));
    } else {
      running.set(true);
    }
  }

  void drop() {
    turn++;
    replace(null);
    running.set(false);
  }

  /** Runs it on the open map: a pathfinder beside A*, and a behaviour beside any other tanks. */
  void runHere() {
    Scenario before = document.scenario();
    boolean untouched = !document.modified().get();
    try {
      document
          .edit(
              "watch my code",
              isBehaviour()
                  ? ComparedSearches.withOwnBehaviour(before)
                  : ComparedSearches.withOwnCode(before))
          .ifPresent(problem -> notices.say(problem.cause()));
    } catch (EditRefused refusal) {
      notices.say("It cannot run here: " + refusal.getMessage() + ".");
      return;
    }
    // Tanks that only this added are not work to be asked about.
    if (untouched) {
      document.markSaved(document.scenario());
    }
    running.set(true);
    goToFirstStep();
  }

  /** Whether the code is a behaviour or, with none picked, whether the map asks for one. */
  boolean isBehaviour() {
    Build picked = build.get();
    return picked == null ? document.scenario().hasOwnBehaviour() : picked.source().isBehaviour();
  }

  private void goToFirstStep() {
    document.scenario().tanks().stream()
        .filter(
            tank -> ComparedSearches.runsOwnCode(tank) && tank.runsOwnBehaviour() == isBehaviour())
        .findFirst()
        .ifPresent(tank -> debugger.go(new LanePosition(new Position(1, 1), tank.id())));
  }

  private void compile(Callable<Build> work, Runnable then) {
    int mine = ++turn;
    BooleanSupplier stillOpen = document.stillOpen();
    tasks.run(
        "Compiling",
        work,
        made -> {
          if (mine == turn) {
            replace(made);
            if (stillOpen.getAsBoolean()) {
              then.run();
            }
          }
        },
        cause -> files.failure("The code cannot be opened", cause));
  }

  private void replace(@Nullable Build made) {
    Build old = build.get();
    build.set(made);
    lend();
    Optional.ofNullable(old).ifPresent(Build::close);
    if (made != null && made.file() != null) {
      // The files known before were stamped before they were read, so no save is missed.
      Map<Path, List<Long>> known = new HashMap<>(stampOf(made.files()));
      known.replaceAll(stamp::getOrDefault);
      stamp = known;
      look.playFromStart();
    }
  }

  private void lend() {
    CompiledCode program = build.get() == null ? null : build.get().program();
    debugger.use(program != null && running.get() ? program : StudentProgram.NONE);
  }

  private void followFile() {
    Path file = build.get() == null ? null : build.get().file();
    if (file == null) {
      return;
    }
    look.playFromStart();
    Map<Path, List<Long>> now = stampOf(stamp.keySet());
    if (!now.equals(stamp) && Files.isRegularFile(file)) {
      stamp = now;
      boolean wasBroken = requireNonNull(build.get()).program() == null;
      compile(
          () -> read(file),
          () -> {
            boolean broken = requireNonNull(build.get()).program() == null;
            notices.say(
                file.getFileName()
                    + (broken
                        ? " was saved, but does not compile."
                        : running.get()
                            ? " was saved, and runs again."
                            : " was saved. F7 runs it here."));
            // With no code there were no steps, so no place among them to stay at.
            if (wasBroken && running.get()) {
              goToFirstStep();
            }
          });
    }
  }

  private static Map<Path, List<Long>> stampOf(Collection<Path> files) {
    return files.stream()
        .distinct()
        .collect(
            Collectors.toMap(
                file -> file,
                file -> List.of(file.toFile().lastModified(), file.toFile().length())));
  }
}
