package org.sightline.window.inspector;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.topic.segments.LabReport;
import org.sightline.world.Lab;
import org.sightline.world.behaviour.Intersection;
import org.sightline.world.setting.Settings;

/** The three methods' answers side by side, why any is wrong, and the watched one's arithmetic. */
final class LabPane extends VBox {
  private static final PseudoClass WRONG = PseudoClass.getPseudoClass("wrong");

  private final Debugger debugger;
  private final Map<String, ToggleButton> cards = new HashMap<>();
  private final Label verdict = new Label();
  private final ListView<String> working = new ListView<>();

  LabPane(Debugger debugger, Playback playback) {
    this.debugger = debugger;
    setId("lab");
    HBox row = new HBox(4);
    for (Intersection method : Intersection.values()) {
      ToggleButton card = new ToggleButton();
      card.setId("lab-" + Settings.spelling(method));
      card.setMaxWidth(Double.MAX_VALUE);
      card.setPrefWidth(0);
      card.setOnAction(
          event -> {
            debugger.watch(Settings.spelling(method));
            refresh();
          });
      HBox.setHgrow(card, Priority.ALWAYS);
      cards.put(Settings.spelling(method), card);
      row.getChildren().add(card);
    }
    verdict.setId("lab-verdict");
    verdict.setWrapText(true);
    verdict.setMinHeight(USE_PREF_SIZE);
    working.setId("lab-working");
    working.setAccessibleText("The arithmetic");
    working.setPrefHeight(0);
    working.setCellFactory(view -> new Sentence(playback));
    setVgrow(working, Priority.ALWAYS);
    getChildren().addAll(row, verdict, working);
    debugger.shown().listen((before, now) -> refresh());
    refresh();
  }

  private void refresh() {
    Moment moment = debugger.moment();
    Lab lab = moment.scenario().lab();
    if (lab == null) {
      return;
    }
    LabReport report = LabReport.of(lab, moment);
    for (LabReport.Card result : report.cards()) {
      ToggleButton card = requireNonNull(cards.get(result.lane()));
      card.setText(result.text());
      card.setSelected(moment.watches(result.lane()));
      card.pseudoClassStateChanged(WRONG, !result.right());
    }
    show(report.working(), moment.index());
    verdict.setText(report.verdict());
    verdict.pseudoClassStateChanged(WRONG, !report.allRight());
  }

  private void show(List<String> sentences, int current) {
    if (!sentences.equals(working.getItems())) {
      working.getItems().setAll(sentences);
    }
    working.getSelectionModel().clearAndSelect(current);
    // Rows of different heights can only be scrolled to once they have been laid out.
    working.layout();
    Platform.runLater(() -> working.scrollTo(Math.max(0, current - 1)));
  }

  private static final class Sentence extends ListCell<String> {
    Sentence(Playback playback) {
      setWrapText(true);
      setPrefWidth(0);
      setOnMousePressed(
          event -> {
            if (!isEmpty()) {
              playback.pauseAt(new Position(1, getIndex()));
            }
          });
    }

    @Override
    protected void updateItem(@Nullable String sentence, boolean empty) {
      super.updateItem(sentence, empty);
      setText(empty ? null : sentence);
    }
  }
}
