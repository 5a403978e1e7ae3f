package org.sightline.world.recording;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.stream.Stream;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;

/**
 * How a game's numbers map to a scenario's pixels, cells and headings.
 *
 * @param origin the game's point that lies at the map's corner where x and y are least
 * @param scale the pixels to one of the game's units
 * @param tile the side of a tile in the game's units, or 0 if the game has no tiles
 * @param rows the map's height in tiles
 */
public record Units(
    Point origin, double scale, boolean yUp, boolean radians, double tile, int tileSize, int rows) {
  /**
   * With no map, the agents are drawn over at least this many pixels, and at most ten times as
   * many.
   */
  private static final double SMALLEST_EXTENT = 300;

  /**
   * Returns the units of a scenario's recording. Those of a scenario with no recording are its
   * pixels.
   */
  public static Units of(Scenario scenario) {
    Recording recording = scenario.recording();
    int size = scenario.tileSize();
    if (recording == null) {
      return new Units(Point.ZERO, 1, false, false, size, size, 0);
    }
    GameLog log = recording.lines();
    Header header = log.header();
    double tile =
        Optional.ofNullable(recording.tileSize())
            .or(() -> Optional.ofNullable(header.tileSize()))
            .orElseGet(() -> likelyTile(scenario, log));
    // Whole numbers on tiles of size 1 are cells, and an agent stands in the middle of its cell.
    boolean inCells =
        tile == 1 && log.tracks().stream().allMatch(track -> track.positions().areWhole());
    return new Units(
        requireNonNullElse(header.origin(), inCells ? new Point(-0.5, -0.5) : Point.ZERO),
        tile > 0 ? size / tile : scaleToFit(log),
        requireNonNullElse(recording.yUp(), header.yUp()),
        Optional.ofNullable(recording.radians())
            .or(() -> Optional.ofNullable(header.radians()))
            .orElseGet(() -> HeadingFit.looksLikeRadians(log)),
        tile,
        size,
        scenario.hasTiles() ? scenario.tiles().height() : 0);
  }

  /** A game whose agents all stay within the number of its columns and rows counts in tiles. */
  private static double likelyTile(Scenario scenario, GameLog log) {
    if (!scenario.hasTiles()) {
      return 0;
    }
    Box cells = new Box(0, 0, scenario.tiles().width(), scenario.tiles().height()).grown(1);
    return log.bounds()
            .filter(bounds -> bounds.corners().stream().allMatch(cells::contains))
            .isPresent()
        ? 1
        : scenario.tileSize();
  }

  private static double scaleToFit(GameLog log) {
    double extent =
        Stream.concat(log.bounds().stream(), log.boundsOfShapes().stream())
            .reduce(Box::joined)
            .map(box -> Math.max(box.width(), box.height()))
            .orElse(0.0);
    double scale = 1;
    while (extent > 1e-9 && extent * scale < SMALLEST_EXTENT) {
      scale *= 10;
    }
    while (extent * scale >= 10 * SMALLEST_EXTENT) {
      scale /= 10;
    }
    return scale;
  }

  public Point toMap(Point inGame) {
    Point scaled = inGame.minus(origin).times(scale);
    return yUp ? new Point(scaled.x(), (double) rows * tileSize - scaled.y()) : scaled;
  }

  public Box toMap(Box inGame) {
    return Box.enclosing(inGame.corners().stream().map(this::toMap).toList());
  }

  /** Converts the game's column and row to the map's. The same call converts them back. */
  public Cell toMap(Cell inGame) {
    return yUp ? new Cell(inGame.x(), rows - 1 - inGame.y()) : inGame;
  }

  public Point toGame(Point onMap) {
    Point upright = yUp ? new Point(onMap.x(), (double) rows * tileSize - onMap.y()) : onMap;
    return upright.times(1 / scale).plus(origin);
  }

  /** Converts a heading that the game wrote to degrees, still in the game's axes. */
  public double degrees(double written) {
    return radians ? written * 180 / Math.PI : written;
  }

  /** Converts a heading that the game wrote to degrees clockwise on the screen. */
  public double headingOnMap(double written) {
    return Headings.normal(yUp ? -degrees(written) : degrees(written));
  }

  /**
   * Warns if the agents are mostly off the map, which often means that the two are in different
   * units.
   */
  public Optional<String> misfit(Scenario scenario) {
    return Optional.ofNullable(scenario.recording())
        .flatMap(recording -> recording.lines().bounds())
        .filter(
            bounds -> scenario.hasTiles() && !scenario.bounds().contains(toMap(bounds.centre())))
        .map(
            bounds ->
                "The agents go far off the map, whose tiles are taken to be "
                    + Narration.measured(tile)
                    + " units wide. If they stay on it in the game, check \"tileSize\" and"
                    + " \"origin\".");
  }
}
