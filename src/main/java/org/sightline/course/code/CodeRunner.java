package org.sightline.course.code;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.ChosenRules;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.TestCase;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.check.shape.Fit;
import org.sightline.course.check.shape.Prober;
import org.sightline.course.code.CodeHost.Build;
import org.sightline.course.code.CodeHost.Origin;
import org.sightline.session.Session;
import org.sightline.session.edit.EditRefused;
import org.sightline.session.observe.Signal;
import org.sightline.session.observe.Source;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Position;
import org.sightline.topic.code.CodePanel;
import org.sightline.topic.code.StudentTanks;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;

/**
 * The one way to run a student's code from a session. It compiles the code, lends it to the
 * debugger, tests it, and opens the maps on which it fails.
 *
 * <p>Code runs only when the student asks for it: opening a scenario stops whatever was running.
 */
public final class CodeRunner {
  /** A report, with the version of the code that was tested. */
  public record Test(Build build, BugReport report) {}

  private final Session session;
  private final Signal changed = new Signal();
  private final Signal mapLeft = new Signal();
  private @Nullable CodeHost host;
  private @Nullable Build build;
  private boolean running;
  private @Nullable Test test;
  private @Nullable Challenge chosen;
  private boolean changingMap;
  private Prober.Wishes wishes = Prober.Wishes.NONE;

  /** The script's own search as it was when its map was last opened. */
  private @Nullable TestCase ownShown;

  /** Counts the requests to compile, so that the answer to an outdated request is ignored. */
  private int turn;

  public CodeRunner(Session session) {
    this.session = session;
    session.document().loaded().onChange(this::scenarioOpened);
  }

  private void scenarioOpened() {
    if (changingMap) {
      return;
    }
    mapLeft.fire();
    ownShown = null;
    if (host != null && !isFrom(Origin.FILE)) {
      drop();
    }
    // While there is a report, the new map may be a failure of the challenge that was tested.
    if (test == null) {
      chosen = null;
    }
    setRunning(false);
  }

  /** Fires after any change to the code, to whether it runs, or to its report. */
  public Source changes() {
    return changed;
  }

  /** Fires when a scenario is opened, except through {@link #changeMap}. */
  public Source mapLeft() {
    return mapLeft;
  }

  /**
   * Compiles the host's code in place of any other, and calls {@code then} if the same scenario is
   * still open.
   */
  public void load(CodeHost from, Runnable then) {
    int mine = ++turn;
    BooleanSupplier stillOpen = session.document().stillOpen();
    from.compile(
        wishes,
        made -> {
          if (mine != turn) {
            made.close().run();
            return;
          }
          boolean isNews = build == null || !made.complaints().isEmpty();
          host = from;
          test = null;
          replace(made);
          if (stillOpen.getAsBoolean()) {
            then.run();
          }
          if (isNews && isFrom(Origin.FILE)) {
            showTab();
          }
        });
  }

  /** Stops the code and frees what ran it, but keeps its report. */
  public void unload() {
    turn++;
    running = false;
    replace(null);
  }

  /** Stops the code, and forgets both it and its report. */
  public void drop() {
    host = null;
    test = null;
    unload();
  }

  private void replace(@Nullable Build made) {
    Optional<Build> old = build();
    build = made;
    setRunning(running);
    old.ifPresent(replaced -> replaced.close().run());
  }

  private void setRunning(boolean wanted) {
    running = wanted;
    StudentProgram program = running && build != null ? build.program() : StudentProgram.NONE;
    if (!program.equals(session.debugger().code())) {
      session.debugger().use(program);
    }
    changed.fire();
  }

  /**
   * Adds a tank for a behaviour, or a tank for a pathfinder beside A*, as an edit with this name.
   *
   * @return whether the map now has a tank for that kind of code
   */
  public boolean addTank(String editName, boolean behaviour) {
    Scenario before = session.document().scenario();
    try {
      Scenario after =
          behaviour
              ? StudentTanks.withBehaviour(before)
              : hasOwnRules()
                  ? StudentTanks.withPathfinderAlone(before)
                  : StudentTanks.withPathfinder(before);
      session.edits().apply(editName, after);
    } catch (EditRefused refusal) {
      session.edits().say("It cannot run here: " + refusal.getMessage() + ".");
    }
    return hasTankFor(behaviour);
  }

  /**
   * Whether the loaded pathfinder follows other rules than the A* that it would be compared with.
   */
  public boolean hasOwnRules() {
    return fit()
        .filter(fit -> !fit.isOnGrid() || !fit.chosen().equals(ChosenRules.NONE))
        .isPresent();
  }

  public Optional<Fit> fit() {
    return build().map(Build::fit);
  }

  /** Settles the function or the rules for the code that is loaded next. */
  public void wish(Prober.Wishes chosen) {
    wishes = chosen;
  }

  Prober.Wishes wishes() {
    return wishes;
  }

  /** Loads the same code again with another function or other rules, and runs it. */
  void rerun(Prober.Wishes chosen) {
    CodeHost same = requireNonNull(host);
    wish(chosen);
    unload();
    load(same, this::run);
  }

  /**
   * Opens the script's own map and runs the code there, if that map is new. Otherwise does {@code
   * instead}.
   */
  public void runOnNewOwnMap(Runnable instead) {
    TestCase own = fit().map(Fit::ownSearch).orElse(null);
    if (own == null || own.equals(ownShown) || keepsMap()) {
      instead.run();
    } else {
      runOn(own);
    }
  }

  /** Opens a map for this search, and runs the code there. */
  public void runOn(TestCase search) {
    String title =
        requireNonNull(build).source().name()
            + (fit().map(Fit::ownSearch).isPresent() ? ", on its own map" : "");
    requireNonNull(host)
        .show(
            search.scenario(!hasOwnRules()).withTitle(title),
            () -> {
              ownShown = search;
              run();
              showTab();
            });
  }

  public boolean hasTankFor(boolean behaviour) {
    return StudentTanks.first(session.document().scenario(), behaviour).isPresent();
  }

  /** Runs the loaded code on the open map, and goes to its first step. */
  public void run() {
    if (build != null) {
      Optional<Tank> tank =
          StudentTanks.first(session.document().scenario(), build.source().isBehaviour());
      session.playback().pause();
      start();
      tank.ifPresent(
          found -> session.debugger().go(new LanePosition(new Position(1, 1), found.id())));
    }
  }

  /** Runs the loaded code on the open map, and stays at the same place on the timeline. */
  public void start() {
    setRunning(build != null);
    if (test != null) {
      showTab();
    }
  }

  /** Tests the loaded code, and opens the first map on which it fails. */
  public void findBug() {
    Build tested = compiled().orElse(null);
    if (tested == null) {
      return;
    }
    chosen = challenge();
    tested
        .tester()
        .test(
            chosen,
            report -> {
              if (tested.equals(build)) {
                test = new Test(tested, report);
                changed.fire();
                showTab();
                // An exhibit's lesson is a failing map already.
                if (!keepsMap()) {
                  report.failures().stream().findFirst().ifPresent(this::open);
                }
              }
            });
  }

  /** Opens a failing map, and runs the code on it as far as the step that went wrong. */
  void open(BugReport.FailingMap map) {
    Runnable opened =
        () -> {
          session.tour().go(0);
          start();
        };
    requireNonNull(host).open(map, opened);
  }

  /** Opens another map for the same code, which keeps running and keeps its report. */
  public void changeMap(Runnable change) {
    changingMap = true;
    change.run();
    changingMap = false;
    showTab();
  }

  private void showTab() {
    session.sideTabs().choose(CodePanel.NAME.id());
  }

  /** Returns the challenge that was chosen, or else the challenge that is most like the map. */
  Challenge challenge() {
    return chosen != null ? chosen : Challenge.like(session.document().scenario());
  }

  void choose(Challenge challenge) {
    if (challenge != challenge()) {
      test = null;
    }
    chosen = challenge;
    changed.fire();
  }

  public Optional<Build> build() {
    return Optional.ofNullable(build);
  }

  /** Returns the build, unless it has complaints. */
  public Optional<Build> compiled() {
    return build().filter(made -> made.complaints().isEmpty());
  }

  public List<DoesNotCompile.Complaint> complaints() {
    return build().map(Build::complaints).orElse(List.of());
  }

  /** Whether the student has asked for the code to run on the open map. It may not compile. */
  public boolean isRunning() {
    return running;
  }

  /** Whether the steps on the map are those of the code as it now is. */
  public boolean isCurrent() {
    return running && compiled().filter(made -> !hasChangedSince(made)).isPresent();
  }

  public Optional<Test> test() {
    return Optional.ofNullable(test);
  }

  void writeAdapter(String text) {
    requireNonNull(host).writeAdapter(text);
  }

  boolean letsRulesBeChosen() {
    return host != null && host.letsRulesBeChosen();
  }

  private boolean keepsMap() {
    return host != null && host.keepsMap();
  }

  boolean hasChangedSince(Build version) {
    return host != null && host.hasChangedSince(version.source());
  }

  boolean isFrom(Origin origin) {
    return host != null && host.origin() == origin;
  }

  /** Whether the loaded code is this host's. */
  public boolean isFrom(CodeHost other) {
    return other.equals(host);
  }
}
