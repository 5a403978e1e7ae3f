package org.sightline.topic.code;

import static org.sightline.scene.Colour.BLUE;
import static org.sightline.scene.Colour.GREEN;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Colour.PAPER;
import static org.sightline.scene.Colour.VERMILION;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import org.sightline.scene.Layer;
import org.sightline.scene.Layer.Glyph;
import org.sightline.scene.Role;
import org.sightline.scene.Tags;
import org.sightline.world.LayerId;

/** The layers and roles in which a student's code is drawn. */
public final class CodeRoles {
  public static final Layer ORDER_LAYER =
      new Layer(LayerId.ORDER, "Order", Glyph.NONE, line(INK, 0));
  public static final Layer CHEAPEST_LAYER =
      new Layer(LayerId.CHEAPEST, "Cheapest", Glyph.LINE, line(GREEN, 3.5).dashed(6));
  public static final Layer RAYS_LAYER =
      new Layer(LayerId.RAYS, "Rays and sight lines", Glyph.LINE, line(GREEN, 1.8));
  public static final Layer STUDENT_DRAWING_LAYER =
      new Layer(LayerId.OWN_DRAWING, "Your drawing", Glyph.LINE, line(BLUE, 2.5));

  public static final Role ORDER = ORDER_LAYER.role();
  public static final Role CHEAPEST = CHEAPEST_LAYER.role();
  public static final Role RAY = RAYS_LAYER.role();
  public static final Role BLOCKED_RAY = RAYS_LAYER.role(line(VERMILION, 1.8));
  public static final Role STUDENT_LINE = STUDENT_DRAWING_LAYER.role();
  public static final Role STUDENT_POINT = STUDENT_DRAWING_LAYER.role(fill(BLUE).edged(PAPER, 1));
  public static final Role STUDENT_LABEL = STUDENT_DRAWING_LAYER.role(Tags.tinted(BLUE));

  private CodeRoles() {}
}
