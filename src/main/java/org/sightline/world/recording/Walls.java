package org.sightline.world.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.world.Scenario;
import org.sightline.world.Shape;
import org.sightline.world.Tiles;
import org.sightline.world.terrain.Blocker;
import org.sightline.world.terrain.Obstacles;

/**
 * The obstacles of a scenario from frame to frame, as its recording changes them. For one thread.
 */
public final class Walls {
  /** An obstacle must cover a point by this many pixels, so that a point on its edge is outside. */
  private static final double DEPTH = 0.01;

  private static final List<Point> ROUND = Box.around(Point.ZERO, DEPTH).corners();

  /** A game's shapes have no names, and are called by this word and their number. */
  private static final String NUMBERED = "shape ";

  /** The obstacles for a while. */
  private record Layout(Scenario map, Obstacles shapes) {}

  private final Scenario scenario;
  private final Units units;
  private final Timed<Layout> layouts = new Timed<>();

  public Walls(Scenario scenario, Units units) {
    this.scenario = scenario;
    this.units = units;
    Layout layout = new Layout(scenario, new Obstacles(scenario));
    layouts.add(Integer.MIN_VALUE, layout);
    Recording recording = scenario.recording();
    Timed<WallChange> changes = recording == null ? new Timed<>() : recording.lines().walls();
    boolean hasHadTiles = false;
    for (int i = 0; i < changes.size(); i++) {
      // The game's first tiles are the scenario's own, unless another map has taken their place.
      boolean isFirstMap = !hasHadTiles && changes.get(i) instanceof WallChange.AllTiles;
      hasHadTiles |= isFirstMap;
      if (!isFirstMap) {
        layout = changed(layout, changes.get(i));
        layouts.add(changes.frame(i), layout);
      }
    }
  }

  private Layout changed(Layout before, WallChange change) {
    Tiles tiles = before.map().tiles();
    if (change instanceof WallChange.AllShapes all) {
      List<Shape> shapes = new ArrayList<>(scenario.shapes());
      for (List<Point> polygon : all.polygons()) {
        shapes.add(
            new Shape(NUMBERED + (shapes.size() + 1), polygon.stream().map(units::toMap).toList()));
      }
      Scenario map = before.map().withShapes(shapes);
      return new Layout(map, new Obstacles(map));
    }
    if (change instanceof WallChange.AllTiles all
        && all.tiles().width() == tiles.width()
        && all.tiles().height() == tiles.height()) {
      tiles = all.tiles();
    } else if (change instanceof WallChange.OneTile one) {
      Cell cell = units.toMap(one.cell());
      if (tiles.contains(cell.x(), cell.y())) {
        Tiles.Editor editor = tiles.edit();
        editor.set(cell.x(), cell.y(), one.cost());
        tiles = editor.done();
      }
    }
    return new Layout(before.map().withTiles(tiles), before.shapes());
  }

  private Layout layoutAt(int frame) {
    return layouts.get(layouts.countBy(frame) - 1);
  }

  /** Returns the scenario with the tiles and shapes that it has in a frame. */
  public Scenario at(int frame) {
    return layoutAt(frame).map();
  }

  /** Whether the game ever has an obstacle. */
  public boolean areKnown() {
    return scenario.hasTiles() || layouts.size() > 1;
  }

  /**
   * Names the obstacle that a point of the game lies inside. What is off the map is no obstacle,
   * since agents may come from there.
   */
  public Optional<String> obstacleAt(int frame, Point inGame) {
    Layout layout = layoutAt(frame);
    Point at = units.toMap(inGame);
    Optional<String> obstacle = obstacleAt(layout, at);
    return obstacle.isPresent()
            && ROUND.stream().allMatch(offset -> obstacleAt(layout, at.plus(offset)).isPresent())
        ? obstacle
        : Optional.empty();
  }

  private Optional<String> obstacleAt(Layout layout, Point at) {
    Cell cell = scenario.cellAt(at);
    Tiles tiles = layout.map().tiles();
    if (tiles.contains(cell.x(), cell.y()) && tiles.isWall(cell.x(), cell.y())) {
      return Optional.of(new Blocker.Wall(units.toMap(cell)).toString());
    }
    return layout
        .shapes()
        .shapeAt(at)
        .map(
            shape ->
                shape instanceof Blocker.Obstacle own && own.id().startsWith(NUMBERED)
                    ? own.id()
                    : shape.toString());
  }
}
