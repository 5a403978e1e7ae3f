package org.sightline.algorithm.finding;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.apache.commons.lang3.StringUtils;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.recording.GameLog;
import org.sightline.world.recording.Track;
import org.sightline.world.recording.Units;
import org.sightline.world.recording.Walls;

/**
 * What an agent moves among. For one thread.
 *
 * @param tracks all the agents
 * @param bounds the map or, with no map, all the ground that the agents cover, in the game's units
 * @param unit what a distance is counted in, as in "px"
 * @param staysAsItEnds whether nothing would ever change after the last frame
 */
public record Arena(
    List<Track> tracks, Walls walls, Units units, Box bounds, String unit, boolean staysAsItEnds) {
  public static Arena ofRecording(Scenario scenario) {
    GameLog log = requireNonNull(scenario.recording()).lines();
    Units units = Units.of(scenario);
    Box bounds =
        scenario.hasTiles()
            ? Box.enclosing(scenario.bounds().corners().stream().map(units::toGame).toList())
            : log.bounds().orElse(Box.around(Point.ZERO, 0));
    return new Arena(log.tracks(), new Walls(scenario, units), units, bounds, "units", false);
  }

  public static Arena ofTanks(Scenario scenario, List<Track> tanks, boolean settled) {
    Scenario map = scenario.withRecording(null);
    Units units = Units.of(map);
    return new Arena(tanks, new Walls(map, units), units, map.bounds(), "px", settled);
  }

  /** The side of a tile, or 0 if the game has no tiles. */
  double tile() {
    return units.tile();
  }

  /** Writes a distance with its unit. */
  public String length(double distance) {
    String number = Narration.measured(distance);
    return number + " " + (number.equals("1") ? StringUtils.removeEnd(unit, "s") : unit);
  }

  /** Returns the nearest other agent that is within reach of a point in a frame. */
  Optional<Track> otherNear(Track agent, int frame, Point point, double reach) {
    ToDoubleFunction<Track> distance =
        other -> other.placeAt(frame).map(point::distanceTo).orElse(Double.POSITIVE_INFINITY);
    return tracks.stream()
        .filter(
            other -> !other.name().equals(agent.name()) && distance.applyAsDouble(other) <= reach)
        .min(Comparator.comparingDouble(distance));
  }
}
