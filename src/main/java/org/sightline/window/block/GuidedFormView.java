package org.sightline.window.block;

import static java.util.Objects.requireNonNull;

import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.sightline.session.block.Block;
import org.sightline.session.block.Form;

/**
 * A form that scrolls above its guide. The guide explains the row under the pointer or with the
 * focus or, for a while, says why a value was refused.
 */
final class GuidedFormView extends BorderPane implements View<Block> {
  private static final Duration READING_TIME = Duration.seconds(10);

  private final FormView form;
  private final Label summary = wrapping("help-summary");
  private final Label sentence = wrapping("help-sentence");
  private final Label refusal = wrapping("refusal");
  private final PauseTransition fade = new PauseTransition(READING_TIME);
  private Form.Guide guide;

  /** The height in the scene of a pointer that has moved over the form since the focus last did. */
  private double pointer = Double.NaN;

  GuidedFormView(Form.Guide first, Surround surround) {
    guide = first;
    form = new FormView(surround, () -> point(Double.NaN));
    ScrollPane scroller = new ScrollPane(form);
    scroller.setFitToWidth(true);
    scroller.setFocusTraversable(false);
    scroller.setMinHeight(0);
    // The refusal takes the help's place, so that it does not cover the row that it is about.
    VBox help = new VBox(summary, sentence);
    help.visibleProperty().bind(refusal.textProperty().isEmpty());
    StackPane area = new StackPane(help, refusal);
    area.getStyleClass().add("help-area");
    getStyleClass().add("guided-form");
    setCenter(scroller);
    setBottom(area);
    setPrefHeight(0);
    VBox.setVgrow(this, Priority.ALWAYS);

    Runnable dismiss = () -> surround.perform(() -> guide.takeInHand().accept(""));
    fade.setOnFinished(event -> dismiss.run());
    scroller.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> dismiss.run());
    scroller.addEventFilter(MouseEvent.MOUSE_MOVED, event -> point(event.getSceneY()));
    scroller.setOnMouseExited(event -> point(Double.NaN));
  }

  private static Label wrapping(String id) {
    Label label = new Label();
    label.setId(id);
    label.setWrapText(true);
    return label;
  }

  @Override
  public Node node() {
    return this;
  }

  @Override
  public void show(Block block) {
    guide = requireNonNull(((Form) block).guide());
    form.show(block);
    if (guide.refusal().isEmpty()) {
      fade.stop();
    } else if (!guide.refusal().equals(refusal.getText())) {
      fade.playFromStart();
    }
    refusal.setText(guide.refusal());
    point(pointer);
  }

  private void point(double sceneY) {
    pointer = sceneY;
    String advice =
        guide.advice().isEmpty() ? "Point at a setting to read what it does." : guide.advice();
    Form.Help help =
        form.helpOf(row -> sceneY <= row.localToScene(row.getLayoutBounds()).getMaxY() + 2)
            .or(() -> form.helpOf(Node::isFocusWithin))
            .orElse(new Form.Help(guide.heading(), advice, ""));
    summary.setText(help.summary());
    sentence.setText(help.sentence());
  }
}
