package org.sightline.topic.circumnavigate;

import static org.sightline.scene.Colour.BLUE;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Colour.ORANGE;
import static org.sightline.scene.Colour.PAPER;
import static org.sightline.scene.Colour.YELLOW;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import org.sightline.scene.Colour;
import org.sightline.scene.Layer;
import org.sightline.scene.Layer.Glyph;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Tags;
import org.sightline.world.LayerId;

/** The layers and roles in which detours are drawn. */
public final class CircumnavigateRoles {
  public static final Layer CLOCKWISE_LAYER =
      new Layer(LayerId.CLOCKWISE, "Clockwise", Glyph.LINE, line(BLUE, 3.5));
  public static final Layer COUNTER_CLOCKWISE_LAYER =
      new Layer(
          LayerId.COUNTER_CLOCKWISE, "Counter-clockwise", Glyph.LINE, line(ORANGE, 3.5).dashed(9));
  public static final Layer GOAL_LINE_LAYER =
      new Layer(LayerId.GOAL_LINE, "Start to goal", Glyph.LINE, line(BLUE, 1.5).dashed(8));

  public static final Role CORNER = Roles.OUTLINE_LAYER.role(fill(PAPER).edged(INK, 1.5));
  public static final Role CORNER_NUMBER =
      Roles.OUTLINE_LAYER.role(fill(PAPER.faint(0.85)).edged(INK, 0));
  public static final Role CORNER_MARK = Roles.OUTLINE_LAYER.role(Tags.tinted(Colour.YELLOW));
  public static final Role CLOCKWISE = CLOCKWISE_LAYER.role();
  public static final Role CLOCKWISE_TAG = CLOCKWISE_LAYER.role(Tags.tinted(BLUE));
  public static final Role COUNTER_CLOCKWISE = COUNTER_CLOCKWISE_LAYER.role();
  public static final Role COUNTER_CLOCKWISE_TAG =
      COUNTER_CLOCKWISE_LAYER.role(Tags.tinted(ORANGE));
  public static final Role CHOSEN = Role.of(line(YELLOW.faint(0.55), 13));
  public static final Role ESTIMATE = Role.of(line(INK.faint(0.7), 1.5).dashed(2));
  public static final Role GOAL_LINE = GOAL_LINE_LAYER.role();

  private CircumnavigateRoles() {}
}
