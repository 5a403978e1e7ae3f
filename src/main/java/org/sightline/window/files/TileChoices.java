package org.sightline.window.files;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.sightline.api.Cell;
import org.sightline.files.ImportOptions;
import org.sightline.files.tiled.TileIds;
import org.sightline.files.tiled.TiledMap;
import org.sightline.session.work.Worker;

/** What the import dialog asks of a Tiled map. */
final class TileChoices extends VBox {
  private final TiledMap map;
  private final Runnable changed;
  private final TextField ids = new TextField();
  private final List<CheckBox> wallLayers;
  private final List<CheckBox> objectLayers;

  TileChoices(TiledMap map, TiledMap.Walls usual, Runnable changed) {
    super(7);
    this.map = map;
    this.changed = changed;
    wallLayers = ticks("Layers that are all wall", map.layers().ofTiles(), usual.layers());
    if (!wallLayers.isEmpty()) {
      Label hint =
          new Label("Click a tile in the preview to make every one like it wall, or ground again.");
      hint.setWrapText(true);
      hint.getStyleClass().add(Styles.TEXT_MUTED);
      ids.setId("import-wall-tiles");
      ids.setAccessibleText("Tiles that are walls");
      ids.setPromptText("Ids, such as 2, 5-9");
      ids.setText(usual.tiles().toString());
      ids.textProperty().addListener((value, before, now) -> changed.run());
      getChildren().addAll(heading("Tiles that are walls"), ids, hint);
    }
    objectLayers = ticks("Objects from", map.layers().ofObjects(), map.layers().usualObjects());
  }

  /** Returns the choices. Throws {@link IllegalArgumentException} if the ids cannot be read. */
  ImportOptions options() {
    return new ImportOptions(
        ticked(wallLayers), TileIds.parse(ids.getText()), ticked(objectLayers), null, null);
  }

  void toggleTileAt(Cell cell, Worker worker) {
    String typed = ids.getText();
    worker.run(
        () -> map.tileAt(cell).stream().mapToObj(TileIds.parse(typed)::toggled).findFirst(),
        toggled -> toggled.ifPresent(now -> ids.setText(now.toString())),
        fault -> changed.run());
  }

  private List<CheckBox> ticks(String title, List<String> layers, List<String> usual) {
    List<CheckBox> boxes = layers.stream().map(CheckBox::new).toList();
    for (CheckBox box : boxes) {
      box.setMnemonicParsing(false);
      box.setSelected(usual.contains(box.getText()));
      box.setOnAction(event -> changed.run());
    }
    if (!boxes.isEmpty()) {
      getChildren().add(heading(title));
    }
    getChildren().addAll(boxes);
    return boxes;
  }

  private static List<String> ticked(List<CheckBox> boxes) {
    return boxes.stream().filter(CheckBox::isSelected).map(CheckBox::getText).toList();
  }

  static Label heading(String text) {
    Label heading = new Label(text);
    heading.getStyleClass().add(Styles.TEXT_BOLD);
    return heading;
  }
}
