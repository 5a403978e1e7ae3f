package org.sightline.window.inspector;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.HPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.sightline.geometry.Box;
import org.sightline.scene.Theme;
import org.sightline.scene.Viewport;
import org.sightline.session.observe.Observable;
import org.sightline.simulation.Moment;
import org.sightline.topic.search.panel.SearchComparison;
import org.sightline.window.canvas.CanvasPainter;

/** The compared searches' table and chart, and the way to where they first differ. */
final class ComparePane extends VBox {
  private final SearchComparison comparison;
  private final ObservableValue<Theme> theme;
  private final GridPane table = new GridPane(7, 2);
  private final Canvas chart = new Canvas(344, 220);
  private final CanvasPainter painter = new CanvasPainter(chart);
  private final Button difference = new Button("First difference");
  private final MenuButton add = new MenuButton("Add");
  private List<List<String>> shown = List.of();

  ComparePane(
      SearchComparison comparison, Observable<Moment> moment, ObservableValue<Theme> theme) {
    this.comparison = comparison;
    this.theme = theme;
    setId("compare");
    table.setId("compare-table");
    difference.setId("first-difference");
    difference.setOnAction(event -> comparison.goToFirstDifference());
    add.setId("add-search");

    Button stop = new Button("Stop comparing");
    stop.setId("stop-comparing");
    stop.setOnAction(event -> comparison.stop());
    getChildren().addAll(new HBox(4, difference, add, stop), table, chart);
    moment.onChange(this::refresh);
    theme.addListener((value, before, now) -> refresh());
    refresh();
  }

  private void refresh() {
    difference.setDisable(!comparison.canDiffer());
    add.setDisable(!comparison.canAdd());
    List<SearchComparison.Addition> additions = comparison.additions();
    if (!add.getItems().stream()
        .map(MenuItem::getText)
        .toList()
        .equals(additions.stream().map(SearchComparison.Addition::label).toList())) {
      add.getItems().clear();
      for (SearchComparison.Addition addition : additions) {
        MenuItem item = new MenuItem(addition.label());
        item.setOnAction(event -> addition.add().run());
        add.getItems().add(item);
      }
    }
    List<List<String>> rows = comparison.table();
    if (!rows.equals(shown)) {
      shown = rows;
      fill(rows);
    }
    Box frame = new Box(0, 0, chart.getWidth(), chart.getHeight());
    painter.paint(comparison.chart(frame), new Viewport(frame, 1), theme.getValue());
  }

  private void fill(List<List<String>> rows) {
    table.getChildren().clear();
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).size(); column++) {
        String text = rows.get(row).get(column);
        Label cell = new Label(row == 0 && column > 0 ? text.replace(' ', '\n') : text);
        cell.getStyleClass().add(row == 0 ? "heading" : "figure");
        if (column > 0) {
          cell.setMinWidth(USE_PREF_SIZE);
          GridPane.setHalignment(cell, HPos.RIGHT);
        }
        table.add(cell, column, row);
      }
    }
  }
}
