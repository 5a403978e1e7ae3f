package org.sightline.session.view;

import java.util.EnumSet;
import java.util.Set;
import org.sightline.scene.Layer;
import org.sightline.world.LayerId;

/**
 * Sorts a picture's layers into the legend's entries and its menu. The legend explains what is on
 * the map, so a layer that is switched off waits in the menu.
 */
public final class LegendEntries {
  public static final String MENU = "Hidden";
  public static final String MENU_HELP = "The layers that are switched off";

  private final MapView view;

  /**
   * The layers that the user switched off in the legend. Each stays under the pointer, to be
   * switched on again.
   */
  private final Set<LayerId> clicked = EnumSet.noneOf(LayerId.class);

  public LegendEntries(MapView view) {
    this.view = view;
    view.hiddenLayers().listen((before, now) -> clicked.retainAll(now));
  }

  public boolean isShown(Layer layer) {
    return !view.hiddenLayers().get().contains(layer.id());
  }

  public boolean isInMenu(Layer layer) {
    return !isShown(layer) && !clicked.contains(layer.id());
  }

  public void flip(Layer layer) {
    if (isShown(layer)) {
      clicked.add(layer.id());
    }
    view.setShown(layer.id(), !isShown(layer));
  }
}
