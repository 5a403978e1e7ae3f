package org.sightline.topic.recording;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.finding.Movement;
import org.sightline.geometry.Box;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.session.edit.SpawnFinder;
import org.sightline.topic.recording.search.GameSearch;
import org.sightline.world.Agent;
import org.sightline.world.Leg;
import org.sightline.world.Limits;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.BadInput;
import org.sightline.world.format.JsonText;
import org.sightline.world.format.recording.LogReader;
import org.sightline.world.recording.Note;
import org.sightline.world.recording.Positions;
import org.sightline.world.recording.Recording;
import org.sightline.world.recording.Series;
import org.sightline.world.recording.Timed;
import org.sightline.world.recording.Track;

/**
 * Makes a scenario of one recorded frame, in which one of Sightline's tanks takes the agent's place
 * and the agent is its ghost.
 */
final class TryFromHere {
  /** The ghost goes on for at most half a minute. */
  private static final int MOST_FRAMES = 1800;

  /** A target that changes more often than this is something that moves, and becomes a player. */
  private static final int MOST_WAYPOINTS = 40;

  /** Open ground has at most this many tiles each way, which a page can hold too. */
  private static final int WIDEST_GROUND = 512;

  private static final int FRAMES_OF_A_LEG = 10;

  private static final String NOTES =
      """
      A tank has taken the recorded agent's place, with the agent's size, speed and turn rate. The grey ghost does what the agent did.

      If the tank gets there and the ghost does not, the map allows it, and the fault is in the game's code. Click the tank to give it another behaviour.
      """;

  private static final int FEWEST_FRAMES = 30;

  private static final String SOON_OVER =
      """
      **The agent's recording ends about here**, so its ghost has nowhere to go. To compare the two, go back to the recording and try from an earlier frame.

      """;

  private final Scenery scenery;
  private final Track agent;
  private final int frame;
  private final int lastFrame;
  private final Scenario map;

  /** A recording with no tiles gets open ground, which begins at this point of the board. */
  private final Point corner;

  /** The agent must have a place in this frame. */
  TryFromHere(Scenery scenery, Track agent, int frame) {
    this.scenery = scenery;
    this.agent = agent;
    this.frame = frame;
    lastFrame =
        Math.min(
            frame + MOST_FRAMES,
            Math.max(frame, agent.positions().frame(agent.positions().size() - 1)));
    Scenario shown = scenery.map();
    Box extent =
        IntStream.rangeClosed(frame, lastFrame)
            .mapToObj(agent::targetAt)
            .flatMap(Optional::stream)
            .map(target -> Box.around(scenery.toMap(target), shown.tileSize()))
            .reduce(new RecordingBoard().extent(shown), Box::joined);
    corner = shown.hasTiles() ? Point.ZERO : extent.corners().get(0);
    Tiles tiles =
        shown.hasTiles()
            ? shown.tiles()
            : Tiles.filled(tilesAcross(extent.width()), tilesAcross(extent.height()), Tiles.GROUND);
    map =
        Scenario.of(tiles)
            .withTileSize(shown.tileSize())
            .withMesh(shown.mesh())
            .withShapes(
                shown.shapes().stream()
                    .map(
                        shape ->
                            shape.withPoints(
                                shape.points().stream().map(point -> point.minus(corner)).toList()))
                    .toList());
  }

  private int tilesAcross(double pixels) {
    return (int) Math.min(WIDEST_GROUND, Math.ceil(pixels / scenery.map().tileSize()));
  }

  private Point toMap(Point inGame) {
    return scenery.toMap(inGame).minus(corner);
  }

  /** Throws {@link EditRefused} if the map has no room for the tank. */
  Scenario scenario() {
    double scale = scenery.units().scale();
    double usualSpeed = new Movement(agent).pace() * scale;
    double radius =
        agent.radiusAt(frame) > 0 ? agent.radiusAt(frame) * scale : 0.3 * map.tileSize();
    double heading = agent.positions().heading(agent.positions().sampleBy(frame));
    Tank tank =
        Tank.of("tank", toMap(agent.placeAt(frame).orElseThrow()), Pathfind.DEFAULTS)
            .withRadius(within(1, radius, 512))
            .withSpeed(usualSpeed > 0 ? within(0.01, usualSpeed, 512) : Tank.DEFAULTS.speed())
            .withTurnRate(within(0.1, turnRate(), 360))
            .withHeading(
                Double.isFinite(heading)
                    ? within(0, scenery.units().headingOnMap(heading), 360)
                    : 0);
    Tank placed = (Tank) settled(tank);
    Pathfind chase = Pathfind.DEFAULTS.withSmooth(true);
    Scenario ghosted =
        map.withTitle("In " + agent.name() + "'s place, from frame " + frame)
            .withNotes(lastFrame - frame < FEWEST_FRAMES ? SOON_OVER + NOTES : NOTES)
            .withRecording(ghost(placed.radius()));
    return movingTarget()
        .map(player -> ghosted.with(player).with(placed.withBehaviour(chase)))
        .orElseGet(
            () ->
                ghosted.with(
                    placed.withBehaviour(chase.withGoal(settled(tank.withAt(goal())).at()))));
  }

  private Agent settled(Agent body) {
    return new SpawnFinder(map, List.of()).settle(body);
  }

  /** Keeps a measured number within a setting's range, and to two decimals. */
  private static double within(double least, double number, double most) {
    return Math.max(least, Math.min(most, Math.floor(number * 100 + 0.5) / 100));
  }

  /**
   * Returns the most that the agent turns in a frame. An agent that writes no heading turns at
   * once.
   */
  private double turnRate() {
    Positions positions = agent.positions();
    double most = 0;
    for (int i = 1; i < positions.size(); i++) {
      double turn =
          Headings.turn(
              scenery.units().degrees(positions.heading(i - 1)),
              scenery.units().degrees(positions.heading(i)));
      most =
          positions.follows(i) && Double.isFinite(turn)
              ? Math.max(
                  most, Math.abs(turn) / Math.max(1, positions.frame(i) - positions.frame(i - 1)))
              : most;
    }
    return most > 0 ? most : 360;
  }

  /**
   * Returns the end of the agent's latest planned path, or else its target, or else where it ends
   * up.
   */
  private Point goal() {
    Timed<Note.OfSearch> lines = agent.searchLines();
    int count = lines.countBy(frame);
    if (count > 0
        && lines.get(GameSearch.upTo(lines, count - 1).first()) instanceof Note.SearchStart start) {
      return map.centreOf(scenery.units().toMap(start.to())).minus(corner);
    }
    return toMap(
        agent
            .targetAt(frame)
            .or(() -> agent.placeAt(lastFrame))
            .or(() -> agent.placeAt(frame))
            .orElseThrow());
  }

  private Optional<Player> movingTarget() {
    int changes = Math.max(changesOf(agent.targetX()), changesOf(agent.targetY()));
    Point first = agent.targetAt(frame).map(this::toMap).orElse(null);
    if (first == null || changes <= MOST_WAYPOINTS) {
      return Optional.empty();
    }
    List<Leg> route = new ArrayList<>();
    Point at = first;
    double length = 0;
    int walks = 0;
    for (int later = frame + FRAMES_OF_A_LEG; later <= lastFrame; later += FRAMES_OF_A_LEG) {
      Point next = agent.targetAt(later).map(this::toMap).map(map.bounds()::nearestTo).orElse(at);
      route.add(next.equals(at) ? new Leg.Wait(FRAMES_OF_A_LEG) : new Leg.Walk(next));
      length += at.distanceTo(next);
      walks += next.equals(at) ? 0 : 1;
      at = next;
    }
    Player target =
        Player.of("target", first)
            .withRadius(within(1, 0.25 * map.tileSize(), 512))
            .withSpeed(within(0.01, length / Math.max(1, walks * FRAMES_OF_A_LEG), 512))
            .withRoute(route);
    return Optional.of((Player) settled(target));
  }

  private int changesOf(Series series) {
    return series.changeBy(lastFrame) - series.changeBy(frame);
  }

  /**
   * Returns the agent's positions from this frame on, as a recording in the new map's pixels that
   * starts at frame 0.
   */
  private Recording ghost(double radius) {
    Positions positions = agent.positions();
    StringBuilder lines =
        new StringBuilder(
            "{\"recording\": 1, \"origin\": [0, 0], \"tileSize\": " + map.tileSize() + "}\n");
    for (int i = positions.sampleBy(frame); i <= positions.sampleBy(lastFrame); i++) {
      Point at = toMap(positions.at(i));
      Map<String, @Nullable Object> line = new LinkedHashMap<String, @Nullable Object>();
      line.put("frame", Math.max(0, positions.frame(i) - frame));
      line.put("agent", agent.name());
      line.put(
          "at",
          at.isFinite()
              ? List.of(
                  within(-Limits.COORDINATE, at.x(), Limits.COORDINATE),
                  within(-Limits.COORDINATE, at.y(), Limits.COORDINATE))
              : null);
      line.put("radius", radius);
      lines.append(JsonText.inline(line)).append('\n');
    }
    try {
      return Recording.DEFAULTS.withLines(LogReader.read("the ghost", lines.toString()));
    } catch (BadInput bad) {
      throw new IllegalStateException("A ghost's own lines cannot be read", bad);
    }
  }
}
