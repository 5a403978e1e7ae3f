package org.sightline.topic.navigation;

import static org.sightline.scene.Colour.BLUE;
import static org.sightline.scene.Colour.GREEN;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Colour.ORANGE;
import static org.sightline.scene.Colour.PAPER;
import static org.sightline.scene.Colour.PURPLE;
import static org.sightline.scene.Colour.SKY;
import static org.sightline.scene.Colour.VERMILION;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import org.sightline.scene.Colour;
import org.sightline.scene.Layer;
import org.sightline.scene.Layer.Glyph;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Tags;
import org.sightline.topic.search.SearchRoles;
import org.sightline.world.LayerId;

/** The layers and roles in which meshes, funnels, flow fields and D* Lite are drawn. */
public final class NavigationRoles {
  public static final Layer KEPT_LAYER =
      new Layer(LayerId.KEPT, "Kept", Glyph.SQUARE, fill(GREEN.faint(0.22)));
  public static final Layer CHANGED_LAYER =
      new Layer(LayerId.CHANGED, "Moves changed", Glyph.SQUARE, line(VERMILION, 2));
  public static final Layer G_AND_RHS_LAYER =
      new Layer(LayerId.G_AND_RHS, "g rhs", Glyph.NONE, line(INK, 0));
  public static final Layer GROWN_LAYER =
      new Layer(LayerId.GROWN, "Grown obstacle", Glyph.LINE, line(INK.faint(0.75), 1.4));
  public static final Layer MESH_LAYER =
      new Layer(LayerId.MESH, "Mesh", Glyph.SQUARE, fill(SKY.faint(0.18)));
  public static final Layer EDGES_LAYER =
      new Layer(LayerId.EDGES, "Edge", Glyph.LINE, line(BLUE.faint(0.55), 1.2).coverable());
  public static final Layer JOINS_LAYER =
      new Layer(LayerId.JOINS, "Join", Glyph.LINE, line(PURPLE.faint(0.9), 1.5).dashed(5));
  public static final Layer CORRIDOR_LAYER =
      new Layer(
          LayerId.CORRIDOR,
          "Corridor",
          Glyph.SQUARE,
          fill(Colour.of(0xFFE2A8, 0x5A4410, 0x5A4410).faint(0.8)));
  public static final Layer FUNNEL_LAYER =
      new Layer(LayerId.FUNNEL, "Funnel", Glyph.SQUARE, fill(GREEN.faint(0.28)));
  public static final Layer FLOW_LAYER =
      new Layer(LayerId.FLOW, "Flow field", Glyph.ARROW, line(BLUE.faint(0.85), 1.5).coverable());
  public static final Layer FLOW_COSTS_LAYER =
      new Layer(LayerId.FLOW_COSTS, "Cost to target", Glyph.NONE, line(INK.faint(0.8), 0));

  public static final Role KEPT = KEPT_LAYER.role();
  public static final Role CHANGED = CHANGED_LAYER.role();
  public static final Role G_NUMBER = G_AND_RHS_LAYER.role();
  public static final Role GROWN = GROWN_LAYER.role();
  public static final Role MESH = MESH_LAYER.role();
  public static final Role PORTAL = MESH_LAYER.role(line(BLUE.faint(0.75), 1.2).coverable());
  public static final Role MERGED_SIDE = MESH_LAYER.role(line(INK, 1.5).dashed(4));
  public static final Role TRIED_SIDE = SearchRoles.CURRENT_LAYER.role(line(INK, 2.8));
  public static final Role NETWORK_EDGE = EDGES_LAYER.role();
  public static final Role WAYPOINT_EDGE = EDGES_LAYER.role(line(BLUE.faint(0.8), 2));
  public static final Role LEFT_OUT = EDGES_LAYER.role(line(VERMILION.faint(0.8), 1.5).dashed(5));

  /** Between two waypoints, whether a tank can use it or not. */
  public static final Role DRAWN_EDGE = Role.of(line(INK.faint(0.45), 1.2).dashed(3).coverable());

  public static final Role OPEN_NODE = Roles.OPEN_LAYER.role(fill(SKY).edged(BLUE, 2));
  public static final Role CLOSED_NODE =
      SearchRoles.CLOSED_LAYER.role(fill(ORANGE).edged(INK.faint(0.7), 1));
  public static final Role POINT_PARENT =
      SearchRoles.PARENT_EDGES_LAYER.role(line(INK.faint(0.85), 2));
  public static final Role JOIN = JOINS_LAYER.role();
  public static final Role CORRIDOR = CORRIDOR_LAYER.role();
  public static final Role CORRIDOR_PORTAL = CORRIDOR_LAYER.role(line(INK.faint(0.7), 1.5));
  public static final Role FUNNEL = FUNNEL_LAYER.role();
  public static final Role APEX = FUNNEL_LAYER.role(fill(INK));
  public static final Role PORTAL_END = FUNNEL_LAYER.role(fill(PAPER).edged(INK, 1.2));
  public static final Role FUNNEL_LEFT = FUNNEL_LAYER.role(line(BLUE, 3));
  public static final Role FUNNEL_RIGHT = FUNNEL_LAYER.role(line(VERMILION, 3));
  public static final Role FUNNEL_ONWARD =
      FUNNEL_LAYER.role(line(INK.faint(0.6), 1.2).dashed(4).coverable());
  public static final Role LEFT_TAG = FUNNEL_LAYER.role(Tags.tinted(BLUE));
  public static final Role RIGHT_TAG = FUNNEL_LAYER.role(Tags.tinted(VERMILION));
  public static final Role FLOW = FLOW_LAYER.role();
  public static final Role FLOW_COST = FLOW_COSTS_LAYER.role();

  private NavigationRoles() {}
}
