package org.sightline.app.inspector;

import java.util.BitSet;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.sightline.simulation.Breakpoints;
import org.sightline.simulation.Moment;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Step;

/** The pseudocode that is running, with its current line marked. A click sets a breakpoint. */
public final class CodePane extends VBox {
  private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
  private static final PseudoClass BREAK = PseudoClass.getPseudoClass("break");
  private static final PseudoClass RAN = PseudoClass.getPseudoClass("ran");

  private final ObjectProperty<Breakpoints> breakpoints;
  private final Label heading = new Label();
  private final VBox rows = new VBox();
  private @Nullable Listing listing;

  public CodePane(ObservableValue<Moment> moment, ObjectProperty<Breakpoints> breakpoints) {
    this.breakpoints = breakpoints;
    breakpoints.addListener((value, before, now) -> show(moment.getValue()));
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
    Line line = moment.step().map(Step::line).orElse(null);
    Listing running = moment.listing().orElseThrow();
    heading.setText(moment.heading());
    if (!running.equals(listing)) {
      listing = running;
      rows.getChildren()
          .setAll(
              IntStream.range(0, running.rows().size())
                  .mapToObj(row -> row(new Breakpoints.Row(running, row)))
                  .toList());
    }
    BitSet ran = new BitSet();
    moment.stepsSoFar().stream()
        .map(Step::line)
        .filter(past -> past.listing().equals(running))
        .forEach(past -> ran.set(past.row()));
    for (int row = 0; row < rows.getChildren().size(); row++) {
      Label label = (Label) rows.getChildren().get(row);
      label.pseudoClassStateChanged(CURRENT, line != null && line.row() == row);
      boolean breaks = breakpoints.get().rows().contains(new Breakpoints.Row(running, row));
      label.pseudoClassStateChanged(BREAK, breaks);
      ((FontIcon) label.getGraphic())
          .setIconCode(breaks ? MaterialDesignC.CIRCLE : MaterialDesignP.PLAY);
      label.pseudoClassStateChanged(RAN, ran.get(row));
    }
  }

  private Label row(Breakpoints.Row place) {
    String code = place.listing().rows().get(place.index());
    String text = code.stripLeading();
    Label row = new Label(text, new FontIcon(MaterialDesignP.PLAY));
    row.setGraphicTextGap(3 + 7.0 * (code.length() - text.length()));
    row.setMaxWidth(Double.MAX_VALUE);
    row.setOnMouseClicked(
        click ->
            breakpoints.set(
                breakpoints
                    .get()
                    .toggled(
                        new Breakpoints.Row(
                            place.listing(), place.listing().stopAt(place.index())))));
    row.getStyleClass().add("code-row");
    return row;
  }
}
