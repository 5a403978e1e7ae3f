package org.sightline.topic.decision;

import static org.sightline.scene.Colour.BLUE;
import static org.sightline.scene.Colour.GREEN;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Colour.MOSS;
import static org.sightline.scene.Colour.ORANGE;
import static org.sightline.scene.Colour.PURPLE;
import static org.sightline.scene.Colour.SKY;
import static org.sightline.scene.Colour.VERMILION;
import static org.sightline.scene.Colour.YELLOW;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import org.sightline.scene.Layer;
import org.sightline.scene.Layer.Glyph;
import org.sightline.scene.Role;
import org.sightline.world.LayerId;

/** The layers and roles in which machines and trees are drawn. */
public final class DecisionRoles {
  public static final Layer WITHIN_LAYER =
      new Layer(LayerId.WITHIN, "Distance tested", Glyph.RING, line(BLUE, 1.5).dashed(8));

  public static final Role CHANGE_TAKEN = Role.of(line(BLUE, 4));
  public static final Role STATE_NOW = Role.of(line(INK, 4));
  public static final Role FIRST_STATE = Role.of(fill(SKY.faint(0.4)));
  public static final Role SECOND_STATE = Role.of(fill(ORANGE.faint(0.45)));
  public static final Role THIRD_STATE = Role.of(fill(PURPLE.faint(0.4)));
  public static final Role FOURTH_STATE = Role.of(fill(MOSS.faint(0.45)));
  public static final Role FIFTH_STATE = Role.of(fill(INK.faint(0.2)));
  public static final Role SUCCEEDED = Role.of(fill(GREEN.faint(0.35)));
  public static final Role FAILED = Role.of(fill(VERMILION.faint(0.22)));
  public static final Role RUNNING = Role.of(fill(YELLOW.faint(0.75, 0.3)).edged(INK, 3));
  public static final Role INTERRUPTED =
      Role.of(fill(PURPLE.faint(0.25)).edged(PURPLE, 3).dashed(4));
  public static final Role WITHIN = WITHIN_LAYER.role();
  public static final Role SIGN = Role.of(line(INK, 2));

  private DecisionRoles() {}
}
