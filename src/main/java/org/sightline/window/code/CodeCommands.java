package org.sightline.window.code;

import atlantafx.base.theme.Styles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.StackPane;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.sightline.course.check.Checker;
import org.sightline.course.check.Language;
import org.sightline.course.check.Source;
import org.sightline.course.check.Starters;
import org.sightline.course.check.shape.Prober;
import org.sightline.course.code.CodeHost;
import org.sightline.course.code.CodeRunner;
import org.sightline.course.code.CodeTab;
import org.sightline.course.marking.ClassReport;
import org.sightline.course.marking.FileChecking;
import org.sightline.course.process.Confined;
import org.sightline.course.process.PickedCode;
import org.sightline.files.AtomicFile;
import org.sightline.scene.Theme;
import org.sightline.session.Session;
import org.sightline.session.block.Block;
import org.sightline.session.block.Control;
import org.sightline.session.block.Tone;
import org.sightline.session.document.Document;
import org.sightline.session.menu.Command;
import org.sightline.session.observe.Observable;
import org.sightline.session.observe.Variable;
import org.sightline.session.work.Tasks;
import org.sightline.window.block.BlocksView;
import org.sightline.window.block.Surround;
import org.sightline.window.course.TeachingTools;
import org.sightline.window.files.FileActions;
import org.sightline.window.shell.CommandView;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.DialogPlacement;
import org.sightline.window.shell.Fx;
import org.sightline.world.format.BadInput;
import org.sightline.world.setting.Settings;

/** Ties a student's code to the window: the Code menu, its tab, and the button that runs it. */
public final class CodeCommands {
  private static final String REPORT_FOLDER = "sightline-report";

  private static final String NO_SANDBOX =
      "Code runs with your rights. Its limits guard against accidents and are no sandbox, so pick"
          + " only code that you trust.";

  private final Stage stage;
  private final Session session;
  private final Tasks tasks;
  private final FileActions files;
  private final ChosenPython python;
  private final CodeRunner runner;
  private final ChildProcesses children;
  private final CodeTab tab;
  private final Menu menu = new Menu("_Code");

  /** The name of the code that F7 would run, or empty if there is none. */
  private final Variable<String> runnable = new Variable<>("");

  public CodeCommands(
      Stage stage,
      Commands commands,
      Session session,
      FileActions files,
      TeachingTools teaching,
      ChosenPython python) {
    this.stage = stage;
    this.session = session;
    this.files = files;
    tasks = session.tasks();
    this.python = python;
    runner = new CodeRunner(session);
    children = new ChildProcesses(tasks, files, python);
    tab = new CodeTab(session, runner, "A tank here runs your own code, but none has been picked.");
    files.lessons().lesson().addListener((value, before, now) -> updateRunnable());
    runner.changes().onChange(this::updateRunnable);
    files.takeCodeWith(this::pick);
    stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> runner.drop());
    CommandView runHere =
        commands.add(
            Command.of("run-it-on-this-map", "Run it on this map", this::runHere)
                .withKeys("F7")
                .enabledWhen(runnable.map(name -> !name.isEmpty())));
    CommandView findBug =
        commands.add(
            Command.of("find-my-bug", "Find my bug", runner::findBug)
                .withKeys("F6")
                .enabledWhen(
                    Observable.derived(() -> runner.compiled().isPresent(), runner.changes())));
    CommandView stop =
        commands.add(
            Command.of("stop-watching", "Stop watching", runner::drop)
                .enabledWhen(
                    Observable.derived(() -> runner.build().isPresent(), runner.changes())));
    menu.getItems()
        .addAll(
            commands
                .add("watch-my-code", "Watch my code…", this::choose)
                .keys("Shortcut+J")
                .menuItem(),
            starter(commands, Language.PYTHON, false),
            starter(commands, Language.JAVA, false),
            starter(commands, Language.PYTHON, true),
            starter(commands, Language.JAVA, true),
            runHere.menuItem(),
            findBug.menuItem(),
            stop.menuItem(),
            new SeparatorMenuItem(),
            new LoggerMenu(session, files).menu(commands),
            new SeparatorMenuItem(),
            commands.add("Bug museum", () -> teaching.gallery().open("museum")).menuItem(),
            commands.add("Check a folder of code…", this::chooseClass).menuItem(),
            commands.add("Choose Python…", () -> python.choose(stage, tasks, files)).menuItem());
  }

  private MenuItem starter(Commands commands, Language language, boolean behaviour) {
    return commands
        .add(
            "Start a " + (behaviour ? "behaviour" : "pathfinder") + " in " + nameOf(language) + "…",
            () -> chooseStarter(language, behaviour))
        .menuItem();
  }

  private static String nameOf(Language language) {
    return StringUtils.capitalize(Settings.spelling(language));
  }

  private void chooseStarter(Language language, boolean behaviour) {
    files.chooseToWrite(
        "Write a starter",
        language.usualFileName(behaviour),
        file -> writeStarter(file, behaviour));
  }

  private Optional<Source> exhibit() {
    return Optional.ofNullable(files.lessons().lesson().get()).flatMap(Source::ofExhibit);
  }

  private void updateRunnable() {
    Optional<Source> source = exhibit().or(() -> runner.build().map(CodeHost.Build::source));
    runnable.set(runner.isRunning() ? "" : source.map(Source::name).orElse(""));
  }

  /** Runs a student's file on the open map, and again whenever the file is saved. */
  public void pick(Path file) {
    runner.wish(Prober.Wishes.NONE);
    runner.load(
        new WatchedFile(file, session, runner, children),
        () -> runner.runOnNewOwnMap(this::addTankAndRun));
  }

  /** Runs the code that the command line names, on the map that {@code watch --json} describes. */
  public void pick(PickedCode picked) {
    Optional.ofNullable(picked.python()).ifPresent(python::useForNow);
    Path file = picked.file();
    runner.wish(picked.wishes());
    runner.load(
        file == null
            ? new WatchedCommand(picked.command(), children)
            : new WatchedFile(file, session, runner, children),
        () ->
            runner
                .fit()
                .ifPresentOrElse(fit -> runner.runOn(fit.firstSearch()), this::addTankAndRun));
  }

  private void runHere() {
    Optional<Exhibit> exhibit = exhibit().map(source -> new Exhibit(source, runner, children));
    exhibit.ifPresentOrElse(host -> runner.load(host, this::addTankAndRun), this::addTankAndRun);
  }

  private void addTankAndRun() {
    Document document = session.document();
    boolean untouched = !document.modified().get();
    if (runner.addTank("watch my code", isBehaviour())) {
      // The added tanks alone are not work that the user should be asked to save.
      if (untouched) {
        document.markSaved(document.scenario());
      }
      runner.run();
    }
  }

  private boolean isBehaviour() {
    return runner.build().filter(build -> build.source().isBehaviour()).isPresent();
  }

  private void choose() {
    FileChooser chooser = new FileChooser();
    chooser.setTitle("Run code that you trust");
    chooser
        .getExtensionFilters()
        .add(
            new FileChooser.ExtensionFilter(
                "Python and Java files", "*.py", "*.ipynb", "*.java", "*.PY", "*.JAVA"));
    DialogPlacement.choose(stage, chooser::showOpenDialog).ifPresent(this::pick);
  }

  /** Names a Java starter's class after its file if possible, as other compilers require. */
  private void writeStarter(Path file, boolean behaviour) {
    String name = FilenameUtils.removeExtension(String.valueOf(file.getFileName()));
    String starter = Starters.of(Language.ofFile(file.toString()).orElseThrow(), behaviour);
    String usual = behaviour ? "MyTank" : "MyPathfinder";
    boolean usable =
        name.matches("[A-Z]\\w*") && !Pattern.compile("\\b" + name + "\\b").matcher(starter).find();
    try {
      AtomicFile.write(
          file, starter.replace(usual, usable ? name : usual).getBytes(StandardCharsets.UTF_8));
      pick(file);
      session
          .edits()
          .say("Open " + file + " in your editor. It runs again each time that you save it.");
    } catch (BadInput bad) {
      files.failure("The starter cannot be written", bad);
    }
  }

  private void chooseClass() {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle("Run and mark every pathfinder in a folder");
    DialogPlacement.choose(stage, chooser::showDialog).ifPresent(this::mark);
  }

  private void mark(Path folder) {
    Path out = folder.resolve(REPORT_FOLDER);
    tasks.run(
        "Marking " + folder.getFileName(),
        progress -> {
          FileChecking.Found found = FileChecking.filesIn(List.of(folder));
          List<Path> submissions = found.files();
          AtomicInteger done = new AtomicInteger();
          try (ClassReport report =
              new ClassReport(found, Checker.USUAL_SEED, Confined.sentence(python.get()), out)) {
            List<FileChecking.Mark> marks =
                FileChecking.mark(
                    submissions,
                    python.get(),
                    Checker.USUAL_SEED,
                    mark -> {
                      report.add(mark);
                      progress.accept(done.incrementAndGet() / (double) submissions.size());
                    });
            return Map.entry(ClassReport.tally(marks), report.finish());
          }
        },
        result ->
            files.tell(
                "Marked: " + result.getKey(),
                ("Open "
                        + out.resolve(ClassReport.PAGE)
                        + " in a browser. The marks are beside it, in marks.csv. "
                        + String.join(" ", result.getValue()))
                    .strip()),
        cause -> files.failure("The class cannot be marked", cause));
  }

  public Menu menu() {
    return menu;
  }

  /**
   * Makes what the Code tab holds: the shared blocks, between the window's buttons and its warning.
   */
  public Node newPane(ObservableValue<Theme> theme) {
    BlocksView view = new BlocksView(new Surround(session.selection().hovered(), theme, () -> {}));
    Runnable refresh =
        () -> {
          List<Block> blocks = new ArrayList<>(List.of(buttons()));
          blocks.addAll(tab.blocks());
          blocks.add(Block.text(NO_SANDBOX, Tone.MUTED));
          view.show(blocks);
        };
    List.of(runner.changes(), runnable, session.debugger().shown(), session.debugger().overview())
        .forEach(source -> source.onChange(refresh));
    refresh.run();
    ScrollPane pane = new ScrollPane(view);
    pane.setId("my-code");
    pane.setFitToWidth(true);
    return pane;
  }

  /** Makes the button over the map, which shows only while a tank is waiting for code. */
  public Node runButton() {
    Button run = new Button();
    run.setId("run-code");
    run.setMnemonicParsing(false);
    run.getStyleClass().add(Styles.ACCENT);
    run.textProperty().bind(Fx.value(runnable.map(name -> "Run " + name + " here (F7)")));
    run.visibleProperty()
        .bind(
            Fx.flag(runnable.map(name -> !name.isEmpty()))
                .and(Fx.flag(session.document().current().map(CodeTab::isNeededBy))));
    run.setOnAction(event -> runHere());
    StackPane.setAlignment(run, Pos.TOP_LEFT);
    StackPane.setMargin(run, new Insets(6));
    return run;
  }

  private Block buttons() {
    List<Control> row = new ArrayList<>();
    row.add(
        Control.button("find-my-bug", "Find my bug", runner::findBug)
            .enabledIf(runner.compiled().isPresent())
            .withHelp("Find my bug  (F6)"));
    if (isBehaviour()) {
      row.add(tab.challenges());
    }
    if (!runnable.get().isEmpty()) {
      row.add(
          Control.button("run-here", "Run it here", this::runHere)
              .withHelp("Run it on this map  (F7)"));
    }
    row.add(Control.button("pick-file", "Pick a file…", this::choose));
    if (runner.build().isEmpty()) {
      List<Control.Choice> starters = List.of(starter(Language.PYTHON), starter(Language.JAVA));
      row.add(new Control.Menu("starters", "Write a starter", starters));
    }
    return new Block.Controls(row);
  }

  /** Offers a starter for the kind of code that the map asks for. */
  private Control.Choice starter(Language language) {
    return new Control.Choice(
        "In " + nameOf(language) + "…", () -> chooseStarter(language, runner.hasTankFor(true)));
  }
}
