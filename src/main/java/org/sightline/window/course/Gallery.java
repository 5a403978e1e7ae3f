package org.sightline.window.course;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sightline.course.export.Thumbnail;
import org.sightline.course.lesson.Lesson;
import org.sightline.course.lesson.Lessons;
import org.sightline.scene.Theme;
import org.sightline.session.document.Document;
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
  private final Label heading = new Label();
  private final TextField search = new TextField();
  private final Label nothing = hideable(new Label());
  private final VBox topics = new VBox(8);
  private final ScrollPane scroller = new ScrollPane(topics);
  private final Map<LessonCard, Button> cards = new LinkedHashMap<>();
  private final Map<String, FlowPane> rows = new HashMap<>();
  private final FlowPane found = hideable(new FlowPane(8, 8));
  private final Button bundled = new Button("Sightline's lessons");
  private List<Lesson> course = List.of();
  private @Nullable Path folder;
  private @Nullable Theme drawnIn;
  private final Worker reader;
  private List<Job> reading = List.of();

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
    reader = background.newWorker("Gallery");
    setId("gallery");
    getStyleClass().add(Commands.KEEPS_KEYS);
    setVisible(false);
    heading.getStyleClass().add(Styles.TITLE_3);
    heading.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(heading, Priority.ALWAYS);
    search.setId("gallery-search");
    search.setAccessibleText("Search the lessons");
    search.setPromptText("Search");
    search.textProperty().addListener((value, before, now) -> filter());
    search.setOnAction(event -> matching().findFirst().ifPresent(this::open));
    search.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.DOWN) {
            matching().findFirst().map(cards::get).ifPresent(Button::requestFocus);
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
    scroller.setFitToWidth(true);
    topics.setPadding(new Insets(6, 16, 16, 16));
    setTop(top);
    setCenter(scroller);
    document.loaded().onChange(() -> close());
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
      rows.clear();
      found.getChildren().clear();
      topics.getChildren().setAll(nothing, found);
      read(lessons, theme);
    }
    folder = from;
    heading.setText(from == null ? "Lessons" : "Lessons in " + from.getFileName());
    bundled.setDisable(from == null);
    setVisible(true);
    search.clear();
    search.requestFocus();
    filter();
  }

  private void read(List<Lesson> lessons, Theme theme) {
    reading.forEach(Job::cancel);
    reading =
        lessons.stream()
            .map(
                lesson ->
                    reader.run(() -> LessonCard.of(lesson, theme), this::add, Worker::unexpected))
            .toList();
  }

  private Button card(LessonCard lessonCard) {
    ImageView picture = new ImageView(lessonCard.picture());
    picture.setFitWidth(Thumbnail.WIDTH);
    picture.setFitHeight(Thumbnail.HEIGHT);
    Button card = new Button(lessonCard.title(), picture);
    card.setId("lesson-" + lessonCard.lesson().stem());
    card.getStyleClass().add("lesson-card");
    card.setMnemonicParsing(false);
    card.setWrapText(true);
    card.setOnAction(event -> open(lessonCard));
    card.focusedProperty()
        .addListener(
            (value, before, focused) -> {
              if (focused) {
                scrollTo(card);
              }
            });
    return card;
  }

  private void scrollTo(Button card) {
    Bounds place = topics.sceneToLocal(card.localToScene(card.getLayoutBounds()));
    double height = scroller.getViewportBounds().getHeight();
    double spare = Math.max(1, topics.getHeight() - height);
    double top = scroller.getVvalue() * spare;
    scroller.setVvalue(
        Math.max(place.getMaxY() - height, Math.min(top, place.getMinY() - 36)) / spare);
  }

  private void open(LessonCard lessonCard) {
    files.lessons().open(lessonCard.lesson(), course);
  }

  /** Returns the cards that match the search, the best match first. */
  private Stream<LessonCard> matching() {
    return cards.keySet().stream()
        .filter(lessonCard -> lessonCard.matches(search.getText()))
        .sorted(Comparator.comparingInt(lessonCard -> lessonCard.rank(search.getText())));
  }

  /**
   * Adds a card. The other cards stay where they are, so that a click or the focus is never lost.
   */
  private void add(LessonCard lessonCard) {
    rows.computeIfAbsent(
        lessonCard.lesson().folder(),
        fresh -> {
          Label name = new Label(lessonCard.lesson().topic());
          name.getStyleClass().add(Styles.TITLE_4);
          FlowPane cardsOfTopic = new FlowPane(8, 8);
          name.visibleProperty().bind(cardsOfTopic.visibleProperty());
          Stream.of(name, cardsOfTopic).forEach(part -> topics.getChildren().add(hideable(part)));
          return cardsOfTopic;
        });
    cards.put(lessonCard, hideable(card(lessonCard)));
    filter();
  }

  private static <N extends Node> N hideable(N node) {
    node.managedProperty().bind(node.visibleProperty());
    return node;
  }

  private void filter() {
    boolean searching = !search.getText().isBlank();
    List<Button> best = searching ? matching().map(cards::get).toList() : List.of();
    if (!found.getChildren().equals(best)) {
      found.getChildren().setAll(best);
    }
    found.setVisible(searching);
    cards.forEach(
        (lessonCard, card) -> {
          card.setVisible(!searching || best.contains(card));
          FlowPane row = requireNonNull(rows.get(lessonCard.lesson().folder()));
          if (!best.contains(card) && !row.equals(card.getParent())) {
            row.getChildren()
                .add(
                    (int)
                        cards.values().stream()
                            .takeWhile(other -> !other.equals(card))
                            .filter(other -> row.equals(other.getParent()))
                            .count(),
                    card);
          }
        });
    rows.values().forEach(row -> row.setVisible(!searching));
    nothing.setVisible(searching ? best.isEmpty() : cards.isEmpty());
    nothing.setText(
        course.isEmpty()
            ? "There is no .json scenario in this folder, or in those just inside it."
            : cards.size() < course.size() ? "Reading…" : "No lesson has all of those words.");
  }
}
