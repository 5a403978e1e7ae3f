package org.sightline.algorithm.steering;

import org.jspecify.annotations.Nullable;
import org.sightline.geometry.Point;

/**
 * What a body was trying to do in the last frame. Other bodies react to this.
 *
 * @param preferredVelocity the move that it wanted, whether or not it could make it
 * @param destination where its goal or its target was, if it had one
 * @param hasGoal whether the destination is a goal, and not a player
 * @param reached whether it has been to that destination, or has stopped beside it
 * @param hindered whether other bodies cost it half of that move or more
 * @param relay 1 if the body was making way for a tank, 2 if that tank was itself making way, and
 *     so on
 */
public record Intent(
    Stage stage,
    Point preferredVelocity,
    @Nullable Point destination,
    boolean hasGoal,
    boolean reached,
    boolean hindered,
    int relay) {
  /** How far a body has got with its trip. */
  public enum Stage {
    DRIVING,
    STUCK,
    /** The body has been hindered for so long that it no longer tries to get past. */
    GIVEN_UP,
    /** The body has arrived once, and is on its way back. */
    RETURNING,
    /** The body has arrived, or has nowhere to go. */
    PARKED,
    /** The body has stopped beside a goal that is taken. */
    BESIDE;

    public boolean isAtRest() {
      return this == PARKED || this == BESIDE;
    }

    public boolean isUnderWay() {
      return this == DRIVING || this == RETURNING;
    }
  }

  public static final Intent STARTING = plain(Stage.DRIVING);
  public static final Intent STANDING = plain(Stage.PARKED);

  private static Intent plain(Stage stage) {
    return new Intent(stage, Point.ZERO, null, false, false, false, 0);
  }
}
