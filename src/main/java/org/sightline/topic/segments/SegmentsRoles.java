package org.sightline.topic.segments;

import static org.sightline.scene.Colour.BLUE;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Colour.ORANGE;
import static org.sightline.scene.Colour.VERMILION;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import org.sightline.scene.Role;
import org.sightline.scene.Roles;

/** The layers and roles in which the segment lab is drawn. */
public final class SegmentsRoles {

  public static final Role LAB_FIRST = Role.of(line(BLUE.faint(0.7), 7));
  public static final Role LAB_SECOND = Role.of(line(VERMILION, 3));
  public static final Role LAB_TILE = Role.of(fill(ORANGE.faint(0.3)).edged(ORANGE, 2));
  public static final Role WORKING_DONE =
      Roles.WORKING_LAYER.role(fill(INK.faint(0.15)).edged(INK.faint(0.5), 1));

  private SegmentsRoles() {}
}
