package org.sightline.page.python;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Language;
import org.sightline.course.check.PythonProtocol;
import org.sightline.course.check.Source;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.homework.Homework;
import org.sightline.course.homework.Task;
import org.sightline.page.dom.Browser;
import org.sightline.page.shell.PageNotices;
import org.sightline.page.shell.Shell;
import org.sightline.session.Session;
import org.sightline.session.document.Version;
import org.sightline.session.edit.EditRefused;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Position;
import org.sightline.topic.code.CodePanel;
import org.sightline.topic.search.ComparedSearches;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;
import org.teavm.jso.JSBody;

/** The student's Python: keeps it, runs it on the map when asked, and tests it. */
public final class PagePython {
  private final Session session;
  private final PageNotices notices;
  private final @Nullable Homework homework;
  private final PythonWorker worker;
  private final KeptPython pathfinders;
  private final KeptPython behaviours;

  /** Which kind of code is in the editor when the map has a tank for each. */
  private boolean prefersBehaviour = true;

  private @Nullable Challenge picked;
  private @Nullable RunningPython running;
  private String ran = "";
  private List<DoesNotCompile.Complaint> complaints = List.of();
  private @Nullable BugReport report;
  private String tested = "";

  /**
   * Whether a task's editor was emptied, which must not bring the starter back under what is pasted
   * next.
   */
  private boolean emptied;

  private boolean changingMap;

  public PagePython(Shell shell, PageNotices notices, String address, String lesson) {
    session = shell.session;
    homework = shell.homework;
    this.notices = notices;
    worker = new PythonWorker(address, shell.loop, notices, this::stop);
    pathfinders = new KeptPython("sightline python", lesson, starter(false), notices);
    behaviours = new KeptPython("sightline python behaviour", lesson, starter(true), notices);
    // Opening a file or a link must not start code.
    session
        .document()
        .loaded()
        .onChange(
            () -> {
              if (!changingMap) {
                // A test that is under way belongs to the map, the task or the student that has
                // been left.
                worker.cancel();
                stop();
                emptied = false;
                picked = null;
                report = null;
              }
            });
    if (homework != null) {
      homework
          .task()
          .onChange(
              () -> {
                report = null;
                complaints = List.of();
              });
    }
  }

  static Source sourceOf(String code, boolean behaviour) {
    Source source = new Source(Language.PYTHON.usualFileName(behaviour), code);
    return source.as(behaviour).orElse(source);
  }

  /** Whether the editor holds a behaviour, and not a pathfinder. Each is kept apart. */
  boolean isBehaviour() {
    return task()
        .map(open -> open.challenge() != null)
        .orElseGet(() -> hasTankFor(true) && (prefersBehaviour || !hasTankFor(false)));
  }

  /** Whether the map has a tank for each kind of code, so that the student chooses one. */
  boolean hasBothKinds() {
    return homework == null && hasTankFor(true) && hasTankFor(false);
  }

  void chooseKind(boolean behaviour) {
    if (behaviour != isBehaviour()) {
      worker.cancel();
      stop();
      report = null;
      complaints = List.of();
    }
    prefersBehaviour = behaviour;
  }

  private boolean hasTankFor(boolean behaviour) {
    return tankFor(behaviour).isPresent();
  }

  private Optional<Tank> tankFor(boolean behaviour) {
    return session.document().scenario().tanks().stream()
        .filter(tank -> ComparedSearches.runsOwnCode(tank) && tank.runsOwnBehaviour() == behaviour)
        .findFirst();
  }

  private KeptPython kept() {
    return isBehaviour() ? behaviours : pathfinders;
  }

  /** Other lessons' code, which homework is not offered. */
  List<KeptPython.Other> others() {
    return homework == null ? kept().others() : List.of();
  }

  boolean isBorrowed() {
    return homework == null && kept().isBorrowed();
  }

  void copy(KeptPython.Other other) {
    kept().copy(other);
  }

  /** What Find my bug tests a behaviour on. */
  Challenge challenge() {
    return task()
        .map(CodeTask::challenge)
        .orElseGet(() -> picked != null ? picked : Challenge.like(session.document().scenario()));
  }

  void pick(Challenge challenge) {
    picked = challenge;
    report = null;
  }

  String code() {
    if (homework == null) {
      return kept().code();
    }
    String written = task().map(open -> homework.work().get().workOn(open).python()).orElse("");
    return written.isEmpty() && !emptied ? starter() : written;
  }

  void download() {
    Browser.download(Language.PYTHON.usualFileName(isBehaviour()), code());
    if (homework != null) {
      notices.say("That file has only your Python. To hand in, choose Download my work.");
    } else {
      kept().noteDownload();
    }
  }

  void restoreStarter() {
    setCode(starter());
  }

  void setCode(String code) {
    if (homework == null) {
      kept().set(code);
    } else {
      emptied = code.isEmpty();
      homework.setPython(code.equals(starter()) ? "" : code);
    }
  }

  Optional<CodeTask> task() {
    return Optional.ofNullable(homework)
        .map(work -> work.task().get())
        .filter(CodeTask.class::isInstance)
        .map(CodeTask.class::cast);
  }

  List<DoesNotCompile.Complaint> complaints() {
    return complaints;
  }

  Optional<BugReport> report() {
    return Optional.ofNullable(report);
  }

  /** Whether the report is of the code as it now is. */
  boolean isReportCurrent() {
    return tested.equals(code());
  }

  /** Whether the steps shown are those of the code as it now is. */
  boolean isCurrent() {
    return running != null && ran.equals(code());
  }

  /** Puts a tank that uses it on the map: for a pathfinder, beside one that uses A*. */
  public void addToMap(boolean behaviour) {
    chooseKind(behaviour);
    Scenario before = session.document().scenario();
    try {
      session
          .edits()
          .apply(
              "write my own code",
              behaviour
                  ? ComparedSearches.withOwnBehaviour(before)
                  : ComparedSearches.withOwnCode(before));
    } catch (EditRefused refusal) {
      notices.say("It cannot run here: " + refusal.getMessage() + ".");
    }
  }

  void run() {
    load(this::goToFirstStep);
  }

  void findBug() {
    picked = challenge();
    if (homework != null) {
      // What it is told that it would earn must be what it hands in, even if that is the starter.
      homework.setPython(code());
    }
    load(
        () ->
            worker.ask(
                "check",
                JsonText.inline(
                    List.of(
                        ran, task().map(Task::id).orElse(""), challenge().name(), isBehaviour())),
                answer -> show(BugReport.read(answer))));
  }

  private void show(BugReport found) {
    report = found;
    tested = ran;
    if (homework != null && found.earnsFullPoints()) {
      homework.passed(task().orElseThrow(), tested);
    }
    found.failures().stream().findFirst().ifPresent(this::open);
  }

  void open(BugReport.Failing failing) {
    changeMap(
        () ->
            session
                .document()
                .replace(
                    "open the failing map",
                    new Version(
                        homework == null
                            ? failing.scenario()
                            : failing.scenario().withNotes(session.document().scenario().notes()),
                        "failing-map.json")));
    session.tour().go(0);
  }

  void show(CodeTask.Case wanted) {
    changeMap(() -> requireNonNull(homework).show(wanted.search()));
    if (running != null) {
      goToFirstStep();
    }
  }

  private void changeMap(Runnable change) {
    changingMap = true;
    change.run();
    changingMap = false;
    session.sideTabs().choose(CodePanel.NAME.id());
  }

  private void load(Runnable then) {
    stop();
    notices.complain("");
    report = null;
    complaints = List.of();
    Source source = sourceOf(code(), isBehaviour());
    BooleanSupplier stillOpen = session.document().stillOpen();
    worker.load(
        source,
        answer -> {
          try {
            complaints = PythonProtocol.complaints(answer, source);
          } catch (BadInput noAnswer) {
            complaints =
                List.of(source.complaintAt(SourceLine.UNKNOWN, "Python gave up on this code."));
          }
          if (source.isBehaviour() != isBehaviour()
              && complaints.stream().noneMatch(each -> each.line().isKnown())) {
            complaints =
                List.of(
                    source.complaintAt(
                        SourceLine.UNKNOWN,
                        "This map needs a function "
                            + (isBehaviour() ? "think(tank)" : "find_path(grid, start, goal)")
                            + ", outside any class."));
          }
          if (complaints.isEmpty() && stillOpen.getAsBoolean()) {
            ran = source.text();
            running = new RunningPython(source, worker);
            session.debugger().use(running);
            then.run();
          }
        });
  }

  private void goToFirstStep() {
    session.playback().pause();
    tankFor(isBehaviour())
        .ifPresent(tank -> session.debugger().go(new LanePosition(new Position(1, 1), tank.id())));
  }

  private void stop() {
    if (running != null) {
      running.close();
      running = null;
      session.debugger().use(StudentProgram.NONE);
    }
  }

  private String starter() {
    return starter(isBehaviour());
  }

  @JSBody(
      params = "behaviour",
      script = "return behaviour ? sightlinePage.tankStarter : sightlinePage.starter;")
  private static native String starter(boolean behaviour);
}
