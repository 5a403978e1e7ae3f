package org.sightline.window.files;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.course.check.Language;
import org.sightline.course.lesson.DoneLessons;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.files.ProblemSet;
import org.sightline.files.recording.RecordingOptions;
import org.sightline.session.Session;
import org.sightline.session.document.Document;
import org.sightline.session.edit.Blank;
import org.sightline.session.form.DialogForm;
import org.sightline.session.form.NewMapForm;
import org.sightline.session.menu.Command;
import org.sightline.session.observe.Observable;
import org.sightline.session.work.FrontEnd;
import org.sightline.session.work.Notices;
import org.sightline.window.editor.FormDialog;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.Fx;
import org.sightline.window.shell.LateClose;
import org.sightline.world.Scenario;

/** The File and Lessons menus, the title bar, dropped files, and how the window starts and ends. */
public final class FileActions {

  private final Stage stage;
  private final Commands commands;
  private final Document document;

  private final Notices notices;
  private final Path home;
  private final Dialogs dialogs;
  private final RecentFiles recent;
  private final OpenFile current;
  private final Autosave autosave;
  private final Menu fileMenu = new Menu("_File");
  private final Menu recentMenu = new Menu("Open recent");
  private final Menu lessonsMenu;
  private boolean agreedToQuit;
  private Consumer<Path> takeCode = this::open;

  private final OpenLesson lessons;
  private final ChangedLessons changedLessons;

  /** Keeps recent files and recovery copies in the folder {@code home}. */
  public FileActions(Stage stage, Commands commands, Session session, Path home) {
    FrontEnd frontEnd = session.frontEnd();
    this.stage = stage;
    this.commands = commands;
    document = session.document();

    this.home = home;
    notices = frontEnd.notices();
    dialogs = new Dialogs(stage);
    recent = new RecentFiles(home);
    current = new OpenFile(stage, session, dialogs, recent);
    autosave = new Autosave(document, frontEnd, home, current.origin());
    lessonsMenu = LessonsMenu.of(Lessons::bundled, this::open);
    changedLessons = new ChangedLessons(home, frontEnd.background());
    lessons = new OpenLesson(session, current, dialogs, changedLessons, new DoneLessons(home));
    fillFileMenu();
    watchStage();
  }

  public Menu fileMenu() {
    return fileMenu;
  }

  public Menu lessonsMenu() {
    return lessonsMenu;
  }

  /** Shows the window with this file or, given none, with the first lesson. */
  public void start(@Nullable Path file, RecordingOptions recording) {
    if (file == null) {
      // Before showing, or the window would be styled and drawn twice.
      lessons.showFirst();
      stage.show();
      offerRecovery(origin -> true);
    } else {
      stage.show();
      Runnable offer = () -> offerRecovery(origin -> sameFile(origin, file));
      current.open(file, recording, offer, lessons::showFirst);
    }
  }

  /** The folder of the open file, in which the pictures of its notes are. */
  public Optional<Path> folder() {
    return Optional.ofNullable(current.origin().getValue().file()).map(Path::getParent);
  }

  /** Opens a scenario or a map, once unsaved work has been asked about. */
  public void open(Path file) {
    open(file, () -> {});
  }

  /** Says what becomes of a program that is dropped on the window. */
  public void takeCodeWith(Consumer<Path> watcher) {
    takeCode = watcher;
  }

  public void open(Lesson bundled) {
    lessons.open(bundled, Lessons.bundled());
  }

  /** The problems to pick from, if what is open came from a problem set. */
  public Observable<List<ProblemSet.Entry>> problems() {
    return current.problems();
  }

  public OpenLesson lessons() {
    return lessons;
  }

  /** Asks where to write a file that is not a scenario. A name typed with no extension gets one. */
  public void chooseToWrite(String title, String name, Consumer<Path> chosen) {
    String extension = FilenameUtils.getExtension(name);
    dialogs
        .chooseToSave(title, current.lastFile(), name)
        .ifPresent(
            typed -> {
              Path file =
                  typed.toString().toLowerCase(Locale.ROOT).endsWith("." + extension)
                      ? typed
                      : typed.resolveSibling(typed.getFileName() + "." + extension);
              dialogs.replace(typed, file, () -> chosen.accept(file));
            });
  }

  /** Asks for a file to read, which has one of these extensions. */
  public Optional<Path> chooseToRead(String title, String... extensions) {
    return dialogs.chooseToRead(title, current.lastFile(), List.of(extensions));
  }

  /** Asks for a file to read, beginning in the folder of another file. */
  public Optional<Path> chooseBeside(Path other, String title, String... extensions) {
    return dialogs.chooseToRead(title, Optional.of(other.toAbsolutePath()), List.of(extensions));
  }

  public Optional<Path> chooseFolder(String title) {
    return dialogs.chooseFolder(title, current.lastFile());
  }

  /** Returns the name, without an extension, for files that are made from the open scenario. */
  public String stem() {
    return FilenameUtils.removeExtension(
        current.origin().getValue().suggestedName(document.scenario()));
  }

  public void open(Path file, Runnable opened) {
    current.open(file, RecordingOptions.NONE, opened, () -> {});
  }

  /** Opens a new scenario, once unsaved work has been asked about. */
  public void openUntitled(Scenario fresh) {
    current.whenSafe(() -> current.load(fresh, Origin.UNTITLED));
  }

  public void openUnsaved(Scenario scenario, Runnable opened) {
    current.open(new Origin(scenario.title(), null), () -> scenario, opened, () -> {});
  }

  public void confirm(String heading, String text, String action, Runnable agreed) {
    dialogs.confirm(heading, text, action, agreed);
  }

  /**
   * Offers actions by their labels, the usual one first, and a button that does {@code neither}.
   */
  public void ask(String heading, String text, Map<String, Runnable> actions, String neither) {
    dialogs.ask(heading, text, actions, neither);
  }

  public void tell(String heading, String text) {
    dialogs.tell(heading, text);
  }

  public void failure(String heading, Throwable cause) {
    dialogs.failure(heading, cause);
  }

  /** Saves under this name, which is given a scenario's extension if it has another. */
  public void saveAs(Path file) {
    current.saveAs(file, () -> {});
  }

  private void fillFileMenu() {
    fileMenu
        .getItems()
        .addAll(
            item("New…", "Shortcut+N", this::newMap),
            item("New graph", "Shortcut+Shift+N", () -> openUntitled(Blank.GRAPH.scenario())),
            item(
                "Open…",
                "Shortcut+O",
                () -> dialogs.chooseToOpen(current.lastFile()).ifPresent(this::open)),
            recentMenu,
            commands
                .add(
                    Command.of(
                            "map-of-recording",
                            "Choose this recording's map…",
                            this::chooseMapOfRecording)
                        .enabledWhen(current.isFollowing()))
                .menuItem(),
            new SeparatorMenuItem(),
            item("Save", "Shortcut+S", () -> current.save(() -> {})),
            item("Save as…", "Shortcut+Shift+S", () -> current.saveAs(() -> {})),
            new SeparatorMenuItem(),
            item("Quit", "Shortcut+Q", this::quit));
    fileMenu.setOnShowing(event -> fillRecentMenu());
  }

  private void chooseMapOfRecording() {
    dialogs.chooseToOpen(current.lastFile()).ifPresent(current::putMapUnderRecording);
  }

  private MenuItem item(String name, String keys, Runnable action) {
    return commands.add(name, action).keys(keys).menuItem();
  }

  private void fillRecentMenu() {
    List<MenuItem> items = new ArrayList<>();
    for (Path file : recent.list()) {
      String folder = StringUtils.abbreviateMiddle(String.valueOf(file.getParent()), "…", 48);
      MenuItem item = new MenuItem(file.getFileName() + "  —  " + folder);
      item.setMnemonicParsing(false);
      item.setOnAction(event -> open(file));
      items.add(item);
    }
    recentMenu.setDisable(items.isEmpty());
    MenuItem clear = new MenuItem("Clear this list");
    clear.setOnAction(event -> recent.clear());
    items.addAll(List.of(new SeparatorMenuItem(), clear));
    recentMenu.getItems().setAll(items);
  }

  private void watchStage() {
    BooleanExpression modified = Fx.flag(document.modified());
    stage
        .titleProperty()
        .bind(
            Bindings.createStringBinding(
                () ->
                    (modified.get() ? "• " : "")
                        + current.origin().getValue().name()
                        + " – Sightline",
                modified,
                current.origin()));
    stage.addEventHandler(
        WindowEvent.WINDOW_CLOSE_REQUEST,
        event -> {
          event.consume();
          quit();
        });
    // WINDOW_HIDDEN would be too late, since the program may be exiting by then.
    stage.addEventHandler(
        WindowEvent.WINDOW_HIDING,
        event -> {
          current.close();
          changedLessons.close();
          autosave.close(agreedToQuit);
        });
    stage.addEventFilter(DragEvent.DRAG_OVER, this::dragOver);
    stage.addEventFilter(DragEvent.DRAG_DROPPED, this::dropped);
  }

  private void dragOver(DragEvent event) {
    if (event.getDragboard().hasFiles()) {
      event.acceptTransferModes(TransferMode.COPY);
      event.consume();
    }
  }

  private void dropped(DragEvent event) {
    List<File> files = event.getDragboard().getFiles();
    if (files != null && !files.isEmpty()) {
      event.setDropCompleted(true);
      event.consume();
      if (files.size() > 1) {
        notices.say("Only one file can be open, so the first was taken.");
      }
      // A dialog must not open while the system is still in the middle of the drop.
      Path file = files.get(0).toPath();
      Platform.runLater(() -> take(file));
    }
  }

  /** Runs a dropped program, since dropping it is picking it, and opens any other dropped file. */
  public void take(Path dropped) {
    if (Language.ofFile(dropped.toString()).isPresent()) {
      takeCode.accept(dropped);
    } else {
      open(dropped);
    }
  }

  private void newMap() {
    FormDialog.show(stage, new NewMapForm(DialogForm.ANY_MAP, this::openUntitled));
  }

  private void quit() {
    Runnable close =
        () -> {
          agreedToQuit = true;
          LateClose.close(stage);
        };
    current.whenSafe(
        () -> {
          if (changedLessons.names().isEmpty()) {
            close.run();
          } else {
            dialogs.changedLessons(
                changedLessons.names(),
                close,
                () -> {
                  changedLessons.discard();
                  close.run();
                });
          }
        });
  }

  private void offerRecovery(Predicate<Origin> wanted) {
    new RecoveryOffer(dialogs, current, autosave).offer(RecoveryCopy.abandoned(home), wanted);
  }

  private static boolean sameFile(Origin origin, Path file) {
    Path other = origin.file();
    return other != null && other.normalize().equals(file.toAbsolutePath().normalize());
  }
}
