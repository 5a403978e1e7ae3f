package org.sightline.topic.squad.planning;

import static org.sightline.scene.Colour.GREEN;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Colour.ORANGE;
import static org.sightline.scene.Colour.PURPLE;
import static org.sightline.scene.Colour.RUST;
import static org.sightline.scene.Colour.SKY;
import static org.sightline.scene.Colour.VERMILION;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import java.util.List;
import org.sightline.scene.Colour;
import org.sightline.scene.Layer;
import org.sightline.scene.Layer.Glyph;
import org.sightline.scene.Look;
import org.sightline.scene.Role;
import org.sightline.scene.Tags;
import org.sightline.world.LayerId;

/** The layers and roles in which a squad's planning is drawn. */
final class PlanRoles {
  /** The roles in one lane's colour. A {@code chip} lies under a time or an initial. */
  record Paint(Role chip, Role ghost) {}

  static final Layer TIMES_LAYER =
      new Layer(LayerId.TIMES, "Time in the cell", Glyph.SQUARE, chip(GREEN));
  static final Layer GHOSTS_LAYER =
      new Layer(LayerId.AT_TIME, "Tank at that time", Glyph.RING, ghost(GREEN));
  static final Layer CONFLICTS_LAYER =
      new Layer(
          LayerId.CONFLICTS, "Conflict", Glyph.SQUARE, fill(VERMILION.faint(0.25)).edged(RUST, 3));
  static final Layer FORBIDDEN_LAYER =
      new Layer(LayerId.FORBIDDEN, "Forbidden", Glyph.SQUARE, line(RUST, 3).dashed(5));
  static final Layer CLAIMS_LAYER =
      new Layer(LayerId.CLAIMS, "Next move", Glyph.ARROW, line(INK, 2.5));
  static final Layer PUSHES_LAYER = new Layer(LayerId.PUSHES, "Push", Glyph.ARROW, line(RUST, 5));

  static final Role FIRST_CHIP = TIMES_LAYER.role();
  static final Role FIRST_GHOST = GHOSTS_LAYER.role();
  static final Role SECOND_CHIP = TIMES_LAYER.role(chip(VERMILION));
  static final Role SECOND_GHOST = GHOSTS_LAYER.role(ghost(VERMILION));
  static final Role THIRD_CHIP = TIMES_LAYER.role(chip(PURPLE));
  static final Role THIRD_GHOST = GHOSTS_LAYER.role(ghost(PURPLE));
  static final Role FOURTH_CHIP = TIMES_LAYER.role(chip(ORANGE));
  static final Role FOURTH_GHOST = GHOSTS_LAYER.role(ghost(ORANGE));
  static final Role FIFTH_CHIP = TIMES_LAYER.role(chip(SKY));
  static final Role FIFTH_GHOST = GHOSTS_LAYER.role(ghost(SKY));

  static final Role TIME = TIMES_LAYER.role(line(INK, 0));
  static final Role INITIAL = GHOSTS_LAYER.role(line(INK, 0));
  static final Role CONFLICT = CONFLICTS_LAYER.role();
  static final Role OTHER_CONFLICT = CONFLICTS_LAYER.role(line(RUST, 1.5));
  static final Role CONFLICT_TAG = CONFLICTS_LAYER.role(Tags.tinted(VERMILION));
  static final Role FORBIDDEN = FORBIDDEN_LAYER.role();
  static final Role FORBIDDEN_TAG = FORBIDDEN_LAYER.role(Tags.tinted(VERMILION));
  static final Role CLAIM = CLAIMS_LAYER.role();
  static final Role PUSH = PUSHES_LAYER.role();

  /** A halo lies under an arrow, which may cross a tank of its own colour. */
  static final Role HALO = CLAIMS_LAYER.role(line(Colour.PAPER, 8));

  static final Role CONCERNED = Role.of(line(INK, 2.5));
  static final Role BRANCH = Role.of(line(INK.faint(0.6), 1.5));
  static final Role BRANCH_IN_HAND = Role.of(line(INK, 3));
  static final Role GOING_BACK = Role.of(line(RUST, 2).dashed(4));
  static final Role SOLVED_NODE = Role.of(fill(GREEN.faint(0.4)).edged(INK, 3));

  private static final List<Paint> LANES =
      List.of(
          new Paint(FIRST_CHIP, FIRST_GHOST),
          new Paint(SECOND_CHIP, SECOND_GHOST),
          new Paint(THIRD_CHIP, THIRD_GHOST),
          new Paint(FOURTH_CHIP, FOURTH_GHOST),
          new Paint(FIFTH_CHIP, FIFTH_GHOST));

  private PlanRoles() {}

  static Paint ofLane(int lane) {
    return LANES.get(lane % LANES.size());
  }

  private static Look chip(Colour colour) {
    return Look.fill(Tags.tinted(colour).fill()).edged(colour, 1);
  }

  private static Look ghost(Colour colour) {
    return Look.fill(Tags.tinted(colour).fill()).edged(colour, 2.5);
  }
}
