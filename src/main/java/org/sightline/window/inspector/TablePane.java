package org.sightline.window.inspector;

import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.sightline.session.Session;
import org.sightline.topic.search.panel.HandTable;
import org.sightline.trace.Narration;
import org.sightline.window.shell.Paragraph;

/**
 * The table that students fill in by hand, growing with the search. A click on a row goes to its
 * step.
 */
final class TablePane extends ScrollPane {
  private final Session session;
  private final GridPane grid = new GridPane();
  private final Label note = new Paragraph("table-note", "");
  private @Nullable HandTable shown;

  TablePane(Session session, ObservableValue<Boolean> inFront) {
    this.session = session;
    setId("hand-table");
    setFitToWidth(true);
    note.managedProperty().bind(note.textProperty().isNotEmpty());
    VBox page = new VBox(4, note, grid);
    page.setPadding(new Insets(6));
    setContent(page);
    // The newest row is the one that is being talked about.
    page.heightProperty().addListener((value, before, now) -> setVvalue(getVmax()));
    Runnable refresh =
        () -> {
          if (inFront.getValue()) {
            show(HandTable.of(session.debugger().moment()));
          }
        };
    session.debugger().shown().onChange(refresh);
    inFront.addListener((value, before, now) -> refresh.run());
    show(HandTable.of(session.debugger().moment()));
  }

  private void show(HandTable table) {
    if (table.equals(shown)) {
      return;
    }
    shown = table;
    note.setText(table.note());
    grid.getChildren().clear();
    grid.getColumnConstraints().setAll(table.headings().stream().map(TablePane::column).toList());
    grid.addRow(
        0, table.headings().stream().map(text -> cell(text, "heading")).toArray(Label[]::new));
    for (HandTable.Line line : table.rows()) {
      boolean last = grid.getRowCount() == table.rows().size();
      grid.addRow(
          grid.getRowCount(),
          line.row().cells().stream()
              .map(text -> linked(cell(text, last ? "latest" : "earlier"), line))
              .toArray(Label[]::new));
    }
  }

  /** The lists share the room that the numbers leave. */
  private static ColumnConstraints column(String heading) {
    ColumnConstraints column = new ColumnConstraints();
    boolean list = heading.startsWith("Frontier") || heading.equals("Closed");
    column.setHgrow(list ? Priority.ALWAYS : Priority.NEVER);
    column.setPrefWidth(
        list
            ? heading.equals("Closed") ? 70 : 110
            : heading.equals("Expanded") ? 84 : heading.equals("Limit") ? 50 : 42);
    column.setMinWidth(USE_PREF_SIZE);
    return column;
  }

  private static Label cell(String text, String style) {
    Label cell = new Label(Narration.unbreakable(text));
    cell.getStyleClass().add(style);
    cell.setWrapText(true);
    cell.setMinHeight(USE_PREF_SIZE);
    cell.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
    return cell;
  }

  private Label linked(Label cell, HandTable.Line line) {
    cell.setOnMouseEntered(event -> session.selection().hovered().set(line.row().place()));
    cell.setOnMouseExited(event -> session.selection().hovered().set(null));
    cell.setOnMouseClicked(
        event -> {
          session.playback().pauseAt(line.position());
        });
    return cell;
  }
}
