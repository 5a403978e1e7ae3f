package org.sightline.topic.crowd;

import static org.sightline.scene.Colour.BLUE;
import static org.sightline.scene.Colour.GREEN;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Colour.ORANGE;
import static org.sightline.scene.Colour.PURPLE;
import static org.sightline.scene.Colour.STONE;
import static org.sightline.scene.Colour.VERMILION;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import org.sightline.scene.Colour;
import org.sightline.scene.Layer;
import org.sightline.scene.Layer.Glyph;
import org.sightline.scene.Role;
import org.sightline.scene.Tags;
import org.sightline.world.LayerId;

/** The layers and roles in which forces and velocities are drawn. */
public final class CrowdRoles {
  public static final Layer FORCES_LAYER =
      new Layer(LayerId.FORCES, "Force", Glyph.ARROW, line(BLUE, 3));
  public static final Layer SUM_LAYER = new Layer(LayerId.SUM, "Sum", Glyph.ARROW, line(INK, 2.5));
  public static final Layer VELOCITY_LAYER =
      new Layer(LayerId.VELOCITY, "Velocity", Glyph.ARROW, line(GREEN.faint(0.7), 2));

  public static final Role GOAL_POINT = Role.of(line(PURPLE.faint(0.8), 1.5));
  public static final Role WATCHED = Role.of(line(INK.faint(0.8), 1.5));
  public static final Role NEIGHBOUR_BODY = Role.of(line(VERMILION, 2.5));
  public static final Role CONTACT = Role.of(line(VERMILION, 2.5));
  public static final Role FIRST_FORCE = FORCES_LAYER.role();
  public static final Role SECOND_FORCE = FORCES_LAYER.role(line(VERMILION, 3));
  public static final Role THIRD_FORCE = FORCES_LAYER.role(line(PURPLE, 3));
  public static final Role FOURTH_FORCE = FORCES_LAYER.role(line(ORANGE, 3));
  public static final Role FIRST_FORCE_TAG = FORCES_LAYER.role(Tags.tinted(BLUE));
  public static final Role SECOND_FORCE_TAG = FORCES_LAYER.role(Tags.tinted(VERMILION));
  public static final Role THIRD_FORCE_TAG = FORCES_LAYER.role(Tags.tinted(PURPLE));
  public static final Role FOURTH_FORCE_TAG = FORCES_LAYER.role(Tags.tinted(ORANGE));
  public static final Role FORCE_CAUSE =
      FORCES_LAYER.role(line(INK.faint(0.7), 1.5).dashed(3).coverable());
  public static final Role SUM = SUM_LAYER.role();
  public static final Role SUM_TAG = SUM_LAYER.role(Tags.tinted(Colour.YELLOW));
  public static final Role VELOCITY = VELOCITY_LAYER.role();
  public static final Role SPEED_LIMIT = Role.of(line(INK.faint(0.6), 1.5));
  public static final Role SAFE = Role.of(fill(GREEN.faint(0.26)));
  public static final Role VELOCITY_OBSTACLE =
      Role.of(fill(VERMILION.faint(0.2)).edged(VERMILION.faint(0.8), 1.2));
  public static final Role OBSTACLE_TAG = Role.of(Tags.tinted(VERMILION));
  public static final Role ESCAPE = Role.of(line(INK.faint(0.7), 1.5).dashed(3));
  public static final Role HALF_PLANE = Role.of(line(INK, 2.2));
  public static final Role HATCH = Role.of(line(INK.faint(0.7), 1).coverable());
  public static final Role EARLIER_PLANE = Role.of(line(INK.faint(0.35), 1).coverable());
  public static final Role WALL_PLANE = Role.of(line(STONE, 4));
  public static final Role PREFERRED = Role.of(line(BLUE, 3));
  public static final Role PREFERRED_TAG = Role.of(Tags.tinted(BLUE));
  public static final Role CHOSEN_VELOCITY = Role.of(line(GREEN, 4));

  private CrowdRoles() {}
}
