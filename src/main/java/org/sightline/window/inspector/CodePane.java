package org.sightline.window.inspector;

import java.util.Locale;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.sightline.session.observe.Variable;
import org.sightline.session.panes.Pseudocode;
import org.sightline.simulation.Breakpoints;
import org.sightline.simulation.Moment;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;
import org.sightline.trace.Step;
import org.sightline.window.shell.Icon;

/** The pseudocode that is running, with its current line marked. A click sets a breakpoint. */
public final class CodePane extends VBox {
  private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
  private static final PseudoClass BREAK = PseudoClass.getPseudoClass("break");
  private static final PseudoClass RAN = PseudoClass.getPseudoClass("ran");

  private static final int SOURCE_ROWS = 15;
  private static final double SOURCE_HEIGHT = SOURCE_ROWS * 16;

  private final Variable<Breakpoints> breakpoints;
  private final Label heading = new Label();
  private final VBox rows = new VBox();
  private final ScrollPane scroller = new ScrollPane(rows);
  private @Nullable Listing listing;

  public CodePane(ObservableValue<Moment> moment, Variable<Breakpoints> breakpoints) {
    this.breakpoints = breakpoints;
    breakpoints.listen((before, now) -> show(moment.getValue()));
    setId("code");
    heading.setId("code-heading");
    scroller.setId("source");
    scroller.setFocusTraversable(false);
    getChildren().addAll(heading, scroller);
    setVgrow(scroller, Priority.ALWAYS);
    moment.addListener((value, before, now) -> show(now));
    show(moment.getValue());
  }

  private void show(Moment moment) {
    Pseudocode code = Pseudocode.of(moment, breakpoints.get());
    heading.setText(code.heading());
    if (code.rows().isEmpty()) {
      rows.getChildren().clear();
      listing = null;
      return;
    }
    Line line = moment.step().map(Step::line).orElse(null);
    Listing running = moment.listing().orElseThrow();

    if (!running.equals(listing)) {
      listing = running;
      // Pseudocode is written to fit; a user's source scrolls.
      scroller.setFitToWidth(!running.isSource());
      scroller.setMinHeight(running.isSource() ? SOURCE_HEIGHT : USE_PREF_SIZE);
      scroller.setPrefHeight(running.isSource() ? SOURCE_HEIGHT : USE_COMPUTED_SIZE);
      scroller.setVbarPolicy(
          running.isSource()
              ? ScrollPane.ScrollBarPolicy.AS_NEEDED
              : ScrollPane.ScrollBarPolicy.NEVER);
      rows.pseudoClassStateChanged(PseudoClass.getPseudoClass("source"), running.isSource());
      rows.getChildren()
          .setAll(
              IntStream.range(0, running.rows().size())
                  .mapToObj(row -> row(running, row, code.rows().get(row).stop()))
                  .toList());
    }
    if (line != null && line.row() >= 0 && running.isSource()) {
      // New rows can be scrolled to only once they have been laid out.
      scroller.applyCss();
      scroller.layout();
      reveal(line.row(), running);
    }

    for (int row = 0; row < rows.getChildren().size(); row++) {
      Label label = (Label) rows.getChildren().get(row);
      label.pseudoClassStateChanged(CURRENT, code.rows().get(row).current());
      boolean breaks = code.rows().get(row).breaks();
      label.pseudoClassStateChanged(BREAK, breaks);
      ((FontIcon) label.getGraphic()).setIconCode(breaks ? Icon.CIRCLE : Icon.PLAY);
      label.pseudoClassStateChanged(RAN, code.rows().get(row).ran());
    }
  }

  private void reveal(int row, Listing source) {
    int spare = Math.max(1, source.rows().size() - SOURCE_ROWS);
    double top = scroller.getVvalue() * spare;
    if (row < top || row >= top + SOURCE_ROWS - 1) {
      scroller.setVvalue(source.firstRowAround(row, SOURCE_ROWS) / (double) spare);
    }
  }

  private Label row(Listing running, int index, Breakpoints.Row stop) {
    String code = running.rows().get(index);
    String text = code.stripLeading();
    Label row = new Label(text, new FontIcon(Icon.PLAY));
    row.setGraphicTextGap(3 + 7.0 * (code.length() - text.length()));
    if (running.isSource()) {
      // A row of source keeps half its indentation, since the pane is narrow.
      row.setText(
          String.format(
              Locale.ROOT,
              "%2d %s",
              index + 1,
              code.substring((code.length() - text.length()) / 2)));
      row.setGraphicTextGap(0);
    }
    row.setWrapText(!running.isSource());
    row.setMaxWidth(Double.MAX_VALUE);
    row.setOnMouseClicked(click -> breakpoints.set(breakpoints.get().toggled(stop)));
    row.getStyleClass().add("code-row");
    return row;
  }
}
