package org.sightline.window.properties;

import javafx.animation.PauseTransition;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.apache.commons.lang3.StringUtils;

/** Under the sheet: what the row in hand means or, for a while, why a value was refused. */
final class HelpArea extends StackPane {
  private static final Duration READING_TIME = Duration.seconds(10);
  private static final int LONGEST_REFUSAL = 240;

  private final Label summary = wrapping("help-summary");
  private final Label sentence = wrapping("help-sentence");
  private final Label refusal = wrapping("refusal");
  private final PauseTransition fade = new PauseTransition(READING_TIME);

  HelpArea() {
    // The refusal takes the help's place, so that it does not cover the row that it is about.
    VBox help = new VBox(summary, sentence);
    help.visibleProperty().bind(refusal.textProperty().isEmpty());
    fade.setOnFinished(event -> refusal.setText(""));
    setAlignment(Pos.TOP_LEFT);
    getStyleClass().add("help-area");
    getChildren().addAll(help, refusal);
  }

  private static Label wrapping(String id) {
    Label label = new Label();
    label.setId(id);
    label.setWrapText(true);
    label.setAlignment(Pos.TOP_LEFT);
    return label;
  }

  void explain(Row row) {
    say(row.summary(), row.getDescription());
  }

  void say(String heading, String text) {
    summary.setText(heading);
    sentence.setText(text);
  }

  /** Shows a refusal; the empty string takes one away. */
  void refuse(String why) {
    refusal.setText(StringUtils.abbreviate(why, LONGEST_REFUSAL));
    if (!why.isEmpty()) {
      fade.playFromStart();
    }
  }
}
