package org.sightline.topic.search;

import static org.sightline.scene.Colour.BLUE;
import static org.sightline.scene.Colour.GREEN;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Colour.ORANGE;
import static org.sightline.scene.Colour.PAPER;
import static org.sightline.scene.Colour.PURPLE;
import static org.sightline.scene.Colour.VERMILION;
import static org.sightline.scene.Colour.YELLOW;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import org.sightline.scene.Colour;
import org.sightline.scene.Layer;
import org.sightline.scene.Layer.Glyph;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.world.LayerId;

/** The layers and roles in which a search is drawn. */
public final class SearchRoles {
  public static final Layer CLOSED_LAYER =
      new Layer(LayerId.CLOSED, "Closed set", Glyph.SQUARE, fill(ORANGE.faint(0.3)));
  public static final Layer CLOSED_BACKWARD_LAYER =
      new Layer(LayerId.CLOSED_BACKWARD, "From the goal", Glyph.SQUARE, fill(PURPLE.faint(0.3)));
  public static final Layer EXPANDED_LAYER =
      new Layer(LayerId.EXPANDED, "Expanded", Glyph.SQUARE, fill(ORANGE.faint(0.3)));
  public static final Layer EARLIER_LAYER =
      new Layer(LayerId.EARLIER, "In earlier rounds", Glyph.SQUARE, fill(INK.faint(0.13)));
  public static final Layer CURRENT_LAYER =
      new Layer(
          LayerId.CURRENT, "Current", Glyph.SQUARE, fill(YELLOW.faint(0.8, 0.35)).edged(INK, 3));
  public static final Layer PARENTS_LAYER =
      new Layer(LayerId.PARENTS, "Parents", Glyph.ARROW, line(INK.faint(0.6), 1.3).coverable());
  public static final Layer PARENT_EDGES_LAYER =
      new Layer(LayerId.PARENT_EDGES, "To parent", Glyph.LINE, line(INK, 2.8));
  public static final Layer SCANS_LAYER =
      new Layer(LayerId.SCANS, "Scans", Glyph.LINE, line(GREEN, 3.5));
  public static final Layer MEETING_LAYER =
      new Layer(LayerId.MEETING, "Meeting", Glyph.RING, line(VERMILION, 4));
  public static final Layer HEAT_LAYER =
      new Layer(LayerId.HEAT, "h heat", Glyph.SQUARE, fill(VERMILION.faint(0.3)));
  public static final Layer OVERESTIMATE_LAYER =
      new Layer(LayerId.OVERESTIMATE, "h too high", Glyph.SQUARE, fill(INK.faint(0.14)));
  public static final Layer INCONSISTENT_LAYER =
      new Layer(LayerId.INCONSISTENT, "h inconsistent", Glyph.LINE, line(VERMILION, 4).dashed(6));
  public static final Layer UNSEEN_LAYER =
      new Layer(
          LayerId.UNSEEN,
          "Not seen",
          Glyph.SQUARE,
          fill(Colour.of(0x8A93A1, 0x000000, 0x606060).faint(0.5, 0.62)));
  public static final Layer PLAN_LAYER =
      new Layer(LayerId.PLAN, "Planned path", Glyph.LINE, line(BLUE.faint(0.6), 5));

  public static final Role CLOSED = CLOSED_LAYER.role();
  public static final Role CURRENT = CURRENT_LAYER.role();
  public static final Role NEIGHBOUR = CURRENT_LAYER.role(line(INK, 2.5).dashed(5));
  public static final Role PARENT = PARENTS_LAYER.role();
  public static final Role GOAL = Role.of(line(PURPLE, 3));
  public static final Role CLOSED_BACKWARD = CLOSED_BACKWARD_LAYER.role();
  public static final Role OPEN_BACKWARD = Roles.OPEN_LAYER.role(fill(PURPLE.faint(0.7)));
  public static final Role SCAN = SCANS_LAYER.role();
  public static final Role SIDE_SCAN = SCANS_LAYER.role(line(GREEN.faint(0.8), 1.5).dashed(4));
  public static final Role MEETING = MEETING_LAYER.role();
  public static final Role HEAT_3 = HEAT_LAYER.role();
  public static final Role HEAT_1 = HEAT_LAYER.role(fill(VERMILION.faint(0.04)));
  public static final Role HEAT_2 = HEAT_LAYER.role(fill(VERMILION.faint(0.17)));
  public static final Role HEAT_4 = HEAT_LAYER.role(fill(VERMILION.faint(0.45)));
  public static final Role HEAT_5 = HEAT_LAYER.role(fill(VERMILION.faint(0.62)));
  public static final Role OVERESTIMATE = OVERESTIMATE_LAYER.role();
  public static final Role PLAN = PLAN_LAYER.role();

  /** A cell of the path, where numbers leave little room for its line. */
  public static final Role PLAN_CELL = PLAN_LAYER.role(line(BLUE, 3));

  public static final Role NODE_NUMBERS =
      Roles.NUMBERS_LAYER.role(fill(PAPER.faint(0.85)).edged(BLUE, 0));
  public static final Role PARENT_EDGE = PARENT_EDGES_LAYER.role();
  public static final Role TRIED_EDGE = CURRENT_LAYER.role(line(YELLOW.faint(0.7), 11));
  public static final Role FAR_BACKWARD = CLOSED_BACKWARD_LAYER.role(fill(PURPLE));

  /** In a search that closes nothing. */
  public static final Role EXPANDED = EXPANDED_LAYER.role();

  public static final Role EARLIER = EARLIER_LAYER.role();
  public static final Role INCONSISTENT = INCONSISTENT_LAYER.role();
  public static final Role INCONSISTENT_MOVE = INCONSISTENT_LAYER.role(line(VERMILION, 2));
  public static final Role UNSEEN = UNSEEN_LAYER.role();

  private SearchRoles() {}
}
