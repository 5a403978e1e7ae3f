package org.sightline.page.python;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.sightline.check.DoesNotCompile;
import org.sightline.check.Language;
import org.sightline.check.PythonProtocol;
import org.sightline.check.Source;
import org.sightline.edit.ComparedSearches;
import org.sightline.edit.EditRefused;
import org.sightline.format.BadInput;
import org.sightline.format.JsonText;
import org.sightline.homework.CodeTask;
import org.sightline.homework.Homework;
import org.sightline.homework.Task;
import org.sightline.page.dom.Browser;
import org.sightline.page.shell.PageNotices;
import org.sightline.page.shell.Shell;
import org.sightline.search.student.SourceLine;
import org.sightline.search.student.StudentPathfinder;
import org.sightline.session.Session;
import org.sightline.session.panes.SideTabs;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Position;
import org.teavm.jso.JSBody;

/** The student's Python: keeps it, runs it on the map when asked, and tests it. */
public final class PagePython {
  /** One for all the lessons of a site. */
  private static final String KEY = "sightline python";

  private final Session session;
  private final PageNotices notices;
  private final @Nullable Homework homework;
  private final PythonWorker worker;
  private String own = Browser.kept(KEY);
  private @Nullable RunningPython running;
  private String ran = "";
  private List<DoesNotCompile.Complaint> complaints = List.of();
  private @Nullable BugReport report;
  private boolean changingMap;

  public PagePython(Shell shell, PageNotices notices, String address) {
    session = shell.session;
    homework = shell.homework;
    this.notices = notices;
    worker = new PythonWorker(address, shell.loop, notices, this::stop);
    // Opening a file or a link must not start code.
    session
        .document()
        .loaded()
        .onChange(
            () -> {
              if (!changingMap) {
                stop();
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

  static Source sourceOf(String code) {
    return new Source(Language.PYTHON.usualFileName(), code);
  }

  String code() {
    String written =
        homework == null
            ? own
            : task().map(open -> homework.work().get().workOn(open).python()).orElse("");
    return written.isEmpty() ? starter() : written;
  }

  /** Emptying the editor brings the starter back. */
  void setCode(String code) {
    String written = code.equals(starter()) ? "" : code;
    if (homework != null) {
      homework.setPython(written);
    } else {
      own = written;
      if (!Browser.keep(KEY, own)) {
        notices.complain(
            "This browser keeps nothing for the page, so download your code before you leave.");
      }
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

  /** Whether the steps shown are those of the code as it now is. */
  boolean isCurrent() {
    return running != null && ran.equals(code());
  }

  /** Puts a tank that uses it on the map, beside one that uses A*. */
  public void addToMap() {
    try {
      session
          .edits()
          .apply(
              "write my own pathfinder",
              ComparedSearches.withOwnCode(session.document().scenario()));
    } catch (EditRefused refusal) {
      notices.say("It cannot run here: " + refusal.getMessage() + ".");
    }
  }

  void run() {
    load(this::goToFirstStep);
  }

  void findBug() {
    if (homework != null) {
      // What it is told that it would earn must be what it hands in, even if that is the starter.
      homework.setPython(code());
    }
    load(
        () ->
            worker.ask(
                "check",
                JsonText.inline(List.of(ran, task().map(Task::id).orElse(""))),
                PythonWorker.PATIENCE * 2,
                answer -> {
                  report = BugReport.read(answer);
                  report.failures().stream().findFirst().ifPresent(this::open);
                }));
  }

  void open(BugReport.Failing failing) {
    changeMap(
        () ->
            session
                .document()
                .replace(
                    "open the failing map",
                    homework == null
                        ? failing.scenario()
                        : failing.scenario().withNotes(session.document().scenario().notes())));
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
    session.sideTabs().choose(SideTabs.Kind.CODE);
  }

  private void load(Runnable then) {
    stop();
    notices.complain("");
    report = null;
    complaints = List.of();
    Source source = sourceOf(code());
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
    session.document().scenario().tanks().stream()
        .filter(ComparedSearches::runsOwnCode)
        .findFirst()
        .ifPresent(tank -> session.debugger().go(new LanePosition(new Position(1, 1), tank.id())));
  }

  private void stop() {
    if (running != null) {
      running.close();
      running = null;
      session.debugger().use(StudentPathfinder.NONE);
    }
  }

  @JSBody(script = "return sightlinePage.starter;")
  private static native String starter();
}
