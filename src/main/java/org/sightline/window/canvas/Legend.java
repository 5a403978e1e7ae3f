package org.sightline.window.canvas;

import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import org.sightline.scene.Layer;
import org.sightline.scene.Viewport;
import org.sightline.scene.overlay.LayerSample;
import org.sightline.session.view.LegendEntries;
import org.sightline.window.shell.Tips;
import org.sightline.world.setting.Settings;

/** Explains the layers that are shown; each entry is a switch for its layer. */
public final class Legend extends FlowPane {

  private static final double MENU_WIDTH = 96;

  private final MapCanvas map;
  private final ObservableValue<Boolean> wraps;
  private final MenuButton more = new MenuButton();

  private final LegendEntries entries;

  /**
   * Unless it {@code wraps}, the legend keeps to one row, so that the map never moves. Entries that
   * do not fit go in its menu.
   */
  public Legend(MapCanvas map, ObservableValue<Boolean> wraps) {
    this.wraps = wraps;
    setPrefWidth(0);
    widthProperty().addListener((value, before, now) -> Platform.runLater(this::refresh));
    this.map = map;
    entries = new LegendEntries(map.view());
    setId("legend");
    more.setId("more-layers");
    more.setPopupSide(Side.TOP);
    Tips.give(more, LegendEntries.MENU_HELP);
    map.legend()
        .addListener(
            (value, before, now) -> {
              // While only a sample changes, the buttons stay, and keep a click or the focus.
              if (before.keySet().equals(now.keySet())) {
                refresh();
              } else {
                rebuild();
              }
            });
    map.view().hiddenLayers().onChange(this::refresh);
    map.themeProperty().addListener((value, before, now) -> rebuild());
  }

  private void rebuild() {
    getChildren().setAll(map.legend().getValue().keySet().stream().map(this::entry).toList());

    getChildren().add(more);
    getChildren().forEach(entry -> entry.managedProperty().bind(entry.visibleProperty()));
    refresh();
  }

  private void refresh() {
    applyCss();
    List<Layer> inMenu = new ArrayList<>();
    double room = wraps.getValue() ? Double.POSITIVE_INFINITY : getWidth() - MENU_WIDTH;
    for (Node node : getChildren()) {
      if (node instanceof ToggleButton entry) {
        Layer layer = (Layer) entry.getUserData();
        entry.setSelected(entries.isShown(layer));
        entry.setGraphic(layer.glyph() == Layer.Glyph.NONE ? null : sample(layer));
        room -= entries.isInMenu(layer) ? 0 : entry.prefWidth(-1) + getHgap();
        entry.setVisible(!entries.isInMenu(layer) && room >= 0);
        if (!entry.isVisible()) {
          inMenu.add(layer);
        }
      }
    }
    more.setText(room < 0 ? "More" : LegendEntries.MENU);
    more.setVisible(!inMenu.isEmpty());
    more.getItems().setAll(inMenu.stream().map(this::item).toList());
  }

  private MenuItem item(Layer layer) {
    CheckMenuItem item = new CheckMenuItem(layer.label(), sample(layer));
    item.setMnemonicParsing(false);
    item.setSelected(entries.isShown(layer));
    item.setOnAction(event -> entries.flip(layer));
    return item;
  }

  private ToggleButton entry(Layer layer) {
    ToggleButton entry = new ToggleButton(layer.label());
    // A layer may have the name of a student's variable, whose underscores must stay.
    entry.setMnemonicParsing(false);
    entry.setId("layer-" + Settings.spelling(layer.id()));
    entry.setUserData(layer);
    Tips.give(entry, "Click to show or hide");
    entry.setOnAction(event -> entries.flip(layer));
    return entry;
  }

  private Canvas sample(Layer layer) {
    Canvas canvas = new Canvas(LayerSample.FRAME.width(), LayerSample.FRAME.height());
    new CanvasPainter(canvas)
        .paint(
            map.legend().getValue().getOrDefault(layer, List.of()),
            new Viewport(LayerSample.FRAME, 1),
            map.themeProperty().get());
    return canvas;
  }
}
