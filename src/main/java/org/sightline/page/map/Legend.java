package org.sightline.page.map;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sightline.page.dom.CanvasSurface;
import org.sightline.page.dom.Tag;
import org.sightline.page.shell.Icon;
import org.sightline.page.shell.PageView;
import org.sightline.scene.Layer;
import org.sightline.scene.Mark;
import org.sightline.scene.overlay.LayerSample;
import org.sightline.session.Action;
import org.sightline.session.view.LegendEntries;
import org.sightline.world.setting.Settings;

/** Explains the layers; each entry is a switch for its layer. */
final class Legend {
  private final PageView page;
  private final LegendEntries entries;
  private final Map<List<Object>, Tag> samples = new HashMap<>();
  private Map<Layer, List<Mark>> layers = Map.of();

  Legend(PageView page) {
    this.page = page;
    entries = new LegendEntries(page.session.view());
  }

  /**
   * Takes the layers of the map that was just drawn. If they have changed, the page is drawn again.
   */
  void list(Map<Layer, List<Mark>> drawn) {
    if (!drawn.equals(layers)) {
      layers = drawn;
      page.loop.request();
    }
  }

  Tag tag() {
    return Tag.div(
        "under-map",
        Tag.div("sideways")
            .id("legend")
            .with("role", "group")
            .with("aria-label", "Layers")
            .add(
                layers.keySet().stream().filter(layer -> !entries.isInMenu(layer)).map(this::entry))
            .add(menu()),
        page.button(Action.ZOOM_IN, Icon.PLUS.tag()),
        page.button(Action.ZOOM_OUT, Icon.MINUS.tag()),
        page.button(Action.FIT, Icon.FIT.tag()));
  }

  private Tag menu() {
    List<Layer> off = layers.keySet().stream().filter(entries::isInMenu).toList();
    return Tag.when(
        !off.isEmpty(),
        () ->
            Tag.select(
                    LegendEntries.MENU,
                    off.stream().map(Layer::label).toList(),
                    -1,
                    i -> entries.flip(off.get(i)))
                .id("more-layers")
                .with("title", LegendEntries.MENU_HELP));
  }

  private Tag entry(Layer layer) {
    return Tag.of(
            "button",
            Tag.when(layer.glyph() != Layer.Glyph.NONE, () -> sample(layer)),
            Tag.plain(layer.label()))
        .id("layer-" + Settings.spelling(layer.id()))
        .pressed(entries.isShown(layer))
        .onClick(() -> entries.flip(layer));
  }

  private Tag sample(Layer layer) {
    List<Mark> marks = layers.getOrDefault(layer, List.of());
    return samples.computeIfAbsent(
        List.of(marks, page.theme()),
        any ->
            CanvasSurface.diagram("", LayerSample.FRAME.height(), page.theme(), frame -> marks)
                .with("aria-hidden", "true"));
  }
}
