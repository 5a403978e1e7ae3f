package org.sightline.course.check.challenge;

import org.sightline.files.ScenarioJson;
import org.sightline.world.Scenario;
import org.sightline.world.format.BadInput;

/**
 * Scenarios for a teacher's challenge, ten cells long. Every body has a radius of 12 px, so a tank
 * has arrived when it is 28 px from a player.
 */
public final class Corridors {
  /** Drives straight at the target. */
  public static final String STRAIGHT = "tank.move(tank.heading_to(tank.target), tank.speed)";

  private static final String MINE =
      "{'id': 'mine', 'at': [16, 48], 'speed': %d, 'behaviour': {'type': 'my-code'}}";

  private Corridors() {}

  /** The tank drives 288 − 28 px at 2 px a frame, so it can arrive in frame 130. */
  public static Scenario open() throws BadInput {
    return read("..........", "", MINE.formatted(2), "{'id': 'p1', 'at': [304, 48]}");
  }

  /** A wall at x = 160 stops a tank that drives straight at x = 148, after 66 frames. */
  public static Scenario walled() throws BadInput {
    return read(".....#....", "", MINE.formatted(2), "{'id': 'p1', 'at': [304, 48]}");
  }

  /**
   * The player walks 143 px at 3 px a frame, and escapes in frame 48. The tank gains 3 px a frame,
   * and must gain 129 − 28 px, so it can catch the player in frame 34.
   */
  public static Scenario game() throws BadInput {
    return read(
        "..........",
        "{'id': 'out', 'tiles': [[9, 1]]}",
        MINE.formatted(6),
        "{'id': 'p1', 'at': [145, 48], 'exit': 'out', 'route': [{'to': [304, 48]}]}");
  }

  private static Scenario read(String row, String paths, String tanks, String players)
      throws BadInput {
    String text =
        "{'format': 2, 'tiles': ['..........', '%s', '..........'], 'paths': [%s], 'tanks': [%s], 'players': [%s]}"
            .formatted(row, paths, tanks, players);
    return ScenarioJson.read("corridor", text.replace('\'', '"'));
  }
}
