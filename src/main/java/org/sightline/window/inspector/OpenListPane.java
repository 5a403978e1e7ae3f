package org.sightline.window.inspector;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.algorithm.search.recording.OpenListView;
import org.sightline.api.Place;
import org.sightline.scene.Theme;
import org.sightline.session.document.Selection;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.topic.search.panel.OpenListTable;

/** The open list twice over: sorted, as the algorithm thinks of it, and as it is really stored. */
public final class OpenListPane extends VBox {
  private static final PseudoClass POINTED = PseudoClass.getPseudoClass("pointed");
  private static final double ROW = 22;

  private final Selection selection;
  private final TableView<NodeRecord> table = new TableView<>();
  private final Label placeholder = new Label(OpenListTable.of(null).note());
  private final Label summary = new Label();
  private final StoredListView stored;
  private @Nullable OpenListView shown;

  public OpenListPane(
      ObservableValue<Moment> moment,
      Selection selection,
      ObservableValue<Theme> theme,
      ObservableValue<Boolean> onShow) {
    this.selection = selection;
    stored = new StoredListView(selection, theme);
    setId("open-list");
    table.setId("open-table");
    table.setAccessibleText(OpenListTable.NAME);
    summary.setId("comparisons");
    table.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
    table.setFixedCellSize(ROW);
    table.setPrefHeight(0);
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    table.setPlaceholder(placeholder);
    column(0).setMinWidth(96);
    column(1);
    column(2);
    column(3).getStyleClass().add(Styles.TEXT_BOLD);
    table.setRowFactory(view -> new Row());
    setVgrow(table, Priority.ALWAYS);
    getChildren().addAll(table, summary, stored);
    Runnable refresh = () -> show(onShow.getValue() ? moment.getValue().search() : null);
    moment.addListener((value, before, now) -> refresh.run());
    onShow.addListener((value, before, now) -> refresh.run());
    selection.hovered().listen((before, cell) -> point(cell));
    refresh.run();
  }

  private TableColumn<NodeRecord, String> column(int index) {
    TableColumn<NodeRecord, String> column =
        new TableColumn<>(OpenListTable.of(null).headings().get(index));
    column.setCellValueFactory(
        row -> new SimpleStringProperty(OpenListTable.cellsOf(row.getValue()).get(index)));
    column.setSortable(false);
    column.setReorderable(false);
    table.getColumns().add(column);
    return column;
  }

  private void show(@Nullable SearchMoment search) {
    OpenListTable model = OpenListTable.of(search);
    OpenListView list = model.list();
    if (Objects.equals(list, shown)) {
      return;
    }
    shown = list;
    placeholder.setText(model.note());
    table.getItems().setAll(list == null ? List.of() : list.bestFirst());
    stored.show(list);
    for (int index = 0; index < table.getColumns().size(); index++) {
      boolean used = index < model.headings().size();
      table.getColumns().get(index).setVisible(used);
      table.getColumns().get(index).setText(used ? model.headings().get(index) : "");
    }
    summary.setText(model.summary());
  }

  private void point(@Nullable Place cell) {
    table.lookupAll(".table-row-cell").forEach(row -> ((Row) row).mark());
    if (cell != null && !table.isHover()) {
      List<NodeRecord> entries = table.getItems();
      IntStream.range(0, entries.size())
          .filter(i -> entries.get(i).place().equals(cell))
          .forEach(i -> table.scrollTo(Math.max(0, i - 2)));
    } else if (cell == null && !table.isHover()) {
      table.scrollTo(0);
    }
  }

  private final class Row extends TableRow<NodeRecord> {
    Row() {
      setOnMouseEntered(event -> selection.hovered().set(place()));
      setOnMouseExited(event -> selection.hovered().set(null));
      setOnMouseClicked(event -> selection.place().set(place()));
      itemProperty().addListener((value, before, now) -> mark());
    }

    private @Nullable Place place() {
      return getItem() == null ? null : getItem().place();
    }

    void mark() {
      pseudoClassStateChanged(
          POINTED, place() != null && Objects.equals(place(), selection.hovered().get()));
    }
  }
}
