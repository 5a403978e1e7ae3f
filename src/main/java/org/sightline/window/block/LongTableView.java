package org.sightline.window.block;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Place;
import org.sightline.session.block.Block;
import org.sightline.session.block.Table;

/**
 * A table that may have thousands of rows. It takes the room that its panel's other blocks leave.
 */
final class LongTableView extends TableView<Table.Row> implements View<Block> {
  private static final PseudoClass POINTED = PseudoClass.getPseudoClass("pointed");
  private static final double ROW = 22;
  private static final double LETTER = 6.5;

  private final Surround surround;

  LongTableView(Table first, Surround surround) {
    this.surround = surround;
    setId(first.id());
    setAccessibleText(first.name());
    getStyleClass().addAll("long-table", Styles.DENSE, Tweaks.EDGE_TO_EDGE);
    setFixedCellSize(ROW);
    setPrefHeight(0);
    VBox.setVgrow(this, Priority.ALWAYS);
    setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    setRowFactory(view -> new PointedRow());
    for (int index = 0; index < first.columns().size(); index++) {
      if (first.columns().get(index).holds() != Table.Holds.EXTRAS) {
        addColumn(first.columns().get(index), index);
      }
    }
  }

  private void addColumn(Table.Column described, int index) {
    TableColumn<Table.Row, String> column = new TableColumn<>(described.heading());
    column.setCellValueFactory(
        row -> new SimpleStringProperty(row.getValue().cells().get().get(index)));
    // Names and words need more room than figures.
    double letters =
        described.holds() == Table.Holds.NAMES ? 11 : Math.max(5, described.heading().length());
    column.setMinWidth(LETTER * letters + 4);
    column.setPrefWidth(LETTER * letters + 8);
    column.setSortable(false);
    column.setReorderable(false);
    getColumns().add(column);
  }

  @Override
  public Node node() {
    return this;
  }

  @Override
  public void show(Block block) {
    List<Table.Row> rows = ((Table) block).rows();
    setMinHeight(ROW * Math.min(3, rows.size()) + 28);
    getItems().setAll(rows);
  }

  /**
   * Marks the row of the place that is pointed at, and scrolls to it if the pointer is elsewhere.
   */
  @Override
  public void repaint() {
    lookupAll(".table-row-cell").forEach(row -> ((PointedRow) row).mark());
    Place place = surround.hovered().get();
    if (isHover() || getItems().isEmpty() || getItems().get(0).place() == null) {
      return;
    }
    IntStream.range(0, getItems().size())
        .filter(row -> place == null || place.equals(getItems().get(row).place()))
        .findFirst()
        .ifPresent(row -> scrollTo(Math.max(0, row - 2)));
  }

  private final class PointedRow extends TableRow<Table.Row> {
    PointedRow() {
      surround.pointAt(this, this::place);
      setOnMouseClicked(
          event -> Optional.ofNullable(getItem()).ifPresent(row -> surround.perform(row.press())));
      itemProperty().addListener((value, before, now) -> mark());
    }

    private @Nullable Place place() {
      return getItem() == null ? null : getItem().place();
    }

    void mark() {
      pseudoClassStateChanged(
          POINTED, place() != null && Objects.equals(place(), surround.hovered().get()));
    }
  }
}
