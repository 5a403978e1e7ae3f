package org.sightline.topic.graph;

import static org.sightline.scene.Colour.BLUE;
import static org.sightline.scene.Colour.GREEN;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Colour.ORANGE;
import static org.sightline.scene.Colour.PAPER;
import static org.sightline.scene.Colour.VERMILION;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import org.sightline.scene.Layer;
import org.sightline.scene.Layer.Glyph;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Tags;
import org.sightline.topic.search.SearchRoles;
import org.sightline.world.LayerId;

/** The layers and roles in which a drawn graph and a search tree are drawn. */
public final class GraphRoles {
  public static final Layer TOO_HIGH_LAYER =
      new Layer(LayerId.TOO_HIGH, "h overestimates", Glyph.RING, line(VERMILION, 3).dashed(4));

  public static final Role OPEN_RING = Roles.OPEN_LAYER.role(line(BLUE, 3.5));
  public static final Role START_ARROW = Role.of(line(GREEN, 3));
  public static final Role EDGE = Role.of(line(INK.faint(0.5), 1.5));
  public static final Role EDGE_COST = Role.of(fill(PAPER).edged(INK, 0));
  public static final Role GRAPH_PATH = SearchRoles.PLAN_LAYER.role(line(BLUE.faint(0.55), 9));

  /** A graph from far out, where each edge is a few pixels. */
  public static final Role FAR_EDGE = Role.of(fill(INK.faint(0.3)));

  public static final Role FAR_OPEN = Roles.OPEN_LAYER.role(fill(BLUE));
  public static final Role FAR_CLOSED = SearchRoles.CLOSED_LAYER.role(fill(ORANGE));
  public static final Role TOO_HIGH = TOO_HIGH_LAYER.role();
  public static final Role TOO_HIGH_TAG = TOO_HIGH_LAYER.role(Tags.tinted(VERMILION));
  public static final Role INCONSISTENT_TAG =
      SearchRoles.INCONSISTENT_LAYER.role(Tags.tinted(VERMILION));

  private GraphRoles() {}
}
