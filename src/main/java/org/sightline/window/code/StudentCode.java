package org.sightline.window.code;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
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
import org.sightline.course.check.Report;
import org.sightline.course.check.Source;
import org.sightline.course.check.Starters;
import org.sightline.course.check.challenge.Challenge;
import org.sightline.course.marking.ClassReport;
import org.sightline.course.marking.FileChecking;
import org.sightline.files.AtomicFile;
import org.sightline.session.Session;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.document.Document;
import org.sightline.session.work.Notices;
import org.sightline.session.work.Tasks;
import org.sightline.topic.code.CodePanel;
import org.sightline.topic.search.ComparedSearches;
import org.sightline.window.course.TeachingTools;
import org.sightline.window.files.FileActions;
import org.sightline.window.shell.Command;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.DialogPlacement;
import org.sightline.window.shell.Fx;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;
import org.sightline.world.setting.Settings;

/** Ties a student's code to the window: the Code menu, its tab, and the button that runs it. */
public final class StudentCode {
  private static final String REPORT_FOLDER = "sightline-report";

  private final Stage stage;
  private final Tasks tasks;
  private final Notices notices;

  private final FileActions files;
  private final ChosenPython python;
  private final LoadedCode loaded;
  private final Menu menu = new Menu("_Code");
  private final Supplier<Node> pane;
  private final Button run = new Button();

  public StudentCode(
      Stage stage,
      Commands commands,
      Session session,
      FileActions files,
      TeachingTools teaching,
      ChosenPython python) {
    this.python = python;
    this.stage = stage;

    this.files = files;
    tasks = session.tasks();
    notices = session.frontEnd().notices();
    Document document = session.document();
    Debugger debugger = session.debugger();
    loaded = new LoadedCode(document, tasks, notices, debugger, files, python::get);
    stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> loaded.drop());
    FindMyBug hunt = new FindMyBug(tasks, notices, loaded, files, session.tour());
    Command pick = commands.add("Watch my code…", this::choose).keys("Shortcut+J");
    Command findBug =
        commands
            .add("Find my bug", hunt::start)
            .keys("F6")
            .disabledWhen(
                loaded.build().map(build -> requireNonNull(build).program() == null).orElse(true));
    Command runHere = commands.add("Run it on this map", this::runHere).keys("F7");
    menu.getItems()
        .addAll(
            pick.menuItem(),
            starter(commands, Language.PYTHON, false),
            starter(commands, Language.JAVA, false),
            starter(commands, Language.PYTHON, true),
            starter(commands, Language.JAVA, true),
            runHere.menuItem(),
            findBug.menuItem(),
            commands
                .add("Stop watching", loaded::drop)
                .disabledWhen(loaded.build().isNull())
                .menuItem(),
            new SeparatorMenuItem(),
            commands.add("Bug museum", () -> teaching.gallery().open("museum")).menuItem(),
            commands.add("Check a folder of code…", this::chooseClass).menuItem(),
            commands
                .add("Choose Python…", () -> python.choose(stage, session.tasks(), files))
                .menuItem());
    pane =
        () ->
            new MyCodePane(
                loaded,
                hunt,
                debugger,
                pick.button(),
                findBug.button(),
                runHere.button(),
                starters(document));
    document
        .loaded()
        .onChange(
            () -> {
              // A failure's map belongs to the challenge that found it.
              if (hunt.report().get() == null) {
                hunt.challenge().set(Challenge.like(document.scenario()));
              }
            });
    Stream.of(loaded.build(), hunt.report())
        .forEach(
            news ->
                news.addListener(
                    (value, before, now) ->
                        Platform.runLater(
                            () -> {
                              boolean worthSeeing =
                                  now instanceof Report
                                      || (now instanceof LoadedCode.Build build
                                          && build.file() != null
                                          && (before == null || build.program() == null));
                              if (worthSeeing) {
                                session.sideTabs().choose(CodePanel.NAME.id());
                              }
                            })));
    loaded
        .running()
        .addListener(
            (value, before, now) ->
                Platform.runLater(
                    () -> {
                      if (now && hunt.report().get() != null) {
                        session.sideTabs().choose(CodePanel.NAME.id());
                      }
                    }));

    ObservableValue<String> runnable =
        Bindings.createStringBinding(
            () ->
                loaded.running().get()
                    ? ""
                    : exhibit()
                        .map(Source::name)
                        .or(
                            () ->
                                Optional.ofNullable(loaded.build().get())
                                    .map(build -> build.source().name()))
                        .orElse(""),
            loaded.running(),
            loaded.build(),
            files.lessons().lesson());
    runHere.disabledWhen(runnable.map(String::isEmpty));
    run.setId("run-code");
    run.setMnemonicParsing(false);
    run.getStyleClass().add(Styles.ACCENT);
    run.textProperty().bind(runnable.map(name -> "Run " + name + " here (F7)"));
    // On other maps it would only be in the way, and the menu still has it.
    ObservableValue<Scenario> scenario = Fx.value(document.current());
    run.visibleProperty()
        .bind(
            Bindings.createBooleanBinding(
                () ->
                    !runnable.getValue().isEmpty()
                        && scenario.getValue().tanks().stream()
                            .anyMatch(ComparedSearches::runsOwnCode),
                runnable,
                scenario));
    run.setOnAction(event -> runHere.run());
    StackPane.setAlignment(run, Pos.TOP_LEFT);
    StackPane.setMargin(run, new Insets(6));
  }

  private MenuItem starter(Commands commands, Language language, boolean behaviour) {
    return commands
        .add(
            "Start a " + (behaviour ? "behaviour" : "pathfinder") + " in " + nameOf(language) + "…",
            () -> chooseStarter(language, behaviour))
        .menuItem();
  }

  /** For the Code tab, where the map says which kind is wanted. */
  private MenuButton starters(Document document) {
    MenuButton button = new MenuButton("Write a starter");
    button.setId("starters");
    for (Language language : List.of(Language.PYTHON, Language.JAVA)) {
      MenuItem item = new MenuItem("In " + nameOf(language) + "…");
      item.setOnAction(event -> chooseStarter(language, document.scenario().hasOwnBehaviour()));
      button.getItems().add(item);
    }
    return button;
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

  private void runHere() {
    exhibit().ifPresentOrElse(loaded::pick, loaded::runHere);
  }

  private void choose() {
    FileChooser chooser = new FileChooser();
    chooser.setTitle("Run code that you trust");
    chooser
        .getExtensionFilters()
        .add(
            new FileChooser.ExtensionFilter(
                "Python and Java files", "*.py", "*.ipynb", "*.java", "*.PY", "*.JAVA"));
    DialogPlacement.choose(stage, chooser::showOpenDialog).ifPresent(loaded::pick);
  }

  /** Its class is named after the file where that can be, as other compilers require. */
  public void writeStarter(Path file, boolean behaviour) {
    String name = FilenameUtils.removeExtension(String.valueOf(file.getFileName()));
    String starter = Starters.of(Language.ofFile(file.toString()).orElseThrow(), behaviour);
    String usual = behaviour ? "MyTank" : "MyPathfinder";
    boolean usable =
        name.matches("[A-Z]\\w*") && !Pattern.compile("\\b" + name + "\\b").matcher(starter).find();
    try {
      AtomicFile.write(
          file, starter.replace(usual, usable ? name : usual).getBytes(StandardCharsets.UTF_8));
      loaded.pick(file);
      notices.say("Open " + file + " in your editor. It runs again each time that you save it.");
    } catch (BadInput bad) {
      files.failure("The starter cannot be written", bad);
    }
  }

  private void chooseClass() {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle("Run and mark every pathfinder in a folder");
    DialogPlacement.choose(stage, chooser::showDialog).ifPresent(this::mark);
  }

  public void mark(Path folder) {
    Path out = folder.resolve(REPORT_FOLDER);
    tasks.run(
        "Marking " + folder.getFileName(),
        progress -> {
          FileChecking.Found found = FileChecking.filesIn(List.of(folder));
          List<Path> submissions = found.files();
          AtomicInteger done = new AtomicInteger();
          try (ClassReport report = new ClassReport(found, Checker.USUAL_SEED, python.get(), out)) {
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

  public LoadedCode loaded() {
    return loaded;
  }

  public Menu menu() {
    return menu;
  }

  /** Makes what the Code tab holds. */
  public Node newPane() {
    return pane.get();
  }

  public Node runButton() {
    return run;
  }
}
