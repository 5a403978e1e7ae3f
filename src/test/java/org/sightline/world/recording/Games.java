package org.sightline.world.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.function.Failable;
import org.sightline.algorithm.finding.Finding;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.recording.LogReader;

/** Writes the lines of small games. */
public final class Games {
  /** 24 by 16 tiles of 32 units, with a block of wall from cell (11, 6) to (12, 9). */
  public static final String MAP =
      JsonText.inline(
              Map.of(
                  "recording",
                  1,
                  "tileSize",
                  32,
                  "tiles",
                  IntStream.range(0, 16)
                      .mapToObj(
                          y -> ".".repeat(11) + (y >= 6 && y < 10 ? "##" : "..") + ".".repeat(11))
                      .toList()))
          + "\n";

  private Games() {}

  /** Writes frames 1 to {@code frames} of one agent. {@code keys} gives each line's other keys. */
  public static String lines(String agent, int frames, IntFunction<String> keys) {
    return IntStream.rangeClosed(1, frames)
        .mapToObj(
            frame ->
                "{\"frame\": "
                    + frame
                    + ", \"agent\": \""
                    + agent
                    + "\", "
                    + keys.apply(frame)
                    + "}\n")
        .collect(Collectors.joining());
  }

  public static String at(double x, double y) {
    return "\"at\": [" + x + ", " + y + "]";
  }

  public static String at(Point point) {
    return at(point.x(), point.y());
  }

  public static String target(double x, double y) {
    return ", \"target\": [" + x + ", " + y + "]";
  }

  /** An agent that turns at a limited rate, and takes the next waypoint once it is within reach. */
  public static String drive(
      List<Point> waypoints, double reach, double turnRate, double speed, int frames) {
    List<String> keys = new ArrayList<>();
    Point at = waypoints.get(0);
    double heading = 0;
    for (int next = 1; keys.size() < frames; ) {
      Point target = waypoints.get(next % waypoints.size());
      next += at.distanceTo(target) < reach ? 1 : 0;
      heading +=
          Math.max(-turnRate, Math.min(turnRate, Headings.turn(heading, at.bearingTo(target))));
      at = at.moved(heading, speed);
      keys.add(
          at(at) + ", \"heading\": " + Headings.normal(heading) + target(target.x(), target.y()));
    }
    return lines("enemy", frames, frame -> keys.get(frame - 1));
  }

  public static GameLog log(String text) {
    return Failable.get(() -> LogReader.read("run.jsonl", text));
  }

  public static Scenario scenario(String text) {
    return Recording.DEFAULTS.withFile("run.jsonl").withLines(log(text)).scenario();
  }

  public static List<Finding> findings(String text) {
    return Topics.ALL.debug(scenario(text)).examined().findings();
  }
}
