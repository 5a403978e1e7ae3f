package org.sightline.algorithm.finding;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.sightline.geometry.Point;

/**
 * One thing that went wrong with one agent, from one frame to another.
 *
 * @param message what happened, with the real numbers and, where it can be known, the cause
 * @param where the place that it is about, in the game's units
 * @param radius the size of that place, or 0 for a point
 */
public record Finding(
    String agent, Kind kind, int from, int to, String message, Point where, double radius) {
  /** The spellings are part of the JSON output. */
  public enum Kind {
    STUCK,
    ORBITING,
    OSCILLATING,
    IN_WALL,
    JUMP,
    FLICKER,
    NOT_A_NUMBER
  }

  /** Episodes of one kind that are at most this many frames apart are one finding. */
  static final int PAUSE = 60;

  public boolean covers(int frame) {
    return from <= frame && frame <= to;
  }

  /** Returns for how many frames both findings hold. */
  int overlap(Finding other) {
    return Math.min(to, other.to) - Math.max(from, other.from);
  }

  /** Returns words such as "Frames 61 to 900". */
  public String frames() {
    return from == to ? "Frame " + from : "Frames " + from + " to " + to;
  }

  /**
   * Joins the episodes of one fault. A joined finding keeps the first episode's message, and counts
   * the others.
   */
  static List<Finding> joined(List<Finding> episodes) {
    List<Finding> inOrder =
        episodes.stream().sorted(Comparator.comparingInt(Finding::from)).toList();
    List<Finding> joined = new ArrayList<>();
    for (int next = 0; next < inOrder.size(); ) {
      Finding first = inOrder.get(next++);
      int to = first.to;
      int again = 0;
      for (; next < inOrder.size() && inOrder.get(next).from <= to + PAUSE; next++) {
        again += inOrder.get(next).from >= to ? 1 : 0;
        to = Math.max(to, inOrder.get(next).to);
      }
      String more =
          again == 0
              ? ""
              : " It happens "
                  + (again == 1 ? "once more" : again + " more times")
                  + " by frame "
                  + to
                  + ".";
      joined.add(
          new Finding(
              first.agent,
              first.kind,
              first.from,
              to,
              first.message + more,
              first.where,
              first.radius));
    }
    return joined;
  }
}
