package org.sightline.window.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.sightline.files.ImportOptions;
import org.sightline.files.graph.GraphDraft;
import org.sightline.files.graph.GraphOptions;
import org.sightline.world.setting.Settings;

/** The choices about a graph from another tool: its columns, costs, directions and names. */
final class GraphChoices extends VBox {
  private static final String AUTOMATIC = "automatic";

  private final Runnable changed;
  private final Supplier<@Nullable String> from;
  private final Supplier<@Nullable String> to;
  private final Supplier<@Nullable String> cost;
  private final Supplier<GraphOptions.@Nullable Edges> edges;
  private final Supplier<GraphOptions.@Nullable DecimalMark> decimalMark;
  private final Supplier<GraphOptions.@Nullable Names> names;

  /** What a file offers, which takes a pass over its edges to find. */
  record Offer(List<String> columns, List<String> costs, boolean labels) {
    static Offer of(GraphDraft draft) {
      return new Offer(draft.columns(), draft.costs(), draft.hasLabels());
    }
  }

  GraphChoices(Offer offer, Runnable changed) {
    super(4);
    this.changed = changed;
    List<String> costs = new ArrayList<>(offer.costs());
    costs.add(GraphOptions.NO_COST);
    from = choice("From column", offer.columns());
    to = choice("To column", offer.columns());
    cost = choice("Cost", offer.costs().isEmpty() ? List.of() : costs);
    edges = choice("Edges", List.of(GraphOptions.Edges.values()));
    decimalMark =
        choice(
            "Decimal mark",
            offer.costs().isEmpty() ? List.of() : List.of(GraphOptions.DecimalMark.values()));
    names = choice("Node names", offer.labels() ? List.of(GraphOptions.Names.values()) : List.of());
  }

  ImportOptions options() {
    return ImportOptions.of(
        new GraphOptions(
            from.get(), to.get(), cost.get(), edges.get(), decimalMark.get(), names.get()));
  }

  /** Adds a list, unless there is nothing to choose from. The supplier gives null for automatic. */
  private <T> Supplier<@Nullable T> choice(String title, List<T> values) {
    ComboBox<String> box = new ComboBox<>();
    box.setId("import-" + title.toLowerCase(Locale.ROOT).replace(' ', '-'));
    box.setAccessibleText(title);
    box.setMaxWidth(Double.MAX_VALUE);
    box.getItems().add(AUTOMATIC);
    for (T value : values) {
      box.getItems().add(value instanceof Enum<?> named ? Settings.spelling(named) : "" + value);
    }
    box.getSelectionModel().selectFirst();
    box.getSelectionModel()
        .selectedIndexProperty()
        .addListener((index, before, now) -> changed.run());
    if (!values.isEmpty()) {
      getChildren().addAll(TileChoices.heading(title), box);
    }
    return () -> {
      int index = box.getSelectionModel().getSelectedIndex();
      return index < 1 ? null : values.get(index - 1);
    };
  }
}
