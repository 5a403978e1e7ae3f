package org.sightline.page.python;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.student.SourceLine;
import org.sightline.course.check.DoesNotCompile;
import org.sightline.course.check.Language;
import org.sightline.course.check.PythonProtocol;
import org.sightline.course.check.Source;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.check.shape.Fit;
import org.sightline.course.check.shape.Prober;
import org.sightline.course.code.BugReport;
import org.sightline.course.code.CodeHost;
import org.sightline.course.code.CodeRunner;
import org.sightline.course.code.CodeTab;
import org.sightline.course.homework.CodeTask;
import org.sightline.course.homework.Homework;
import org.sightline.course.homework.Task;
import org.sightline.page.dom.Browser;
import org.sightline.page.shell.PageNotices;
import org.sightline.page.shell.PageView;
import org.sightline.session.block.Control;
import org.sightline.session.document.Version;
import org.sightline.session.menu.Command;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;
import org.teavm.jso.JSBody;

/** The student's Python in the page: the editor holds its text, and the worker runs it. */
public final class PagePython implements CodeHost {
  private final PageView page;
  private final CodeRunner runner;
  private final PageNotices notices;
  private final @Nullable Homework homework;
  private final PythonWorker worker;
  private final KeptPython pathfinders;
  private final KeptPython behaviours;

  /** The faulty pathfinder of a museum lesson, which is kept apart from the student's own. */
  private final @Nullable KeptPython exhibit;

  private boolean prefersExhibit = true;

  /** Which kind of code is in the editor when the map has a tank for each. */
  private boolean prefersBehaviour = true;

  /**
   * Whether the student emptied a task's editor. The starter must then stay away, or pasted code
   * would be added to it.
   */
  private boolean emptied;

  public PagePython(
      PageView page, PageNotices notices, String address, String lesson, String exhibited) {
    this.page = page;
    this.notices = notices;
    homework = page.homework;
    runner = new CodeRunner(page.session);
    worker = new PythonWorker(address, page.loop, notices, runner::unload);
    pathfinders = new KeptPython("sightline python", lesson, starter(false), notices);
    behaviours = new KeptPython("sightline python behaviour", lesson, starter(true), notices);
    exhibit =
        exhibited.isEmpty() || homework != null
            ? null
            : KeptPython.ofExhibit(lesson, exhibited, notices);
    runner.mapLeft().onChange(this::forget);
    if (homework != null) {
      homework.task().onChange(this::forget);
    }
  }

  /** Drops the work and the report of a map, task or kind of code that the student has left. */
  private void forget() {
    worker.cancel();
    runner.drop();
    emptied = false;
  }

  CodeRunner runner() {
    return runner;
  }

  /** Returns the menu's entries that add a tank and open the editor. */
  public List<Command> commands() {
    return List.of(
        command("write-python", "Write or paste a pathfinder, in Python", false),
        command("write-behaviour", "Write a behaviour, in Python", true));
  }

  private Command command(String id, String text, boolean behaviour) {

    return Command.of(id, Command.Home.EDIT, text, () -> write(behaviour))
        .enabledWhen(page.session.document().current().map(this::canWriteOn));
  }

  private boolean canWriteOn(Scenario map) {
    return homework == null && map.hasTiles() && !page.session.debugger().board().isAside();
  }

  static Source sourceOf(String code, boolean behaviour) {
    Source source = new Source(Language.PYTHON.usualFileName(behaviour), code);
    return source.as(behaviour).orElse(source);
  }

  /** Whether the editor holds a behaviour, and not a pathfinder. The two are kept separately. */
  boolean isBehaviour() {
    return task()
        .map(open -> open.challenge() != null)
        .orElseGet(
            () -> runner.hasTankFor(true) && (prefersBehaviour || !runner.hasTankFor(false)));
  }

  /** Whether the map has a tank for each kind of code, so that the student chooses one. */
  boolean hasBothKinds() {
    return homework == null && runner.hasTankFor(true) && runner.hasTankFor(false);
  }

  void chooseKind(boolean behaviour) {
    if (behaviour != isBehaviour() || isExhibit()) {
      forget();
    }
    prefersBehaviour = behaviour;
    prefersExhibit = false;
  }

  boolean hasExhibit() {
    return exhibit != null;
  }

  /** Whether the editor holds the lesson's exhibit, and not the student's own code. */
  boolean isExhibit() {
    return hasExhibit() && prefersExhibit && !isBehaviour();
  }

  boolean isChangedExhibit() {
    return isExhibit() && kept().isChanged();
  }

  void chooseExhibit() {
    chooseKind(false);
    forget();
    prefersExhibit = true;
  }

  private KeptPython kept() {
    if (isExhibit()) {
      return requireNonNull(exhibit);
    }
    return isBehaviour() ? behaviours : pathfinders;
  }

  /** Returns the code that can be copied into the editor. Homework is offered none. */
  List<Control.Choice> copies() {
    return homework == null ? kept().others() : List.of();
  }

  boolean isBorrowed() {
    return homework == null && kept().isBorrowed();
  }

  String code() {
    if (homework == null) {
      return kept().code();
    }
    String written = task().map(open -> homework.work().get().workOn(open).python()).orElse("");
    return written.isEmpty() && !emptied ? starter() : written;
  }

  void download() {
    Browser.download(
        isExhibit() ? "exhibit.py" : Language.PYTHON.usualFileName(isBehaviour()), code());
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

  void run() {
    adoptPastedProgram();
    load(homework == null ? () -> runner.runOnNewOwnMap(this::runHere) : runner::run);
  }

  /**
   * Another program that was pasted over an exhibit is the student's own, and the lesson's words
   * are not about it.
   */
  private void adoptPastedProgram() {
    if (isExhibit() && kept().isAnotherProgram()) {
      String pasted = code();
      kept().restoreStarter();
      write(false);
      kept().copy(pasted);
    }
  }

  private void runHere() {
    if (runner.hasOwnRules() && page.scenario().compare() && !keepsMap()) {
      runner.addTank("run my own code", false);
    }
    runner.run();
  }

  /** Puts a program that was dropped on the page into the editor, and runs it. */
  public void take(String file, String text) {
    if (!canWriteOn(page.scenario())) {
      notices.complain(
          homework == null
              ? "A program needs a map of tiles. Open such a lesson, and drop " + file + " there."
              : "To use " + file + " in a task, paste its text into the editor.");
      return;
    }
    boolean behaviour = new Source(file, text).isBehaviour();
    write(behaviour);
    kept().copy(text);
    run();
  }

  /** Opens the editor for a pathfinder, if this map can have one. */
  public void invitePaste() {
    if (canWriteOn(page.scenario())) {
      write(false);
      notices.say("Paste your program over the code in the editor, and press Run.");
    }
  }

  private void write(boolean behaviour) {
    chooseKind(behaviour);
    runner.addTank("write my own code", behaviour);
    page.openTab(CodeTab.NAME.id());
  }

  @Override
  public void writeAdapter(String text) {
    setCode(code().stripTrailing() + "\n\n\n" + text);
    notices.say("The adapter is at the end of your code. Fill in its blanks, and press Run.");
  }

  @Override
  public boolean keepsMap() {
    return isExhibit();
  }

  @Override
  public boolean letsRulesBeChosen() {
    return homework == null && !isExhibit();
  }

  void findBug() {
    adoptPastedProgram();
    if (homework != null) {
      // The code that is tested must be the code that is handed in, even if that is the starter.
      homework.setPython(code());
    }
    load(
        () -> {
          runner.start();
          runner.findBug();
        });
  }

  /** Returns the teacher's cases or scenarios for the open task, to be put on the map. */
  List<Control.Choice> cases() {
    return Optional.ofNullable(homework).map(Homework::teachersMaps).orElse(List.of()).stream()
        .map(each -> new Control.Choice(each.label(), () -> show(each)))
        .toList();
  }

  private void show(Control.Choice wanted) {
    runner.changeMap(wanted.pick());
    if (runner.isRunning()) {
      runner.run();
    }
  }

  /** The worker holds one version of the code, so the old version is stopped first. */
  private void load(Runnable ifCompiled) {
    runner.drop();
    notices.complain("");
    runner.load(this, () -> runner.compiled().ifPresent(build -> ifCompiled.run()));
  }

  @Override
  public Origin origin() {
    return Origin.EDITOR;
  }

  @Override
  public void compile(Prober.Wishes wishes, Consumer<Build> done) {
    Source source = sourceOf(code(), isBehaviour());
    worker.load(
        source,
        loaded -> {
          List<DoesNotCompile.Complaint> complaints = complaints(loaded, source);
          if (!complaints.isEmpty() || source.isBehaviour()) {
            done.accept(
                complaints.isEmpty() ? build(source, null, "") : Build.refused(source, complaints));
          } else {
            String probe =
                WorkerProbe.request(
                    source,
                    loaded,
                    task()
                        .map(open -> new Prober.Wishes(open.rules(), ""))
                        .orElse(wishes.within(source)));
            worker.ask("probe", probe, answers -> done.accept(fitted(source, probe, answers)));
          }
        });
  }

  private Build fitted(Source source, String probe, String answers) {
    try {
      return build(source, WorkerProbe.fit(probe, WorkerProbe.replaying(answers)), probe);
    } catch (DoesNotCompile refusal) {
      return Build.refused(source, refusal.complaints());
    }
  }

  private Build build(Source source, @Nullable Fit fit, String probe) {
    RunningPython program = new RunningPython(source, fit, worker);
    return new Build(
        source,
        List.of(),
        fit,
        program,
        (chosen, done) -> test(source, probe, chosen, done),
        program::close);
  }

  /** Has {@link WorkerCheck} test the code, and mark it too if a homework task is open. */
  private void test(Source source, String probe, Challenge chosen, Consumer<BugReport> done) {
    String task = task().map(Task::id).orElse("");
    worker.ask(
        "check",
        JsonText.inline(List.of(source.text(), task, chosen.name(), probe)),
        answer -> {
          BugReport report = BugReportJson.read(answer);
          if (homework != null && report.earnsFullPoints()) {
            homework.passed(task().orElseThrow(), source.text());
          }
          done.accept(report);
        });
  }

  private List<DoesNotCompile.Complaint> complaints(String answer, Source source) {
    List<DoesNotCompile.Complaint> complaints;
    try {
      complaints = PythonProtocol.complaints(answer, source);
    } catch (BadInput noAnswer) {
      complaints = List.of(source.complaintAt(SourceLine.UNKNOWN, "Python gave up on this code."));
    }
    if (!complaints.isEmpty()
        && source.text().matches("(?s).*\\b(public|static) (class|static|void|int)\\b.*")) {
      return List.of(
          source.complaintAt(
              SourceLine.UNKNOWN,
              "This looks like Java, and a page runs only Python. Drop the file on Sightline's"
                  + " window on a desktop."));
    }
    if (source.isBehaviour() == isBehaviour()
        || complaints.stream().anyMatch(each -> each.line().isKnown())) {
      return complaints;
    }
    String needed = isBehaviour() ? "think(tank)" : "find_path(grid, start, goal)";
    return List.of(
        source.complaintAt(
            SourceLine.UNKNOWN, "This map needs a function " + needed + ", outside any class."));
  }

  @Override
  public boolean hasChangedSince(Source version) {
    return !version.text().equals(code());
  }

  @Override
  public void open(BugReport.FailingMap map, Runnable opened) {
    String notes = homework == null ? map.sentence() : page.scenario().notes();
    replaceMap(
        "open the failing map",
        new Version(map.scenario().withNotes(notes), "failing-map.json"),
        opened);
  }

  @Override
  public void show(Scenario other, Runnable opened) {
    replaceMap(
        "open the program's own map",
        new Version(other.withTitle("Your program, on its own map"), "own-map.json"),
        opened);
  }

  private void replaceMap(String edit, Version other, Runnable opened) {
    runner.changeMap(() -> page.session.document().replace(edit, other));
    opened.run();
  }

  private String starter() {
    return starter(isBehaviour());
  }

  @JSBody(
      params = "behaviour",
      script = "return behaviour ? sightlinePage.tankStarter : sightlinePage.starter;")
  private static native String starter(boolean behaviour);
}
