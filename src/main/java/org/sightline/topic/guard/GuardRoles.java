package org.sightline.topic.guard;

import static org.sightline.scene.Colour.BLUE;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Colour.ORANGE;
import static org.sightline.scene.Colour.PAPER;
import static org.sightline.scene.Colour.PURPLE;
import static org.sightline.scene.Colour.SKY;
import static org.sightline.scene.Colour.VERMILION;
import static org.sightline.scene.Colour.YELLOW;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import org.sightline.scene.Layer;
import org.sightline.scene.Layer.Glyph;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.world.LayerId;

/** The layers and roles in which guards are drawn. */
public final class GuardRoles {
  public static final Layer KEPT_DISTANCE_LAYER =
      new Layer(LayerId.KEPT_DISTANCE, "Distance kept", Glyph.RING, line(BLUE, 1.5).dashed(8));
  public static final Layer ALERTS_LAYER =
      new Layer(LayerId.ALERTS, "Alert", Glyph.ARROW, line(VERMILION, 3));

  public static final Role SEARCHING_CONE =
      Roles.CONES_LAYER.role(fill(YELLOW.faint(0.3)).edged(ORANGE, 1.5).dashed(6));
  public static final Role NEAR =
      Roles.CONES_LAYER.role(fill(SKY.faint(0.15)).edged(BLUE.faint(0.7), 1.2).dashed(3));
  public static final Role ALERT = ALERTS_LAYER.role();
  public static final Role LAST_SEEN =
      ALERTS_LAYER.role(fill(PURPLE.faint(0.25)).edged(PURPLE, 2).dashed(3));
  public static final Role LAST_SEEN_TAG = ALERTS_LAYER.role(fill(PAPER.faint(0.85)).edged(INK, 0));
  public static final Role COUNTDOWN = ALERTS_LAYER.role(line(ORANGE, 4));
  public static final Role SIGHT_LINE = Role.of(line(VERMILION, 3));
  public static final Role NO_SIGHT = Role.of(line(INK, 2).dashed(5));
  public static final Role KEPT_DISTANCE = KEPT_DISTANCE_LAYER.role();
  public static final Role LANE_SEARCHING = Role.of(fill(YELLOW.faint(0.9, 0.5)));
  public static final Role LANE_OUT = Role.of(fill(BLUE.faint(0.4)));

  private GuardRoles() {}
}
