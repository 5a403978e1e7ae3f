package org.sightline.scene;

import static org.sightline.scene.Style.fill;
import static org.sightline.scene.Style.line;

/** The look of every role. The hues are Okabe and Ito's, which colour-blind eyes tell apart. */
public enum Theme {
  LIGHT(0xFFE4E7EB, 0xFFFCFCFA, 0xFF3B4351, 0xFF14181F, 0xFF0072B2),
  DARK(0xFF0D1117, 0xFF1C222B, 0xFF737E8F, 0xFFF2F5F8, 0xFF56B4E9),
  HIGH_CONTRAST(0xFF000000, 0xFF000000, 0xFFD8D8D8, 0xFFFFFFFF, 0xFF7FD4FF);

  private static final int ORANGE = 0xFFE69F00;
  private static final int SKY = 0xFF56B4E9;
  private static final int GREEN = 0xFF009E73;
  private static final int YELLOW = 0xFFF0E442;
  private static final int VERMILION = 0xFFD55E00;
  private static final int PURPLE = 0xFFCC79A7;
  private static final int MOSS = 0xFF5F7F52;
  private static final int WOOD = 0xFFB8763A;
  private static final int NEAR_BLACK = 0xFF14181F;

  private final int backdrop;
  private final int paper;
  private final int wall;
  private final int ink;
  private final int blue;

  Theme(int backdrop, int paper, int wall, int ink, int blue) {
    this.backdrop = backdrop;
    this.paper = paper;
    this.wall = wall;
    this.ink = ink;
    this.blue = blue;
  }

  public Style style(Role role) {
    Style usual = usual(role);
    return this == HIGH_CONTRAST ? usual.bolder() : usual;
  }

  private Style usual(Role role) {
    return switch (role) {
      case PEN -> line(VERMILION, 5);
      case SHADE -> fill(faint(0xFF000000, 0.62));

      case RIGHT_ANSWER -> line(GREEN, 5);
      case WRONG_ANSWER -> line(VERMILION, 4).dashed(5);
      case BACKDROP -> fill(backdrop);
      case GROUND -> fill(paper);
      case WALL -> fill(wall);
      case GRID_LINE -> line(faint(ink, 0.11), 1);
      case RULER -> line(faint(ink, 0.7), 0);
      case GROUND_COST -> line(faint(ink, 0.85), 0);
      case SHAPE -> fill(wall).edged(faint(ink, 0.7), 1);
      case COSTLY -> fill(faint(MOSS, 0.26));
      case COSTLIER -> fill(faint(MOSS, 0.42));
      case HIGHEST_COST -> fill(faint(MOSS, 0.58));
      case TANK_HULL -> fill(GREEN).edged(NEAR_BLACK, 1);
      case ORIGINAL_HULL -> fill(VERMILION).edged(NEAR_BLACK, 1);
      case DISTANT_TANK -> fill(GREEN);
      case TANK_TRACK -> fill(0xFF262C36).edged(faint(ink, 0.6), 1);
      case TANK_TURRET -> fill(0xFF8FDCC3).edged(NEAR_BLACK, 1);
      case PLAYER -> fill(PURPLE).edged(ink, 1.5);
      case PLAYER_FACE -> fill(0xFFFFFFFF).edged(NEAR_BLACK, 1);
      case NAME, ROUTE_WAIT -> fill(faint(paper, 0.85)).edged(ink, 0);
      case LEADER -> line(faint(ink, 0.6), 1);
      case PLAN_CELL -> line(blue, 3);
      case START -> line(faint(ink, 0.75), 2).dashed(4);
      case TRAIL -> line(GREEN, 2.5).dashed(4);
      case ROUTE -> line(PURPLE, 2).dashed(7);
      case ROUTE_STOP -> fill(paper).edged(PURPLE, 2);
      case OPEN -> fill(faint(SKY, this == LIGHT ? 0.55 : 0.42));
      case OPEN_BORDER -> line(blue, 1.5);
      case NODE -> fill(paper).edged(faint(ink, 0.8), 1.5);
      case NODE_NAME -> line(ink, 0);
      case NODE_NUMBERS -> fill(faint(paper, 0.85)).edged(blue, 0);
      case OPEN_RING -> line(blue, 3.5);
      case START_ARROW -> line(GREEN, 3);
      case EDGE -> line(faint(ink, 0.5), 1.5);
      case EDGE_COST -> fill(paper).edged(ink, 0);
      case PARENT_EDGE -> line(ink, 2.8);
      case TRIED_EDGE -> line(faint(YELLOW, 0.7), 11);
      case GRAPH_PATH -> line(faint(blue, 0.55), 9);
      case FAR_EDGE -> fill(faint(ink, 0.3));
      case FAR_OPEN -> fill(blue);
      case FAR_CLOSED -> fill(ORANGE);
      case FAR_BACKWARD -> fill(PURPLE);
      case EARLIER -> fill(faint(ink, 0.13));
      case TOO_HIGH -> line(VERMILION, 3).dashed(4);
      case INCONSISTENT -> line(VERMILION, 4).dashed(6);
      case CLOSED, EXPANDED -> fill(faint(ORANGE, 0.3));
      case CURRENT -> fill(faint(YELLOW, this == LIGHT ? 0.8 : 0.35)).edged(ink, 3);
      case NEIGHBOUR -> line(ink, 2.5).dashed(5);
      case PARENT -> line(faint(ink, 0.6), 1.3);
      case CHEAPEST -> line(GREEN, 3.5).dashed(6);
      case NUMBER, ORDER, EXIT_NAME -> line(ink, 0);
      case MINOR_NUMBER -> line(faint(ink, 0.8), 0);
      case GOAL -> line(PURPLE, 3);
      case PLAN -> line(faint(blue, 0.6), 5);
      case OFF_MESH -> fill(wall);
      case OWN_MESH -> line(faint(blue, 0.45), 1);
      case OPEN_DOOR -> fill(faint(WOOD, 0.12)).edged(WOOD, 2).dashed(4);
      case SHUT_DOOR -> fill(WOOD).edged(ink, 1.5);
      case DOOR_BAR -> line(faint(NEAR_BLACK, 0.6), 1.5);
      case OPEN_DOOR_EVENT -> fill(paper).edged(WOOD, 2);
      case SHUT_DOOR_EVENT -> fill(WOOD).edged(ink, 1);
      case MINOR_NAME -> fill(faint(paper, 0.85)).edged(faint(ink, 0.8), 0);
      case KEPT -> fill(faint(GREEN, 0.22));
      case CHANGED -> line(VERMILION, 2);
      case G_NUMBER -> line(ink, 0);
      case UNSEEN ->
          fill(
              this == LIGHT
                  ? faint(0xFF8A93A1, 0.5)
                  : faint(this == DARK ? 0xFF000000 : 0xFF606060, 0.62));
      case GROWN -> line(faint(ink, 0.75), 1.4);
      case MESH -> fill(faint(SKY, 0.18));
      case PORTAL -> line(faint(blue, 0.75), 1.2);
      case TRIED_SIDE -> line(ink, 2.8);
      case MERGED_SIDE -> line(ink, 1.5).dashed(4);
      case NETWORK_EDGE -> line(faint(blue, 0.55), 1.2);
      case WAYPOINT_EDGE -> line(faint(blue, 0.8), 2);
      case LEFT_OUT -> line(faint(VERMILION, 0.8), 1.5).dashed(5);
      case DRAWN_EDGE -> line(faint(ink, 0.45), 1.2).dashed(3);
      case POINT_NODE, PORTAL_END -> fill(paper).edged(ink, 1.2);
      case OPEN_NODE -> fill(SKY).edged(blue, 2);
      case CLOSED_NODE -> fill(ORANGE).edged(faint(ink, 0.7), 1);
      case POINT_PARENT -> line(faint(ink, 0.85), 2);
      case JOIN -> line(faint(PURPLE, 0.9), 1.5).dashed(5);
      case CORRIDOR -> fill(faint(this == LIGHT ? 0xFFFFE2A8 : 0xFF5A4410, 0.8));
      case CORRIDOR_PORTAL -> line(faint(ink, 0.7), 1.5);
      case FUNNEL -> fill(faint(GREEN, 0.28));
      case APEX, START_DOT -> fill(ink);
      case FUNNEL_LEFT -> line(blue, 3);
      case FUNNEL_RIGHT -> line(VERMILION, 3);
      case FUNNEL_ONWARD -> line(faint(ink, 0.6), 1.2).dashed(4);
      case LEFT_TAG -> fill(blue).edged(paper, 0);
      case RIGHT_TAG -> fill(0xFFB34700).edged(0xFFFFFFFF, 0);
      case FLOW -> line(faint(blue, 0.85), 1.5);
      case FLOW_COST -> line(faint(ink, 0.8), 0);
      case GOAL_POINT -> line(faint(PURPLE, 0.8), 1.5);
      case OWN_GOAL -> fill(faint(PURPLE, 0.3)).edged(PURPLE, 3);
      case WATCHED -> line(faint(ink, 0.8), 1.5);
      case NEIGHBOUR_BODY, CONTACT -> line(VERMILION, 2.5);
      case FIRST_FORCE, PREFERRED -> line(blue, 3);
      case SECOND_FORCE -> line(VERMILION, 3);
      case THIRD_FORCE -> line(PURPLE, 3);
      case FOURTH_FORCE -> line(ORANGE, 3);
      case FIRST_FORCE_TAG, PREFERRED_TAG -> fill(blue).edged(paper, 0);
      case SECOND_FORCE_TAG, OBSTACLE_TAG -> fill(0xFFB34700).edged(0xFFFFFFFF, 0);
      case THIRD_FORCE_TAG -> fill(PURPLE).edged(NEAR_BLACK, 0);
      case FOURTH_FORCE_TAG -> fill(ORANGE).edged(NEAR_BLACK, 0);
      case FORCE_CAUSE, ESCAPE -> line(faint(ink, 0.7), 1.5).dashed(3);
      case SUM -> line(ink, 2.5);
      case SUM_TAG -> fill(ink).edged(paper, 0);
      case VELOCITY -> line(faint(GREEN, 0.7), 2);
      case SPEED_LIMIT -> line(faint(ink, 0.6), 1.5);
      case SAFE -> fill(faint(GREEN, 0.26));
      case VELOCITY_OBSTACLE -> fill(faint(VERMILION, 0.2)).edged(faint(VERMILION, 0.8), 1.2);
      case HALF_PLANE -> line(ink, 2.2);
      case HATCH -> line(faint(ink, 0.7), 1);
      case EARLIER_PLANE -> line(faint(ink, 0.35), 1);
      case WALL_PLANE -> line(wall, 4);
      case CHOSEN_VELOCITY -> line(GREEN, 4);
      case CLEAR_RUN -> line(GREEN, 2.5);
      case BLOCKED_RUN -> line(faint(VERMILION, 0.8), 1.5).dashed(5);
      case BLOCKAGE, WRONG_MARK -> line(VERMILION, 2.5);
      case AIM -> line(ink, 2.5);
      case PATH_TILE -> fill(faint(ink, 0.12)).edged(faint(ink, 0.4), 1);
      case PATH_ARROW -> line(faint(ink, 0.55), 1.6);
      case PROBE -> line(blue, 3.5);
      case LAB_FIRST -> line(faint(blue, 0.7), 7);
      case SWEEP -> fill(faint(SKY, 0.25));
      case HIT -> line(GREEN, 3);
      case DISABLED_TEXT -> line(faint(ink, 0.35), 0);
      case MISS, SIGN -> line(ink, 2);
      case WRONG_VERDICT -> fill(faint(VERMILION, 0.25)).edged(VERMILION, 3);
      case TESTED -> line(ink, 2.5).dashed(5);
      case TARGET -> fill(faint(YELLOW, 0.45)).edged(ink, 3);
      case FAULT, TOO_HIGH_TAG, INCONSISTENT_TAG -> fill(0xFFB34700).edged(0xFFFFFFFF, 0);
      case LAB_SECOND -> line(VERMILION, 3);
      case LAB_TILE -> fill(faint(ORANGE, 0.3)).edged(ORANGE, 2);
      case WORKING -> line(faint(ink, 0.45), 1).dashed(3);
      case WORKING_DONE -> fill(faint(ink, 0.15)).edged(faint(ink, 0.5), 1);
      case WORKING_NOW -> fill(faint(YELLOW, 0.45)).edged(ink, 1.5);
      case OUTLINE -> line(faint(ink, 0.7), 1.5);
      case CORNER -> fill(paper).edged(ink, 1.5);
      case CORNER_NUMBER -> fill(faint(paper, 0.85)).edged(ink, 0);
      case CORNER_MARK, BADGE, OPTION -> fill(ink).edged(paper, 0);
      case SKIPPED_CORNER, INCONSISTENT_MOVE -> line(VERMILION, 2);
      case CLOCKWISE -> line(blue, 3.5);
      case CLOCKWISE_TAG -> fill(blue).edged(paper, 0);
      case COUNTER_CLOCKWISE -> line(ORANGE, 3.5).dashed(9);
      case COUNTER_CLOCKWISE_TAG -> fill(ORANGE).edged(NEAR_BLACK, 0);
      case CHOSEN -> line(faint(YELLOW, 0.55), 13);
      case GOAL_LINE, KEPT_DISTANCE, WITHIN -> line(blue, 1.5).dashed(8);
      case ESTIMATE -> line(faint(ink, 0.7), 1.5).dashed(2);
      case SECOND_TRAIL -> line(VERMILION, 2).dashed(8);
      case THIRD_TRAIL -> line(PURPLE, 2.5).dashed(2);
      case FOURTH_TRAIL -> line(ORANGE, 2).dashed(12);
      case FIFTH_TRAIL -> line(SKY, 2.5).dashed(6);
      case FIRST_NAME -> fill(0xFF5CCBA8).edged(NEAR_BLACK, 0);
      case SECOND_NAME -> fill(0xFFF0924A).edged(NEAR_BLACK, 0);
      case THIRD_NAME -> fill(PURPLE).edged(NEAR_BLACK, 0);
      case FOURTH_NAME -> fill(0xFFF2C25A).edged(NEAR_BLACK, 0);
      case FIFTH_NAME -> fill(SKY).edged(NEAR_BLACK, 0);
      case CONE -> fill(faint(SKY, 0.25)).edged(faint(blue, 0.7), 1.2);
      case CHASING_CONE -> fill(faint(VERMILION, 0.22)).edged(VERMILION, 1.5);
      case SEARCHING_CONE -> fill(faint(YELLOW, 0.3)).edged(ORANGE, 1.5).dashed(6);
      case NEAR -> fill(faint(SKY, 0.15)).edged(faint(blue, 0.7), 1.2).dashed(3);
      case ALERT, SIGHT_LINE -> line(VERMILION, 3);
      case NO_SIGHT -> line(ink, 2).dashed(5);
      case LAST_SEEN -> fill(faint(PURPLE, 0.25)).edged(PURPLE, 2).dashed(3);
      case LAST_SEEN_TAG -> fill(faint(paper, 0.85)).edged(ink, 0);
      case COUNTDOWN -> line(ORANGE, 4);
      case SHELL -> fill(ink);
      case EXIT -> fill(faint(GREEN, 0.35)).edged(GREEN, 2);
      case WON -> fill(0xFF007A59).edged(0xFFFFFFFF, 0);
      case CHANGE -> line(faint(ink, 0.5), 1.5);
      case CHANGE_TAKEN -> line(blue, 4);
      case STATE_NOW -> line(ink, 4);
      case FIRST_STATE -> fill(faint(SKY, 0.4));
      case SECOND_STATE -> fill(faint(ORANGE, 0.45));
      case THIRD_STATE -> fill(faint(PURPLE, 0.4));
      case FOURTH_STATE -> fill(faint(MOSS, 0.45));
      case FIFTH_STATE -> fill(faint(ink, 0.2));
      case SUCCEEDED -> fill(faint(GREEN, 0.35));
      case FAILED -> fill(faint(VERMILION, 0.22));
      case RUNNING -> fill(faint(YELLOW, this == LIGHT ? 0.75 : 0.3)).edged(ink, 3);
      case INTERRUPTED -> fill(faint(PURPLE, 0.25)).edged(PURPLE, 3).dashed(4);
      case RAY -> line(GREEN, 1.8);
      case BLOCKED_RAY -> line(VERMILION, 1.8);
      case OWN_LINE -> line(blue, 2.5);
      case OWN_POINT -> fill(blue).edged(paper, 1);
      case OWN_LABEL -> fill(blue).edged(paper, 0);
      case BUTTON -> fill(backdrop).edged(faint(ink, 0.55), 1);
      case BREAKPOINT -> fill(VERMILION).edged(paper, 1.5);
      case LANE_SEARCHING -> fill(faint(YELLOW, this == LIGHT ? 0.9 : 0.5));
      case LANE_OUT -> fill(faint(blue, 0.4));
      case CLOSED_BACKWARD -> fill(faint(PURPLE, 0.3));
      case OPEN_BACKWARD -> fill(faint(PURPLE, 0.7));
      case SCAN -> line(GREEN, 3.5);
      case SIDE_SCAN -> line(faint(GREEN, 0.8), 1.5).dashed(4);
      case MEETING -> line(VERMILION, 4);
      case HEAT_1 -> fill(faint(VERMILION, 0.04));
      case HEAT_2 -> fill(faint(VERMILION, 0.17));
      case HEAT_3 -> fill(faint(VERMILION, 0.3));
      case HEAT_4 -> fill(faint(VERMILION, 0.45));
      case HEAT_5 -> fill(faint(VERMILION, 0.62));
      case OVERESTIMATE -> fill(faint(ink, 0.14));
      case LANE -> fill(faint(ink, 0.14));
      case LANE_GOOD -> fill(faint(GREEN, 0.5));
      case LANE_BAD -> fill(faint(VERMILION, 0.45));
      case EVENT -> fill(blue).edged(paper, 1);
      case EVENT_GOOD -> fill(GREEN).edged(paper, 1);
      case EVENT_BAD -> fill(VERMILION).edged(paper, 1);
      case SELECTION -> line(blue, 2);
      case HOVER -> line(VERMILION, 3);
      case PICKED -> line(PURPLE, 4).dashed(4);
      case HANDLE -> fill(paper).edged(blue, 2);
      case PREVIEW -> fill(faint(blue, 0.2)).edged(blue, 1.5).dashed(5);
      case REFUSED -> fill(faint(VERMILION, 0.25)).edged(VERMILION, 2).dashed(3);
    };
  }

  private static int faint(int colour, double opacity) {
    return (int) Math.round(opacity * 255) << 24 | (colour & 0xFFFFFF);
  }
}
