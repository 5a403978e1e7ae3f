package org.sightline.window.inspector;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.sightline.api.Place;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.debugger.Playback;
import org.sightline.session.document.Selection;
import org.sightline.simulation.Position;
import org.sightline.topic.search.panel.PlaceHistory;

/** The history of the cell or node that was clicked, each entry a link to its step. */
public final class PlacePane extends VBox {
  private static final PseudoClass TO_COME = PseudoClass.getPseudoClass("to-come");

  private final Debugger debugger;
  private final Playback playback;
  private final Selection selection;
  private final Label heading = new Label();
  private final Label note = new Label();
  private final CheckBox stop = new CheckBox();
  private final VBox entries = new VBox();
  private List<Position> linked = List.of();

  public PlacePane(Debugger debugger, Playback playback, Selection selection) {
    this.debugger = debugger;
    this.playback = playback;
    this.selection = selection;
    setId("cell-history");
    heading.getStyleClass().add(Styles.TITLE_4);
    note.setWrapText(true);
    getChildren().addAll(heading, note, entries, stop);
    stop.setId("break-at-cell");
    stop.setOnAction(
        event ->
            Optional.ofNullable(selection.place().get())
                .ifPresent(
                    cell ->
                        debugger.breakpoints().set(debugger.breakpoints().get().toggled(cell))));
    debugger.breakpoints().listen((before, now) -> refresh());
    selection.place().listen((before, now) -> refresh());
    debugger.shown().listen((before, now) -> refresh());
    refresh();
  }

  private void refresh() {
    Place cell = selection.place().get();
    PlaceHistory history = PlaceHistory.of(cell, debugger.moment());
    List<Position> now = history.entries().stream().map(PlaceHistory.Entry::position).toList();
    if (!now.equals(linked)) {
      linked = now;
      entries.getChildren().setAll(now.stream().map(this::link).toList());
    }
    for (int i = 0; i < now.size(); i++) {
      Hyperlink link = (Hyperlink) entries.getChildren().get(i);
      link.setText(history.entries().get(i).text());
      link.pseudoClassStateChanged(TO_COME, history.entries().get(i).toCome());
    }
    stop.setVisible(cell != null);
    stop.setText(PlaceHistory.stopLabel(cell));
    stop.setSelected(cell != null && debugger.breakpoints().get().places().contains(cell));
    heading.setText(history.heading());
    note.setText(history.standing());
  }

  private Hyperlink link(Position position) {
    Hyperlink link = new Hyperlink();
    link.setWrapText(true);
    link.setOnAction(
        event -> {
          playback.pauseAt(position);
        });
    return link;
  }
}
