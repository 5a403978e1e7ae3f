package org.sightline.window.inspector;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.css.PseudoClass;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.sightline.session.debugger.Debugger;
import org.sightline.session.panes.RaceMeasure;
import org.sightline.session.panes.RaceScores;
import org.sightline.simulation.Scoreboard;
import org.sightline.simulation.behaviour.Status;
import org.sightline.window.shell.Paragraph;

/** The scoreboard as of the frame shown, as a table and a chart. */
final class RacePane extends VBox {

  private static final double ROW = 22;
  private static final List<Integer> WIDTHS = List.of(62, 0, 80, 48, 42, 40, 46, 42);

  private final TableView<Scoreboard.Row> table = new TableView<>();
  private final XYChart.Series<Number, String> bars = new XYChart.Series<>();
  private final NumberAxis amounts = new NumberAxis(0, 1, 1);
  private final CategoryAxis names = new CategoryAxis();
  private final SegmentedButton measures;
  private final Label key = new Paragraph("race-key", "");
  private RaceMeasure measure = RaceMeasure.DISTANCE;

  RacePane(Debugger debugger, RaceScores scores) {
    setId("race");
    table.setId("scoreboard");
    table.setAccessibleText("Scoreboard");
    table.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
    table.setFixedCellSize(ROW);
    table.setMinHeight(5 * ROW + 28);
    table.setPrefHeight(5 * ROW + 28);
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    table.setPlaceholder(new Label(RaceMeasure.NO_RACE));
    IntStream.range(0, WIDTHS.size()).filter(index -> WIDTHS.get(index) > 0).forEach(this::column);
    table.setOnMouseClicked(
        event ->
            Optional.ofNullable(table.getSelectionModel().getSelectedItem())
                .ifPresent(row -> debugger.watch(row.tank())));

    BarChart<Number, String> chart = new BarChart<>(amounts, names);
    amounts.setMinorTickVisible(false);
    chart.setAnimated(false);
    chart.setLegendVisible(false);
    chart.setCategoryGap(4);
    chart.setMinHeight(0);
    chart.setPrefHeight(0);
    chart.getData().add(bars);
    setVgrow(chart, Priority.ALWAYS);
    measures =
        new SegmentedButton(
            Stream.of(RaceMeasure.values()).map(this::choice).toArray(ToggleButton[]::new));
    measures.getButtons().get(0).setSelected(true);

    getChildren().addAll(table, key, measures, chart);
    scores.rows().listen((before, now) -> show(now));
    show(scores.rows().get());
  }

  private void column(int index) {
    TableColumn<Scoreboard.Row, String> column = new TableColumn<>();
    column.setUserData(index);
    column.setCellValueFactory(row -> new SimpleStringProperty(row.getValue().cells().get(index)));
    column.setPrefWidth(WIDTHS.get(index));
    column.setMinWidth(WIDTHS.get(index) - 3.0);
    column.setSortable(false);
    column.setReorderable(false);
    table.getColumns().add(column);
  }

  private ToggleButton choice(RaceMeasure of) {
    ToggleButton button = new ToggleButton();
    button.setUserData(of);
    button.setOnAction(
        event -> {
          button.setSelected(true);
          measure = of;
          chart();
        });
    return button;
  }

  private void show(List<Scoreboard.Row> rows) {
    table.getItems().setAll(rows);
    table
        .getColumns()
        .forEach(
            column ->
                column.setText(Scoreboard.headings(rows).get((Integer) column.getUserData())));
    measures
        .getButtons()
        .forEach(button -> button.setText(((RaceMeasure) button.getUserData()).label(rows)));
    key.setText(RaceMeasure.key(rows));
    chart();
  }

  private void chart() {
    List<Scoreboard.Row> rows =
        new ArrayList<>(table.getItems().stream().limit(RaceMeasure.MOST_BARS).toList());
    // The axis runs upward, and the table downward.
    Collections.reverse(rows);
    List<String> tanks = rows.stream().map(Scoreboard.Row::tank).toList();
    if (!tanks.equals(bars.getData().stream().map(XYChart.Data::getYValue).toList())) {
      bars.getData().clear();
      names.getCategories().clear();
      tanks.forEach(tank -> bars.getData().add(new XYChart.Data<>(0, tank)));
    }
    // Left to itself the axis has more labels than this narrow chart has room for.
    double most = Math.max(1, rows.stream().mapToDouble(measure::of).max().orElse(0));
    amounts.setTickUnit(
        new BigDecimal(most / 3).round(new MathContext(1, RoundingMode.UP)).doubleValue());
    amounts.setUpperBound(Math.ceil(most / amounts.getTickUnit()) * amounts.getTickUnit());
    for (int i = 0; i < rows.size(); i++) {
      XYChart.Data<Number, String> bar = bars.getData().get(i);
      bar.setXValue(measure.of(rows.get(i)));
      bar.getNode()
          .pseudoClassStateChanged(
              PseudoClass.getPseudoClass("arrived"), rows.get(i).status() == Status.ARRIVED);
    }
  }
}
