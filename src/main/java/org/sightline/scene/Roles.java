package org.sightline.scene;

import static org.sightline.scene.Colour.BLACK;
import static org.sightline.scene.Colour.BLUE;
import static org.sightline.scene.Colour.GREEN;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Colour.MIST;
import static org.sightline.scene.Colour.MOSS;
import static org.sightline.scene.Colour.NEAR_BLACK;
import static org.sightline.scene.Colour.ORANGE;
import static org.sightline.scene.Colour.PAPER;
import static org.sightline.scene.Colour.PURPLE;
import static org.sightline.scene.Colour.RUST;
import static org.sightline.scene.Colour.SKY;
import static org.sightline.scene.Colour.STONE;
import static org.sightline.scene.Colour.VERMILION;
import static org.sightline.scene.Colour.WHITE;
import static org.sightline.scene.Colour.WOOD;
import static org.sightline.scene.Colour.YELLOW;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import org.sightline.scene.Layer.Glyph;
import org.sightline.world.LayerId;

/** The layers and roles of the map and the editor, and those that several topics share. */
public final class Roles {
  public static final Layer PICTURE_LAYER =
      new Layer(
          LayerId.PICTURE,
          "Picture",
          Glyph.SQUARE,
          fill(PAPER.faint(0.3, 0.55)).edged(INK.faint(0.6), 1));
  public static final Layer COSTLY_GROUND_LAYER =
      new Layer(
          LayerId.COSTLY_GROUND,
          "Costly ground",
          Glyph.SQUARE,
          fill(MOSS.faint(0.26).inGame(Colour.of(0xD5CDBB, 0x37342F))));
  public static final Layer OPEN_LAYER =
      new Layer(LayerId.OPEN, "Open list", Glyph.SQUARE, fill(SKY.faint(0.55, 0.42)));
  public static final Layer NUMBERS_LAYER =
      new Layer(LayerId.NUMBERS, "g h f", Glyph.NONE, line(INK, 0));
  public static final Layer CLEAR_RUNS_LAYER =
      new Layer(LayerId.CLEAR_RUNS, "Clear run", Glyph.LINE, line(GREEN, 2.5));
  public static final Layer BLOCKED_RUNS_LAYER =
      new Layer(
          LayerId.BLOCKED_RUNS,
          "Blocked run",
          Glyph.LINE,
          line(VERMILION.faint(0.8), 1.5).dashed(5));
  public static final Layer AIM_LAYER = new Layer(LayerId.AIM, "Aim", Glyph.RING, line(INK, 2.5));
  public static final Layer PATHS_LAYER =
      new Layer(
          LayerId.PATHS,
          "Painted path",
          Glyph.SQUARE,
          fill(INK.faint(0.12).inGame(Colour.of(0xFBF7EC, 0xB9B29F).faint(0.72, 0.22)))
              .edged(INK.faint(0.4).inGame(Colour.of(0x8C8266, 0xB9B29F).faint(0.75, 0.5)), 1));
  public static final Layer WORKING_LAYER =
      new Layer(LayerId.WORKING, "Working", Glyph.SQUARE, fill(YELLOW.faint(0.45)).edged(INK, 1.5));
  public static final Layer OUTLINE_LAYER =
      new Layer(LayerId.OUTLINE, "Outline", Glyph.LINE, line(INK.faint(0.7), 1.5));
  public static final Layer CONES_LAYER =
      new Layer(
          LayerId.CONES, "Sight", Glyph.SQUARE, fill(SKY.faint(0.25)).edged(BLUE.faint(0.7), 1.2));
  public static final Layer SHELLS_LAYER =
      new Layer(LayerId.SHELLS, "Shell", Glyph.RING, fill(INK));
  public static final Layer TRAIL_LAYER =
      new Layer(LayerId.TRAIL, "Driven trail", Glyph.LINE, line(GREEN, 2.5).dashed(4));
  public static final Layer ROUTE_LAYER =
      new Layer(LayerId.ROUTE, "Player's route", Glyph.LINE, line(PURPLE, 2).dashed(7));

  public static final Role BACKDROP = Role.of(fill(MIST));
  public static final Role GROUND = Role.of(fill(PAPER));

  /** The map's ground. The game's look mows it in squares, in place of grid lines. */
  public static final Role GRASS = Role.of(fill(PAPER.inGame(Colour.of(0xE1EED0, 0x1C2925))));

  public static final Role MOWN_GRASS = Role.of(fill(PAPER.inGame(Colour.of(0xDAE9C6, 0x202F29))));
  public static final Role WALL = Role.of(fill(STONE.inGame(Colour.WALL_TOP)));

  /** The paper that is laid over art, and over a user's picture, where a cell is coloured. */
  public static final Role VEIL = Role.of(fill(PAPER.faint(0.6)));

  /** The veil of every second cell is greyer, so that cells of one colour can be told apart. */
  public static final Role GREY_VEIL = Role.of(fill(Colour.of(0xEEEDE8, 0x2B323C, 0).faint(0.6)));

  public static final Role PICTURE_VEIL = Role.of(fill(PAPER.faint(0.75)));

  /** The wash over a user's picture, which keeps the picture quieter than what is drawn on it. */
  public static final Role PICTURE = PICTURE_LAYER.role();

  public static final Role SAMPLE_SKY = Role.of(fill(SKY));
  public static final Role SAMPLE_HILL = Role.of(fill(MOSS));
  public static final Role WALL_OVER_PICTURE =
      Role.of(fill(Colour.of(0x3B4351, 0x05070A, 0).faint(0.38, 0.7)));
  public static final Role SHAPE_OVER_PICTURE =
      Role.of(fill(Colour.of(0x3B4351, 0x05070A, 0).faint(0.38, 0.4)).edged(INK.faint(0.8), 1.5));
  public static final Role WALL_OUTLINE = Role.of(line(INK.faint(0.8), 1.5).coverable());
  public static final Role COSTLY_OVER_PICTURE = COSTLY_GROUND_LAYER.role(fill(WOOD.faint(0.55)));
  public static final Role CELL_BORDER = Role.of(line(INK.faint(0.11), 1).coverable().onlyPlain());
  public static final Role GRID_LINE = Role.of(line(INK.faint(0.11), 1).coverable());
  public static final Role RULER = Role.of(line(INK.faint(0.7), 0));
  public static final Role SHAPE =
      Role.of(
          fill(STONE.inGame(Colour.WALL_FACE)).edged(INK.faint(0.7).inGame(Colour.WALL_EDGE), 1));
  public static final Role OFF_MESH = Role.of(fill(STONE.inGame(Colour.WALL_TOP)));
  public static final Role OWN_MESH = Role.of(line(BLUE.faint(0.45), 1));
  public static final Role OPEN_DOOR =
      Role.of(fill(WOOD.faint(0.12)).edged(WOOD, 2).dashed(4).onlyPlain());
  public static final Role SHUT_DOOR = Role.of(fill(WOOD).edged(INK, 1.5).onlyPlain());
  public static final Role DOOR_BAR = Role.of(line(NEAR_BLACK.faint(0.6), 1.5).onlyPlain());
  public static final Role MINOR_NAME = Role.of(fill(PAPER.faint(0.85)).edged(INK.faint(0.8), 0));
  public static final Role COSTLY = COSTLY_GROUND_LAYER.role();
  public static final Role COSTLIER =
      COSTLY_GROUND_LAYER.role(fill(MOSS.faint(0.42).inGame(Colour.of(0xC2B6A2, 0x423B35))));
  public static final Role HIGHEST_COST =
      COSTLY_GROUND_LAYER.role(fill(MOSS.faint(0.58).inGame(Colour.of(0xAE9F8B, 0x50463E))));
  public static final Role GROUND_COST = COSTLY_GROUND_LAYER.role(line(INK.faint(0.85), 0));
  public static final Role TANK_TRACK =
      Role.of(fill(Colour.of(0x262C36)).edged(INK.faint(0.6), 1).onlyPlain());
  public static final Role TANK_TURRET =
      Role.of(fill(Colour.of(0xD5DBE1)).edged(NEAR_BLACK, 1).onlyPlain());
  public static final Role PLAYER = Role.of(fill(PURPLE).edged(INK, 1.5).onlyPlain());
  public static final Role PLAYER_FACE = Role.of(fill(WHITE).edged(NEAR_BLACK, 1).onlyPlain());
  public static final Role NAME = Role.of(fill(PAPER.faint(0.85)).edged(INK, 0));

  /** The line from a label to what the label names. */
  public static final Role LEADER = Role.of(line(INK.faint(0.6), 1).coverable());

  /** The ring where an agent started, once the agent has left. */
  public static final Role START = Role.of(line(INK.faint(0.75), 2).dashed(4));

  public static final Role TRAIL = TRAIL_LAYER.role();
  public static final Role SECOND_TRAIL = TRAIL_LAYER.role(line(VERMILION, 2).dashed(8));
  public static final Role THIRD_TRAIL = TRAIL_LAYER.role(line(PURPLE, 2.5).dashed(2));
  public static final Role FOURTH_TRAIL = TRAIL_LAYER.role(line(ORANGE, 2).dashed(12));
  public static final Role FIFTH_TRAIL = TRAIL_LAYER.role(line(SKY, 2.5).dashed(6));
  public static final Role FIRST_NAME = Role.of(fill(Colour.of(0x5CCBA8)).edged(NEAR_BLACK, 0));
  public static final Role SECOND_NAME = Role.of(fill(Colour.of(0xF0924A)).edged(NEAR_BLACK, 0));
  public static final Role THIRD_NAME = Role.of(fill(PURPLE).edged(NEAR_BLACK, 0));
  public static final Role FOURTH_NAME = Role.of(fill(Colour.of(0xF2C25A)).edged(NEAR_BLACK, 0));
  public static final Role FIFTH_NAME = Role.of(fill(SKY).edged(NEAR_BLACK, 0));
  public static final Role ROUTE = ROUTE_LAYER.role();
  public static final Role ROUTE_STOP = ROUTE_LAYER.role(fill(PAPER).edged(PURPLE, 2));
  public static final Role ROUTE_WAIT = ROUTE_LAYER.role(fill(PAPER.faint(0.85)).edged(INK, 0));
  public static final Role OPEN = OPEN_LAYER.role();
  public static final Role OPEN_BORDER = OPEN_LAYER.role(line(BLUE, 1.5));
  public static final Role NUMBER = NUMBERS_LAYER.role();
  public static final Role MINOR_NUMBER = NUMBERS_LAYER.role(line(INK.faint(0.8), 0));
  public static final Role NODE = Role.of(fill(PAPER).edged(INK.faint(0.8), 1.5));
  public static final Role NODE_NAME = Role.of(line(INK, 0));
  public static final Role POINT_NODE = Role.of(fill(PAPER).edged(INK, 1.2));
  public static final Role CLEAR_RUN = CLEAR_RUNS_LAYER.role();
  public static final Role BLOCKED_RUN = BLOCKED_RUNS_LAYER.role();
  public static final Role BLOCKAGE = BLOCKED_RUNS_LAYER.role(line(VERMILION, 2.5));
  public static final Role AIM = AIM_LAYER.role();
  public static final Role PATH_TILE = PATHS_LAYER.role();
  public static final Role PATH_ARROW = PATHS_LAYER.role(line(INK.faint(0.55), 1.6).coverable());
  public static final Role FAULT = Role.of(fill(RUST).edged(WHITE, 0));
  public static final Role OUTLINE = OUTLINE_LAYER.role();
  public static final Role SKIPPED_CORNER = OUTLINE_LAYER.role(line(VERMILION, 2));
  public static final Role CONE = CONES_LAYER.role();
  public static final Role CHASING_CONE =
      CONES_LAYER.role(fill(VERMILION.faint(0.22)).edged(VERMILION, 1.5));
  public static final Role SHELL = SHELLS_LAYER.role();
  public static final Role OWN_GOAL = Role.of(fill(PURPLE.faint(0.3)).edged(PURPLE, 3));
  public static final Role BADGE = Role.of(fill(INK).edged(PAPER, 0));
  public static final Role EXIT = Role.of(fill(GREEN.faint(0.35)).edged(GREEN, 2).onlyPlain());
  public static final Role EXIT_NAME = Role.of(line(INK, 0).onlyPlain());
  public static final Role WON = Role.of(fill(Colour.of(0x007A59)).edged(WHITE, 0));
  public static final Role CHANGE = Role.of(line(INK.faint(0.5), 1.5));
  public static final Role START_DOT = Role.of(fill(INK));
  public static final Role BREAKPOINT = Role.of(fill(VERMILION).edged(PAPER, 1.5));
  public static final Role WORKING_NOW = WORKING_LAYER.role();
  public static final Role WORKING =
      WORKING_LAYER.role(line(INK.faint(0.45), 1).dashed(3).coverable());
  public static final Role LANE = Role.of(fill(INK.faint(0.14)));
  public static final Role LANE_GOOD = Role.of(fill(GREEN.faint(0.5)));
  public static final Role LANE_BAD = Role.of(fill(VERMILION.faint(0.45)));
  public static final Role FINDING_BAND = Role.of(fill(VERMILION));
  public static final Role EVENT = Role.of(fill(BLUE).edged(PAPER, 1));
  public static final Role EVENT_GOOD = Role.of(fill(GREEN).edged(PAPER, 1));
  public static final Role EVENT_BAD = Role.of(fill(VERMILION).edged(PAPER, 1));
  public static final Role OPEN_DOOR_EVENT = Role.of(fill(PAPER).edged(WOOD, 2));
  public static final Role SHUT_DOOR_EVENT = Role.of(fill(WOOD).edged(INK, 1));

  /** The outline of what is selected. */
  public static final Role SELECTION = Role.of(line(BLUE, 2));

  /** What the pointer is over, here or in a table. */
  public static final Role HOVER = Role.of(line(VERMILION, 3));

  /** The cell whose history is shown. */
  public static final Role PICKED = Role.of(line(PURPLE, 4).dashed(4));

  /** A grip that can be dragged. */
  public static final Role HANDLE = Role.of(fill(PAPER).edged(BLUE, 2));

  /** What an edit would add. */
  public static final Role PREVIEW = Role.of(fill(BLUE.faint(0.2)).edged(BLUE, 1.5).dashed(5));

  public static final Role PEN = Role.of(line(VERMILION, 5));

  /** All that is outside the spotlight. */
  public static final Role SHADE = Role.of(fill(BLACK.faint(0.62)));

  /** An answer that can be clicked. */
  public static final Role OPTION = Role.of(fill(INK).edged(PAPER, 0));

  public static final Role RIGHT_ANSWER = Role.of(line(GREEN, 5));
  public static final Role WRONG_ANSWER = Role.of(line(VERMILION, 4).dashed(5));
  public static final Role WRONG_MARK = Role.of(line(VERMILION, 2.5));

  /** An edit that cannot be made. */
  public static final Role REFUSED =
      Role.of(fill(VERMILION.faint(0.25)).edged(VERMILION, 2).dashed(3));

  private Roles() {}
}
