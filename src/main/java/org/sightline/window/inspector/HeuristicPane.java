package org.sightline.window.inspector;

import atlantafx.base.theme.Styles;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.sightline.session.Session;
import org.sightline.session.document.Selection;
import org.sightline.topic.search.panel.HeuristicVerdict;
import org.sightline.trace.Narration;
import org.sightline.window.shell.Tips;

/**
 * Whether the heuristic is admissible and consistent, with each inequality that fails. Pointing at
 * one lights its place.
 */
final class HeuristicPane extends ScrollPane {
  private final Selection selection;
  private final VBox lines = new VBox(4);
  private @Nullable HeuristicVerdict shown;

  HeuristicPane(Session session) {
    selection = session.selection();
    setId("heuristic");
    setFitToWidth(true);
    Button counterexample = new Button("Find a counterexample");
    counterexample.setId("counterexample");
    counterexample.setOnAction(event -> session.graphActions().findCounterexample());
    Tips.give(counterexample, "Makes a small graph on which these settings miss the cheapest path");
    VBox page = new VBox(10, lines, counterexample);
    page.setPadding(new Insets(10));
    setContent(page);
    session.debugger().shown().listen((before, now) -> show(HeuristicVerdict.of(now)));
    show(HeuristicVerdict.of(session.debugger().moment()));
  }

  private void show(HeuristicVerdict verdict) {
    if (verdict.equals(shown)) {
      return;
    }
    shown = verdict;
    lines.getChildren().clear();
    if (!verdict.note().isEmpty()) {
      add(verdict.note(), Styles.TEXT_MUTED);
    }
    for (HeuristicVerdict.Part part : verdict.parts()) {
      add((part.holds() ? "✓ " : "✗ ") + part.sentence(), Styles.TEXT_BOLD)
          .getStyleClass()
          .add(part.holds() ? Styles.SUCCESS : Styles.DANGER);
      for (HeuristicVerdict.Fault fault : part.faults()) {
        Label line = add(Narration.unbreakable(fault.text()), "fault");
        line.setOnMouseEntered(event -> selection.hovered().set(fault.place()));
        line.setOnMouseExited(event -> selection.hovered().set(null));
      }
      if (part.unlisted() > 0) {
        add("and " + part.unlisted() + " more", "fault");
      }
    }
  }

  private Label add(String text, String style) {
    Label line = new Label(text);
    line.setWrapText(true);
    line.setMinHeight(USE_PREF_SIZE);
    line.getStyleClass().add(style);
    lines.getChildren().add(line);
    return line;
  }
}
