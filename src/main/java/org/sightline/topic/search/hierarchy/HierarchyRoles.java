package org.sightline.topic.search.hierarchy;

import static org.sightline.scene.Colour.BLUE;
import static org.sightline.scene.Colour.GREEN;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Colour.ORANGE;
import static org.sightline.scene.Colour.PURPLE;
import static org.sightline.scene.Colour.VERMILION;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import org.sightline.scene.Layer;
import org.sightline.scene.Layer.Glyph;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.topic.search.SearchRoles;
import org.sightline.world.LayerId;

/** The layers and roles in which HPA* is drawn. */
final class HierarchyRoles {
  private static final Layer CLUSTERS_LAYER =
      new Layer(
          LayerId.CLUSTERS,
          "Clusters",
          Glyph.LINE,
          line(INK.faint(0.85), 2.5).dashed(9).coverable());
  private static final Layer REBUILT_LAYER =
      new Layer(
          LayerId.REBUILT,
          "Rebuilt",
          Glyph.SQUARE,
          fill(VERMILION.faint(0.14)).edged(VERMILION, 2.5));
  private static final Layer ENTRANCES_LAYER =
      new Layer(LayerId.ENTRANCES, "Entrances", Glyph.SQUARE, line(GREEN, 2.5));
  private static final Layer ABSTRACT_PATH_LAYER =
      new Layer(LayerId.ABSTRACT_PATH, "Abstract path", Glyph.LINE, line(PURPLE, 3.5).dashed(7));

  static final Role BORDER = CLUSTERS_LAYER.role();
  static final Role FINE_BORDER = CLUSTERS_LAYER.role(line(INK.faint(0.35), 1).coverable());
  static final Role REBUILT = REBUILT_LAYER.role();
  static final Role ENTRANCE = ENTRANCES_LAYER.role();
  static final Role FAR_ENTRANCE = ENTRANCES_LAYER.role(fill(GREEN));
  static final Role FAR_OPEN = Roles.OPEN_LAYER.role(fill(BLUE));
  static final Role FAR_CLOSED = SearchRoles.CLOSED_LAYER.role(fill(ORANGE));
  static final Role EDGE = ENTRANCES_LAYER.role(line(GREEN.faint(0.75), 1.4).coverable());
  static final Role EDGE_IN_HAND = ENTRANCES_LAYER.role(line(GREEN, 2.5));
  static final Role ABSTRACT_PATH = ABSTRACT_PATH_LAYER.role();

  /** The refined path where smoothing has not reached it, or has replaced it. */
  static final Role ROUGH_PATH = SearchRoles.PLAN_LAYER.role(line(BLUE.faint(0.8), 2).dashed(3));

  private HierarchyRoles() {}
}
