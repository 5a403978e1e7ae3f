package org.sightline.window.files;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.sightline.files.Draft;
import org.sightline.files.FloorPlan;
import org.sightline.files.ImportOptions;
import org.sightline.files.Imported;
import org.sightline.files.graph.GraphDraft;
import org.sightline.files.squad.ProblemSetDraft;
import org.sightline.files.tiled.TileIds;
import org.sightline.files.tiled.TiledMap;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.scene.Theme;
import org.sightline.scene.Viewport;
import org.sightline.session.work.Background;
import org.sightline.session.work.Job;
import org.sightline.session.work.Worker;
import org.sightline.simulation.Position;
import org.sightline.topic.Topics;
import org.sightline.trace.Narration;
import org.sightline.window.canvas.CanvasPainter;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.format.BadInput;
import org.sightline.world.graph.DrawnGraph;

/**
 * The choices about a Tiled map, a floor plan, a graph or a problem set, beside a preview of the
 * result.
 */
final class ImportDialog extends Dialog<ImportDialog.@Nullable Chosen> {
  /** The user's choices, and the scenario that they give. */
  record Chosen(ImportOptions options, Scenario scenario) {}

  private static final ButtonType OPEN = new ButtonType("Open", ButtonBar.ButtonData.OK_DONE);
  private static final int PREVIEW_WIDTH = 520;
  private static final int PREVIEW_HEIGHT = 340;

  private final Draft draft;
  private final Canvas preview = new Canvas(PREVIEW_WIDTH, PREVIEW_HEIGHT);
  private final Label remarks = new Label();
  private final VBox choices = new VBox(7);
  private final ObjectProperty<@Nullable Chosen> made = new SimpleObjectProperty<>();
  private Supplier<ImportOptions> options = () -> ImportOptions.USUAL;
  private List<String> assumptions = List.of();
  private @Nullable Viewport shown;
  private final Worker worker;
  private Job working = Job.NONE;

  ImportDialog(String name, Draft draft, Background background) {
    this.draft = draft;
    worker = background.newWorker("Import");
    setTitle("Open " + name);

    remarks.setId("import-remarks");
    remarks.setWrapText(true);
    ScrollPane said = new ScrollPane(remarks);
    said.setFitToWidth(true);
    said.setMinHeight(110);
    ScrollPane left = new ScrollPane(choices);
    left.setFitToWidth(true);
    left.setMinWidth(240);
    left.setMaxSize(240, preview.getHeight());
    left.setMinHeight(preview.getHeight());
    choices.setPadding(new Insets(0, 10, 0, 2));
    VBox page = new VBox(8, new HBox(12, left, preview), said);
    page.setPadding(new Insets(14));
    getDialogPane().setContent(new VBox(page));
    getDialogPane().getButtonTypes().addAll(OPEN, ButtonType.CANCEL);
    getDialogPane().lookupButton(OPEN).disableProperty().bind(made.isNull());
    setResultConverter(button -> OPEN.equals(button) ? made.get() : null);
    // Otherwise Cancel has the focus, and takes Enter.
    setOnShown(event -> Platform.runLater(this::takeFocus));
    if (draft instanceof TiledMap map) {
      worker.run(
          map::usualWalls,
          usual -> ask(map, usual.orElse(new TiledMap.Walls(List.of(), TileIds.NONE, List.of()))),
          this::refuse);
    } else if (draft instanceof GraphDraft graph) {
      said.setMinHeight(130);
      worker.run(() -> GraphChoices.Offer.of(graph), this::askAboutGraph, this::refuse);
    } else if (draft instanceof ProblemSetDraft problems) {
      askAboutProblems(problems.set().onFirstMap().size());
    } else {
      worker.run(((FloorPlan) draft)::usualCellSize, this::askShades, this::refuse);
    }
  }

  private void takeFocus() {
    choices.lookupAll("*").stream()
        .filter(Node::isFocusTraversable)
        .findFirst()
        .orElse(preview)
        .requestFocus();
  }

  private void ask(TiledMap map, TiledMap.Walls usual) {
    TileChoices tiles =
        new TileChoices(
            map,
            usual,
            () -> {
              assumptions = List.of();
              refresh();
            });
    choices.getChildren().add(tiles);
    options = tiles::options;
    assumptions = usual.remarks();
    preview.setId("import-preview");
    preview.setCursor(Cursor.HAND);
    preview.setOnMouseClicked(
        click -> {
          Chosen chosen = made.get();
          if (chosen != null && shown != null) {
            tiles.toggleTileAt(
                chosen.scenario().cellAt(shown.toMap(new Point(click.getX(), click.getY()))),
                worker);
          }
        });
    takeFocus();
    refresh();
  }

  private void askAboutGraph(GraphChoices.Offer offer) {
    GraphChoices graph = new GraphChoices(offer, this::refresh);
    choices.getChildren().add(graph);
    options = graph::options;
    refresh();
  }

  private void askAboutProblems(int problems) {
    SquadChoices squad = new SquadChoices(problems, this::refresh);
    choices.getChildren().add(squad);
    options = squad::options;
    refresh();
  }

  private void askShades(int usualCellSize) {
    Slider threshold = slider("Threshold", 255, FloorPlan.USUAL_THRESHOLD);
    Slider size = slider("Cell size", Math.max(16, 6 * usualCellSize), usualCellSize);
    options =
        () ->
            new ImportOptions(
                null,
                null,
                null,
                (int) Math.round(threshold.getValue()),
                (int) Math.round(size.getValue()));
    takeFocus();
    refresh();
  }

  private Slider slider(String name, int most, int usual) {
    Slider slider = new Slider(1, most, usual);
    slider.setId("import-" + name.toLowerCase(Locale.ROOT).replace(' ', '-'));
    slider.setAccessibleText(name);
    slider.setBlockIncrement(1);
    ObservableValue<Long> whole =
        slider.valueProperty().map(value -> Math.round(value.doubleValue()));
    whole.addListener((value, before, now) -> refresh());
    heading(name).textProperty().bind(whole.map(value -> name + ": " + value));
    choices.getChildren().add(slider);
    return slider;
  }

  private Label heading(String text) {
    Label heading = TileChoices.heading(text);
    choices.getChildren().add(heading);
    return heading;
  }

  private void refresh() {
    made.set(null);
    working.cancel();
    try {
      ImportOptions chosen = options.get();
      working =
          worker.run(
              () -> previewOf(draft.finish(chosen)), result -> show(chosen, result), this::refuse);
    } catch (IllegalArgumentException mistyped) {
      remarks.setText(mistyped.getMessage() + ".");
    }
  }

  private void refuse(Throwable fault) {
    remarks.setText(
        fault instanceof BadInput
            ? fault.getMessage()
            : "Something unexpected went wrong: " + fault);
    preview.getGraphicsContext2D().clearRect(0, 0, preview.getWidth(), preview.getHeight());
  }

  /** An import and its picture, which for a large graph takes too long for the window's thread. */
  private record Preview(Imported imported, Sketch sketch) {}

  private static Preview previewOf(Imported imported) {
    Scenario scenario = imported.scenario();

    Box extent = Topics.ALL.picture().extent(scenario);
    Viewport view = Viewport.fitting(extent, PREVIEW_WIDTH, PREVIEW_HEIGHT, scenario.tileSize());
    Sketch sketch = new Sketch(scenario, view, Set.of());
    Topics.ALL.picture().sketch(sketch, Topics.ALL.debug(scenario).at(Position.START, null));
    return new Preview(imported, sketch);
  }

  private void show(ImportOptions chosen, Preview result) {
    Scenario scenario = result.imported().scenario();
    shown = result.sketch().viewport();
    new CanvasPainter(preview).paintOnBackdrop(result.sketch(), Theme.LIGHT);
    remarks.setText(
        sizeOf(scenario)
            + ".\n"
            + Stream.concat(assumptions.stream(), result.imported().remarks().stream())
                .collect(Collectors.joining("\n")));
    made.set(new Chosen(chosen, scenario));
  }

  private String sizeOf(Scenario scenario) {
    DrawnGraph graph = scenario.graph();
    if (graph != null) {
      String edge = graph.directed() ? "directed edge" : "undirected edge";
      return Narration.count(graph.nodes().size(), "node")
          + ", "
          + Narration.count(graph.edges().size(), edge);
    }
    String tiles = scenario.tiles().width() + " × " + scenario.tiles().height() + " tiles";
    // Beside a problem set, "0 paths" would read as if no route had been found.
    return draft instanceof ProblemSetDraft
        ? tiles
        : tiles
            + ", "
            + Wording.count(scenario.shapes().size(), "shape")
            + ", "
            + Wording.count(scenario.paths().size(), "path");
  }
}
