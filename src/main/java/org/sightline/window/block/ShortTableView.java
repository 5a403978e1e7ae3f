package org.sightline.window.block;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.sightline.session.block.Block;
import org.sightline.session.block.Table;
import org.sightline.trace.Narration;
import org.sightline.world.setting.Settings;

/** A table of a few rows, whose lists wrap. */
final class ShortTableView extends GridPane implements View<Block> {
  private static final double LETTER = 9;
  private static final double NARROWEST_LIST = 80;

  /** A word of up to this many letters is never broken. */
  private static final int LONGEST_WORD = 12;

  private final Surround surround;
  private List<Table.Row> rows = List.of();
  private List<List<String>> shown = List.of();
  private @Nullable Node current;

  ShortTableView(Surround surround) {
    this.surround = surround;
    getStyleClass().add("short-table");
    setMinHeight(USE_PREF_SIZE);
  }

  @Override
  public Node node() {
    return this;
  }

  @Override
  public Optional<Node> current() {
    return Optional.ofNullable(current);
  }

  @Override
  public void show(Block block) {
    Table table = (Table) block;
    rows = table.rows();
    List<List<String>> texts = rows.stream().map(row -> row.cells().get()).toList();
    if (texts.equals(shown)) {
      return;
    }
    shown = texts;
    current = null;
    setId(table.id());
    setAccessibleText(table.name());
    getChildren().clear();
    getColumnConstraints()
        .setAll(table.columns().stream().map(column -> constraints(table, column)).toList());
    for (int column = 0; column < table.columns().size(); column++) {
      Table.Column kind = table.columns().get(column);
      // A heading of two words would make its column of figures far too wide.
      Label heading =
          cell(
              kind.holds() == Table.Holds.FIGURES
                  ? kind.heading().replace(' ', '\n')
                  : kind.heading(),
              kind);
      heading.getStyleClass().add("heading");
      add(heading, column, 0);
      for (int row = 0; row < rows.size(); row++) {
        add(linked(cell(texts.get(row).get(column), kind), row), column, row + 1);
      }
    }
  }

  /**
   * Lists share the room that the other columns leave. Beside lists, a name wraps to the width of
   * its heading.
   */
  private static ColumnConstraints constraints(Table table, Table.Column column) {
    ColumnConstraints width = new ColumnConstraints();
    width.setHgrow(column.holds() == Table.Holds.NAMES ? Priority.NEVER : Priority.ALWAYS);
    if (table.hasLists()) {
      width.setPrefWidth(
          column.holds() == Table.Holds.LISTS
              ? NARROWEST_LIST
              : LETTER * (column.heading().length() + 1));
    }
    if (table.hasLists() || column.holds() != Table.Holds.NAMES) {
      width.setMinWidth(USE_PREF_SIZE);
    }
    return width;
  }

  private static Label cell(String text, Table.Column column) {
    Label cell =
        new Label(
            column.holds() == Table.Holds.LISTS
                ? Narration.unbreakable(text)
                : text.replace('\u00a0', ' '));
    cell.getStyleClass().add(Settings.spelling(column.holds()));
    cell.setWrapText(true);
    if (!cell.getText().contains(" ") && cell.getText().length() <= LONGEST_WORD) {
      cell.setMinWidth(USE_PREF_SIZE);
    }
    cell.setMinHeight(USE_PREF_SIZE);
    cell.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
    return cell;
  }

  private Label linked(Label cell, int row) {
    surround.pointAt(cell, () -> row < rows.size() ? rows.get(row).place() : null);
    cell.setOnMouseClicked(event -> surround.perform(rows.get(row).press()));
    cell.pseudoClassStateChanged(LineView.CURRENT, rows.get(row).current());
    if (rows.get(row).current()) {
      current = cell;
    }
    return cell;
  }
}
