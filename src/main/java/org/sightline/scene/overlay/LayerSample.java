package org.sightline.scene.overlay;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Layer;
import org.sightline.scene.Mark;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;

/** The little picture beside a layer's name in a legend. */
public final class LayerSample {
  public static final Box FRAME = new Box(0, 0, 16, 16);

  /** The sample of a user's picture. Its wash alone would look like a box to tick. */
  private static final List<Mark> LANDSCAPE =
      List.of(
          new Mark.Area(Roles.SAMPLE_SKY, FRAME.grown(-1.5).corners()),
          new Mark.Area(
              Roles.SAMPLE_HILL,
              List.of(
                  new Point(1.5, 14.5),
                  new Point(6, 6),
                  new Point(9.5, 11),
                  new Point(11.5, 8.5),
                  new Point(14.5, 14.5))));

  private LayerSample() {}

  /**
   * The layers of a picture's panes, each with its sample. A sample has the layer's main role if
   * that is drawn, and otherwise the first that is, so "Sight" is orange while the only cone is
   * orange.
   */
  public static Map<Layer, List<Mark>> legend(List<Sketch> panes) {
    Map<Role, Layer.Glyph> drawn = new LinkedHashMap<>();
    panes.forEach(pane -> drawn.putAll(pane.drawn()));
    Map<Layer, List<Mark>> legend = new TreeMap<>(Layer.IN_LEGEND_ORDER);
    for (Sketch pane : panes) {
      pane.legend().forEach(layer -> legend.put(layer, of(layer, drawn)));
    }
    return legend;
  }

  private static List<Mark> of(Layer layer, Map<Role, Layer.Glyph> drawn) {
    if (layer == Roles.PICTURE_LAYER) {
      return LANDSCAPE;
    }
    Role role =
        drawn.containsKey(layer.role())
            ? layer.role()
            : drawn.keySet().stream()
                .filter(each -> layer.equals(each.layer()))
                .findFirst()
                .orElse(layer.role());
    boolean isUsual =
        role.equals(layer.role())
            || layer.glyph() == Layer.Glyph.NONE
            || layer.glyph() == Layer.Glyph.ARROW;
    Point left = new Point(0, FRAME.height() / 2);
    Mark line = new Mark.Polyline(role, List.of(left, left.plus(FRAME.width(), 0)));
    return switch (isUsual ? layer.glyph() : drawn.getOrDefault(role, layer.glyph())) {
      case SQUARE ->
          (role == Roles.OPEN
                  ? Stream.of(Roles.GROUND, role, Roles.OPEN_BORDER)
                  : Stream.of(Roles.GROUND, role))
              .<Mark>map(each -> new Mark.Area(each, FRAME.grown(-1.5).corners()))
              .toList();
      case RING -> List.of(new Mark.Disc(role, FRAME.centre(), FRAME.width() / 2 - 2));
      case LINE -> List.of(line);
      case ARROW ->
          List.of(line, new Mark.Polyline(role, List.of(left.plus(5, -4), left, left.plus(5, 4))));
      case NONE -> List.of();
    };
  }
}
