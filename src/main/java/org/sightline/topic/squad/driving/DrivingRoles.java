package org.sightline.topic.squad.driving;

import static org.sightline.scene.Colour.GREEN;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Colour.ORANGE;
import static org.sightline.scene.Colour.PURPLE;
import static org.sightline.scene.Colour.SKY;
import static org.sightline.scene.Colour.VERMILION;
import static org.sightline.scene.Colour.YELLOW;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import java.util.List;
import org.sightline.scene.Layer;
import org.sightline.scene.Layer.Glyph;
import org.sightline.scene.Role;
import org.sightline.scene.Tags;
import org.sightline.world.LayerId;

/** The layers and roles in which a squad that drives its plan is drawn. */
public final class DrivingRoles {
  private static final Layer PATHS_LAYER =
      new Layer(LayerId.SQUAD_PATHS, "Planned path", Glyph.LINE, line(GREEN, 3));
  private static final Layer WAITS_LAYER =
      new Layer(LayerId.WAITS_FOR, "Waits for", Glyph.ARROW, line(INK, 2));
  private static final Layer ASSIGNED_LAYER =
      new Layer(
          LayerId.ASSIGNED_CELLS,
          "Assigned cell",
          Glyph.SQUARE,
          fill(YELLOW.faint(0.35)).edged(INK, 1.5));

  public static final Role FIRST_PATH = PATHS_LAYER.role();
  public static final Role SECOND_PATH = PATHS_LAYER.role(line(VERMILION, 3));
  public static final Role THIRD_PATH = PATHS_LAYER.role(line(PURPLE, 3));
  public static final Role FOURTH_PATH = PATHS_LAYER.role(line(ORANGE, 3));
  public static final Role FIFTH_PATH = PATHS_LAYER.role(line(SKY, 3));

  public static final Role WAITS_FOR = WAITS_LAYER.role();
  public static final Role AWAITED_CELL =
      WAITS_LAYER.role(line(INK.faint(0.8), 1.5).dashed(4).coverable());
  public static final Role WAIT_TAG = WAITS_LAYER.role(Tags.tinted(YELLOW));

  /** A cell round the player that has no tank yet. */
  public static final Role CHOSEN_CELL = ASSIGNED_LAYER.role();

  public static final Role FIRST_CELL =
      ASSIGNED_LAYER.role(fill(GREEN.faint(0.25)).edged(GREEN, 2));
  public static final Role SECOND_CELL =
      ASSIGNED_LAYER.role(fill(VERMILION.faint(0.25)).edged(VERMILION, 2));
  public static final Role THIRD_CELL =
      ASSIGNED_LAYER.role(fill(PURPLE.faint(0.25)).edged(PURPLE, 2));
  public static final Role FOURTH_CELL =
      ASSIGNED_LAYER.role(fill(ORANGE.faint(0.25)).edged(ORANGE, 2));
  public static final Role FIFTH_CELL = ASSIGNED_LAYER.role(fill(SKY.faint(0.25)).edged(SKY, 2));
  public static final Role ASSIGNMENT = ASSIGNED_LAYER.role(line(INK.faint(0.7), 1.5).dashed(5));

  private static final List<Role> PATHS =
      List.of(FIRST_PATH, SECOND_PATH, THIRD_PATH, FOURTH_PATH, FIFTH_PATH);
  private static final List<Role> CELLS =
      List.of(FIRST_CELL, SECOND_CELL, THIRD_CELL, FOURTH_CELL, FIFTH_CELL);

  private DrivingRoles() {}

  public static Role path(int lane) {
    return PATHS.get(lane % PATHS.size());
  }

  static Role cell(int lane) {
    return CELLS.get(lane % CELLS.size());
  }
}
