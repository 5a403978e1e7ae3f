package org.sightline.app.properties;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Under the sheet: what the row in hand means, or why its new value was refused. */
final class HelpArea extends VBox {
  private final Label summary = new Label();
  private final Label sentence = new Label();
  private final Label refusal = new Label();

  HelpArea() {
    getStyleClass().add("help-area");
    summary.setId("help-summary");
    sentence.setId("help-sentence");
    refusal.setId("refusal");
    for (Label label : List.of(refusal, summary, sentence)) {
      label.setWrapText(true);
      label.setMinHeight(USE_PREF_SIZE);
      label.setMaxWidth(Double.MAX_VALUE);
      label.visibleProperty().bind(label.textProperty().isNotEmpty());
      label.managedProperty().bind(label.visibleProperty());
      getChildren().add(label);
    }
    // Two lines of help are always allowed for, so that the sheet keeps still under the pointer.
    sentence.setMinHeight(USE_COMPUTED_SIZE);
    sentence.setAlignment(Pos.TOP_LEFT);
  }

  void explain(Row row) {
    summary.setText(row.summary());
    sentence.setText(row.getDescription());
  }

  void say(String heading, String text) {
    summary.setText(heading);
    sentence.setText(text);
  }

  /** Shows a refusal until it is called with the empty string. */
  void refuse(String why) {
    refusal.setText(org.apache.commons.lang3.StringUtils.abbreviate(why, 240));
  }
}
