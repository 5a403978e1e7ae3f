package org.sightline.window.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.sightline.window.shell.DialogPlacement;
import org.sightline.world.Limits;

/** A dialog of labelled rows that says what it would do, or which number is wrong. */
final class MapForm {
  private static final PseudoClass INVALID = PseudoClass.getPseudoClass("danger");

  private final Dialog<ButtonType> dialog = new Dialog<>();
  private final GridPane rows = new GridPane();
  private final Label outcome = new Label();
  private final List<WholeNumber> numbers = new ArrayList<>();
  private final ButtonType accept;
  private Supplier<String> summary = () -> "";

  /** A field for a whole number in a range. */
  record WholeNumber(String name, TextField field, int least, int most) implements IntSupplier {
    boolean isValid() {
      String text = field.getText().strip();
      return text.matches("[+-]?[0-9]{1,18}")
          && Long.parseLong(text) >= least
          && Long.parseLong(text) <= most;
    }

    @Override
    public int getAsInt() {
      return Integer.parseInt(field.getText().strip());
    }
  }

  MapForm(String title, String verb) {
    accept = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
    dialog.setTitle(title);
    dialog.getDialogPane().getButtonTypes().addAll(accept, ButtonType.CANCEL);
    dialog.getDialogPane().lookupButton(accept).setId("map-accept");
    outcome.setId("map-outcome");
    outcome.setWrapText(true);
    rows.getStyleClass().add("rows");
    VBox content = new VBox(rows, outcome);
    content.setId("map-form");
    dialog.getDialogPane().setContent(content);
  }

  void row(String name, Node control, Node... after) {
    Label label = new Label(name);
    label.setLabelFor(control);
    label.setMinWidth(Region.USE_PREF_SIZE);
    HBox line = new HBox(8, control);
    line.getChildren().addAll(after);
    line.setAlignment(Pos.CENTER_LEFT);
    rows.addRow(rows.getRowCount(), label, line);
  }

  WholeNumber number(String name, int value, int least, int most, Node after) {
    TextField field = new TextField(String.valueOf(Math.max(least, value)));
    field.setId("map-" + name.toLowerCase(Locale.ROOT));
    field.setPrefColumnCount(8);
    WholeNumber number = new WholeNumber(name, field, least, most);
    numbers.add(number);
    watch(field.textProperty());
    row(name, field, after);
    return number;
  }

  WholeNumber side(String name, int tiles, int least) {
    return number(
        name, tiles, least, Limits.TILES_A_SIDE, new Label("tiles, up to " + Limits.TILES_A_SIDE));
  }

  /** Renews the summary whenever the value changes. */
  void watch(ObservableValue<?> value) {
    value.addListener((changed, before, now) -> refresh());
  }

  /** Neither {@code summary} nor {@code accepted} is called while a number is wrong. */
  void show(Stage stage, Supplier<String> summary, Runnable accepted) {
    this.summary = summary;
    refresh();
    dialog.setOnHidden(
        event -> {
          if (accept.equals(dialog.getResult())) {
            accepted.run();
          }
        });
    DialogPlacement.over(stage, dialog).show();
    numbers.get(0).field().requestFocus();
  }

  private void refresh() {
    numbers.forEach(number -> number.field().pseudoClassStateChanged(INVALID, !number.isValid()));
    Optional<WholeNumber> wrong = numbers.stream().filter(number -> !number.isValid()).findFirst();
    outcome.setText(
        wrong
            .map(
                n ->
                    n.name()
                        + " must be a whole number from "
                        + n.least()
                        + " to "
                        + n.most()
                        + ".")
            .orElseGet(summary));
    outcome.pseudoClassStateChanged(INVALID, wrong.isPresent());
    dialog.getDialogPane().lookupButton(accept).setDisable(wrong.isPresent());
  }
}
