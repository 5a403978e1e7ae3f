package org.sightline.window.canvas;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import org.sightline.scene.Layer;
import org.sightline.scene.Viewport;
import org.sightline.scene.overlay.LayerSample;
import org.sightline.window.shell.Tips;
import org.sightline.world.LayerId;
import org.sightline.world.setting.Settings;

/** Explains the layers that are shown; each entry is a switch for its layer. */
public final class Legend extends FlowPane {
  /** If more layers than this are switched off, their entries move into a menu. */
  private static final int MOST_OFF = 2;

  private final MapCanvas map;

  /** The layers that the user switched off here. Their entries stay out of the menu. */
  private final Set<LayerId> clicked = EnumSet.noneOf(LayerId.class);

  public Legend(MapCanvas map) {
    this.map = map;
    setId("legend");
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

  private Set<LayerId> hidden() {
    return map.view().hiddenLayers().get();
  }

  private void rebuild() {
    getChildren().setAll(map.legend().getValue().keySet().stream().map(this::entry).toList());
    MenuButton more = new MenuButton("More");
    more.setId("more-layers");
    more.setPopupSide(Side.TOP);
    Tips.give(more, "The layers that this bookmark leaves out");
    getChildren().add(more);
    getChildren().forEach(entry -> entry.managedProperty().bind(entry.visibleProperty()));
    refresh();
  }

  private void refresh() {
    clicked.retainAll(hidden());
    List<Layer> off =
        map.legend().getValue().keySet().stream()
            .filter(layer -> hidden().contains(layer.id()) && !clicked.contains(layer.id()))
            .toList();
    List<Layer> inMenu = off.size() > MOST_OFF ? off : List.of();
    for (Node node : getChildren()) {
      if (node instanceof ToggleButton entry) {
        Layer layer = (Layer) entry.getUserData();
        entry.setSelected(!hidden().contains(layer.id()));
        entry.setVisible(!inMenu.contains(layer));
        entry.setGraphic(layer.glyph() == Layer.Glyph.NONE ? null : sample(layer));
      } else if (node instanceof MenuButton more) {
        more.setVisible(!inMenu.isEmpty());
        more.getItems().setAll(inMenu.stream().map(this::item).toList());
      }
    }
  }

  private MenuItem item(Layer layer) {
    MenuItem item = new MenuItem(layer.label(), sample(layer));
    item.setOnAction(event -> map.view().setShown(layer.id(), true));
    return item;
  }

  private ToggleButton entry(Layer layer) {
    ToggleButton entry = new ToggleButton(layer.label());
    // A layer may have the name of a student's variable, whose underscores must stay.
    entry.setMnemonicParsing(false);
    entry.setId("layer-" + Settings.spelling(layer.id()));
    entry.setUserData(layer);
    Tips.give(entry, "Click to show or hide");
    entry.setOnAction(
        event -> {
          clicked.add(layer.id());
          map.view().setShown(layer.id(), entry.isSelected());
        });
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
