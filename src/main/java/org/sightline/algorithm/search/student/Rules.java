package org.sightline.algorithm.search.student;

import org.sightline.world.setting.Settings;

/**
 * The moves that a pathfinder may make, and what they cost.
 *
 * @param moves 4 or 8
 * @param diagonal the length of a diagonal move, where a straight move is 1
 * @param costs whether a move costs its length times the cost of the ground that it enters
 */
public record Rules(int moves, Corners corners, double diagonal, boolean costs) {
  public static final double ROOT_TWO = Math.sqrt(2);

  /** The rules of Sightline's own searches. */
  public static final Rules USUAL = new Rules(8, Corners.NOT_CUT, ROOT_TWO, true);

  /** Which diagonal moves may pass the corner of a wall. */
  public enum Corners {
    NOT_CUT(0, "no corners cut"),
    CUT_PAST_ONE_WALL(1, "corners cut, though not between two walls"),
    CUT(2, "corners cut");

    private final int mostWalls;
    private final String words;

    Corners(int mostWalls, String words) {
      this.mostWalls = mostWalls;
      this.words = words;
    }

    /** Whether a diagonal move is legal with this many walls, from 0 to 2, beside it. */
    public boolean allows(int walls) {
      return walls <= mostWalls;
    }
  }

  public Rules withMoves(int changed) {
    return new Rules(changed, corners, diagonal, costs);
  }

  public boolean cutsCorners() {
    return moves == 8 && corners != Corners.NOT_CUT;
  }

  /** Whether Sightline's own searches, given these moves, follow the same rules. */
  public boolean areUsual() {
    return costs && (moves == 4 || equals(USUAL));
  }

  /** Returns words such as "four moves, and no costly ground". */
  public String words() {
    String length = diagonal == ROOT_TWO ? "√2" : Settings.plain(diagonal);
    return (moves == 4
            ? "four moves"
            : "eight moves, " + corners.words + ", a diagonal as " + length)
        + (costs ? ", and costly ground" : ", and no costly ground");
  }
}
