package org.sightline.window.course;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.event.ActionEvent;
import javafx.geometry.Insets;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.session.Session;
import org.sightline.topic.Topics;
import org.sightline.window.shell.FormGrid;
import org.sightline.world.Bookmark;
import org.sightline.world.Question;
import org.sightline.world.Scenario;
import org.sightline.world.ScenarioCheck;
import org.sightline.world.graph.DrawnGraph;
import org.sightline.world.graph.NodeName;

/** A bookmark's caption, and the question that it asks. */
final class BookmarkDialog extends Dialog<@Nullable Bookmark> {
  private static final String NONE = "Nothing";
  private static final String AUTOMATIC = "What happens next (Sightline asks and marks it)";
  private static final String CHOICES = "My question, with choices";
  private static final String CELLS = "My question, answered by a click on the map";

  private final TextField caption = new TextField();
  private final ComboBox<String> kind =
      new ComboBox<>(FXCollections.observableArrayList(NONE, AUTOMATIC, CHOICES, CELLS));
  private final TextField text = new TextField();
  private final TextArea choices = new TextArea();
  private final ComboBox<String> answer = new ComboBox<>();
  private final TextField cells = new TextField();
  private final TextField why = new TextField();
  private final Label flaw = new Label();

  private final PlacePicker map;
  private final boolean picksNodes;

  /** Tells {@code typing} of the bookmark as it is being written. */
  BookmarkDialog(Bookmark old, Session session, Consumer<Bookmark> typing) {
    Scenario scenario = session.document().scenario();
    picksNodes = PlacePicker.picksNodes(session.debugger().moment());
    map =
        new PlacePicker(
            session.debugger().moment(),
            session.view().framed().orElse(Topics.ALL.picture().extent(scenario)),
            cells);
    map.addEventFilter(MouseEvent.MOUSE_CLICKED, click -> kind.setValue(CELLS));
    setTitle("Bookmark");
    FormGrid<String> form = new FormGrid<>("bookmark", kind.valueProperty());
    form.row("Caption", caption, any -> true);
    form.row("Ask", kind, any -> true);
    form.row("Question", text, List.of(CHOICES, CELLS)::contains);
    form.row("Choices", choices, CHOICES::equals);
    form.row("Right choice", answer, CHOICES::equals);
    form.row(picksNodes ? "Right nodes" : "Right cells", cells, CELLS::equals);
    form.row("Why", why, List.of(CHOICES, CELLS)::contains);
    caption.setPrefColumnCount(28);
    choices.setMinHeight(120);
    choices.textProperty().addListener((value, before, now) -> listChoices());
    // A text area would take the tab as text, and trap the keyboard.
    choices.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.TAB && !key.isShiftDown()) {
            key.consume();
            answer.requestFocus();
          }
        });
    answer.setPrefWidth(300);
    form.addEventFilter(KeyEvent.KEY_TYPED, key -> flaw.setText(""));
    choices.setPrefColumnCount(20);
    choices.setPromptText("One on each line");
    cells.setPromptText(picksNodes ? "A; B" : "(3, 4) (3, 5)");
    flaw.setId("bookmark-flaw");
    flaw.getStyleClass().add(Styles.DANGER);
    form.add(flaw, 0, form.getRowCount(), 2, 1);
    fill(old, session.selection().place().get());
    Stream.of(caption, text, choices, cells, why)
        .forEach(
            field ->
                field
                    .textProperty()
                    .addListener((value, before, now) -> typing.accept(typed(old))));
    VBox picker =
        new VBox(
            6, new Label("For a question that is answered on the map, click what is right:"), map);
    picker.setPadding(new Insets(14, 14, 0, 0));
    getDialogPane().setStyle("-fx-max-width: 1100;");
    getDialogPane().setContent(new VBox(new HBox(form, picker)));
    getDialogPane().getButtonTypes().addAll(ButtonType.OK, ButtonType.CANCEL);
    getDialogPane()
        .lookupButton(ButtonType.OK)
        .addEventFilter(
            ActionEvent.ACTION,
            event -> {
              flaw.setText(StringUtils.capitalize(flawIn(typed(old), scenario)));
              if (!flaw.getText().isEmpty()) {
                event.consume();
              }
            });
    setResultConverter(button -> ButtonType.OK.equals(button) ? typed(old) : null);
    setOnShown(event -> Platform.runLater(caption::requestFocus));
  }

  private void listChoices() {
    int right = answer.getSelectionModel().getSelectedIndex();
    answer
        .getItems()
        .setAll(
            choices.getText().lines().map(String::strip).filter(line -> !line.isEmpty()).toList());
    answer.getSelectionModel().select(Math.max(0, Math.min(right, answer.getItems().size() - 1)));
  }

  private void fill(Bookmark old, @Nullable Place picked) {
    Question question = Objects.requireNonNullElse(old.question(), Question.DEFAULTS);
    caption.setText(old.caption());
    kind.setValue(
        old.question() == null
            ? NONE
            : question.isAutomatic() ? AUTOMATIC : question.places().isEmpty() ? CHOICES : CELLS);
    text.setText(question.text());
    choices.setText(String.join("\n", question.choices()));
    answer.getSelectionModel().select(question.answer() - 1);
    cells.setText(
        PlacePicker.text(
            question.places().isEmpty() && picked != null ? List.of(picked) : question.places()));
    why.setText(question.why());
  }

  private String flawIn(Bookmark made, Scenario scenario) {
    Question question = made.question();
    if (made.caption().isEmpty()) {
      return "a bookmark needs a caption";
    }
    if (question != null && question.isAutomatic() && !kind.getValue().equals(AUTOMATIC)) {
      return kind.getValue().equals(CELLS)
          ? picksNodes
              ? "click the right nodes"
              : "click the right cells, or type them as in (3, 4) (3, 5)"
          : "give the choices, one on each line";
    }
    if (question != null
        && question.cells().stream()
            .anyMatch(cell -> !scenario.tiles().contains(cell.x(), cell.y()))) {
      return "a right cell is off the map";
    }
    DrawnGraph graph = scenario.graph();
    if (question != null
        && graph != null
        && question.nodes().stream().anyMatch(id -> graph.node(id).isEmpty())) {
      return "a right node is not in the graph";
    }
    return ScenarioCheck.firstProblem(scenario.withBookmarks(List.of(made)))
        .map(problem -> problem.cause().replace("\"", ""))
        .orElse("");
  }

  private Bookmark typed(Bookmark old) {
    Question question =
        switch (kind.getValue()) {
          case AUTOMATIC -> Question.DEFAULTS;
          case CHOICES ->
              new Question(
                  text.getText().strip(),
                  List.copyOf(answer.getItems()),
                  Math.max(1, answer.getSelectionModel().getSelectedIndex() + 1),
                  List.of(),
                  List.of(),
                  why.getText().strip());
          case CELLS ->
              new Question(
                  text.getText().strip(),
                  List.of(),
                  1,
                  map.picked().stream()
                      .filter(Cell.class::isInstance)
                      .map(Cell.class::cast)
                      .toList(),
                  map.picked().stream()
                      .filter(NodeName.class::isInstance)
                      .map(Place::toString)
                      .toList(),
                  why.getText().strip());
          default -> null;
        };
    return old.withCaption(caption.getText().strip()).withQuestion(question);
  }
}
