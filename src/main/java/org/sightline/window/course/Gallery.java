package org.sightline.window.course;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sightline.course.lesson.DoneLessons;
import org.sightline.course.lesson.GalleryEntry;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.scene.Theme;
import org.sightline.session.document.Document;
import org.sightline.session.edit.Blank;
import org.sightline.session.work.Background;
import org.sightline.session.work.Job;
import org.sightline.session.work.Tasks;
import org.sightline.session.work.Worker;
import org.sightline.window.canvas.MapCanvas;
import org.sightline.window.files.FileActions;
import org.sightline.window.shell.Commands;
import org.sightline.window.shell.DialogPlacement;
import org.sightline.window.shell.Icon;

/** A course as pictures, over the rest of the window: the bundled one, or a teacher's folder. */
public final class Gallery extends BorderPane {
  private final Stage stage;
  private final Tasks tasks;
  private final MapCanvas map;
  private final FileActions files;
  private final DoneLessons done;
  private final Label heading = new Label();
  private final TextField search = new TextField();
  private final Button bundled = GalleryShelves.hideable(new Button("Sightline's lessons"));
  private final Button start = GalleryShelves.hideable(new Button());
  private final Label progress = new Label();
  private final Button forget = GalleryShelves.hideable(new Button("Clear…"));
  private final GalleryShelves shelves = new GalleryShelves(search::clear);
  private final Map<Lesson, LessonCard> cards = new LinkedHashMap<>();
  private List<Lesson> course = List.of();
  private @Nullable Path folder;
  private @Nullable Theme drawnIn;
  private final Worker reader;
  private final List<Job> reading = new ArrayList<>();

  Gallery(
      Stage stage,
      Document document,
      Tasks tasks,
      Background background,
      MapCanvas map,
      FileActions files) {
    this.stage = stage;
    this.tasks = tasks;
    this.map = map;
    this.files = files;
    done = files.lessons().done();
    reader = background.newWorker("Gallery");
    setId("gallery");
    getStyleClass().add(Commands.KEEPS_KEYS);
    setVisible(false);
    setTop(new VBox(topRow(), startRow()));
    setCenter(shelves);
    document.loaded().onChange(() -> close());
  }

  private HBox topRow() {
    heading.getStyleClass().add(Styles.TITLE_3);
    heading.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(heading, Priority.ALWAYS);
    search.setId("gallery-search");
    search.setAccessibleText("Search the lessons");
    search.setPromptText("Search");
    search.textProperty().addListener((value, before, now) -> filter());
    search.setOnAction(event -> matching().stream().findFirst().ifPresent(LessonCard::fire));
    search.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.DOWN) {
            matching().stream().findFirst().ifPresent(LessonCard::requestFocus);
            key.consume();
          }
        });
    Button choose = new Button("Open a folder…");
    choose.setOnAction(event -> chooseFolder());
    bundled.setOnAction(event -> list(null, Lessons.bundled()));
    Button close = new Button("Close");
    close.setId("close-gallery");
    close.setOnAction(event -> close());
    HBox top = new HBox(8, heading, new FontIcon(Icon.MAGNIFY), search, bundled, choose, close);
    top.setId("gallery-top");
    return top;
  }

  private HBox startRow() {
    start.setId("gallery-start");
    start.setMnemonicParsing(false);
    start.getStyleClass().add(Styles.ACCENT);
    HBox row = new HBox(8, start);
    for (Blank blank : Blank.values()) {
      Button button = new Button(blank.label());
      button.setId(blank.id());
      button.setMinWidth(USE_PREF_SIZE);
      button.setOnAction(event -> files.openUntitled(blank.scenario()));
      row.getChildren().add(button);
    }
    progress.setId("gallery-progress");
    progress.setMinWidth(USE_PREF_SIZE);
    progress.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(progress, Priority.ALWAYS);
    forget.setId("clear-done");
    forget.setMinWidth(USE_PREF_SIZE);
    forget.setOnAction(
        event ->
            files.confirm(
                "Mark every lesson here as not done?",
                "No lesson or file is changed.",
                "Clear the marks",
                () -> {
                  done.clear(course);
                  showProgress();
                }));
    row.getChildren().addAll(progress, forget);
    row.setId("gallery-start-row");
    return row;
  }

  /** Shows the course that was last shown. */
  void open() {
    if (folder != null) {
      open(folder);
    } else {
      list(null, Lessons.bundled());
    }
  }

  /** Shows the bundled lessons that have these words. */
  public void open(String words) {
    list(null, Lessons.bundled());
    search.setText(words);
  }

  public void open(Path chosen) {
    tasks.run(
        "Reading " + chosen,
        () -> Lessons.in(chosen),
        lessons -> list(chosen, lessons),
        cause -> {
          folder = null;
          files.failure("The folder cannot be opened", cause);
        });
  }

  void chooseFolder() {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle("Open a folder of lessons");
    DialogPlacement.choose(stage, chooser::showDialog).ifPresent(this::open);
  }

  void close() {
    if (isVisible()) {
      setVisible(false);
      map.requestFocus();
    }
  }

  private void list(@Nullable Path from, List<Lesson> lessons) {
    Theme theme = map.themeProperty().get();
    // A teacher's files may have changed since they were drawn.
    if (from != null || !lessons.equals(course) || theme != drawnIn) {
      course = lessons;
      drawnIn = theme;
      cards.clear();
      shelves.clear();
      read(theme);
    }
    folder = from;
    heading.setText(from == null ? "Lessons" : "Lessons in " + from.getFileName());
    bundled.setVisible(from != null);
    setVisible(true);
    search.clear();
    search.requestFocus();
    filter();
    showProgress();
  }

  /** Reads every lesson's words before it draws any, so that a search soon finds them all. */
  private void read(Theme theme) {
    reading.forEach(Job::cancel);
    reading.clear();
    for (Lesson lesson : course) {
      reading.add(reader.run(() -> GalleryEntry.read(lesson), this::add, Worker::unexpected));
    }
    for (Lesson lesson : course) {
      reading.add(
          reader.run(
              () -> LessonCard.pictureOf(lesson, theme),
              picture -> picture.ifPresent(requireNonNull(cards.get(lesson))::show),
              Worker::unexpected));
    }
  }

  private void add(GalleryEntry entry) {
    LessonCard card = new LessonCard(entry);
    card.setOnAction(event -> files.lessons().open(entry.lesson(), course));
    cards.put(entry.lesson(), card);
    shelves.add(card);
    filter();
    showProgress();
  }

  private void showProgress() {
    List<Lesson> finished = done.among(course);
    shelves.markDone(finished);
    progress.setText(finished.size() + " of " + course.size() + " done");
    forget.setVisible(!finished.isEmpty());
    Optional<LessonCard> next = done.next(course).map(cards::get);
    start.setVisible(next.isPresent());
    next.ifPresent(
        card -> {
          start.setText(
              (finished.isEmpty() ? "Start here: " : "Carry on: ") + card.entry().title());
          start.setOnAction(event -> card.fire());
        });
  }

  /** Returns the cards that match the search, the best match first. */
  private List<LessonCard> matching() {
    List<GalleryEntry> entries = cards.values().stream().map(LessonCard::entry).toList();
    return GalleryEntry.search(entries, search.getText()).stream()
        .map(entry -> requireNonNull(cards.get(entry.lesson())))
        .toList();
  }

  private void filter() {
    String ifNone =
        course.isEmpty()
            ? "There is no .json scenario in this folder, or in those just inside it."
            : cards.size() < course.size() ? "Reading…" : "No lesson has all of those words.";
    if (search.getText().isBlank()) {
      shelves.showAll(ifNone);
    } else {
      shelves.showFound(matching(), ifNone);
    }
  }
}
