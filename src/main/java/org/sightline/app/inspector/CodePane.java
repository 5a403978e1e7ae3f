package org.sightline.app.inspector;

import java.util.BitSet;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.sightline.simulation.Moment;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Step;

/** The pseudocode that is running, with its current line marked. */
public final class CodePane extends VBox {
  private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
  private static final PseudoClass RAN = PseudoClass.getPseudoClass("ran");

  private final Label heading = new Label();
  private final VBox rows = new VBox();
  private @Nullable Listing listing;

  public CodePane(ObservableValue<Moment> moment) {
    setId("code");
    heading.setId("code-heading");
    getChildren().addAll(heading, rows);
    moment.addListener((value, before, now) -> show(now));
    show(moment.getValue());
  }

  private void show(Moment moment) {
    Moment.Subject subject = moment.subject();
    if (subject == null) {
      heading.setText("A tank's pseudocode appears here.");
      rows.getChildren().clear();
      listing = null;
      return;
    }
    Listing own = subject.listing();
    Line line = moment.step().map(Step::line).orElse(null);
    Listing running = line == null ? own : line.listing();
    heading.setText(
        (subject.name().equals(own.title()) ? "" : subject.name() + "  ·  ")
            + own.title()
            + (running.equals(own) ? "" : "  ›  " + running.title()));
    if (!running.equals(listing)) {
      listing = running;
      rows.getChildren().setAll(running.rows().stream().map(CodePane::row).toList());
    }
    BitSet ran = new BitSet();
    moment.stepsSoFar().stream()
        .map(Step::line)
        .filter(past -> past.listing().equals(running))
        .forEach(past -> ran.set(past.row()));
    for (int row = 0; row < rows.getChildren().size(); row++) {
      Node label = rows.getChildren().get(row);
      label.pseudoClassStateChanged(CURRENT, line != null && line.row() == row);
      label.pseudoClassStateChanged(RAN, ran.get(row));
    }
  }

  private static Label row(String code) {
    String text = code.stripLeading();
    Label row = new Label(text, new FontIcon(MaterialDesignP.PLAY));
    row.setGraphicTextGap(3 + 7.0 * (code.length() - text.length()));
    row.setMaxWidth(Double.MAX_VALUE);
    row.getStyleClass().add("code-row");
    return row;
  }
}
