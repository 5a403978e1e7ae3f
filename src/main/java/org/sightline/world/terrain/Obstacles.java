package org.sightline.world.terrain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Polygon;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Jts;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;

/**
 * What can be neither driven through nor seen through: walls, shut doors, shapes and all that is
 * off the map.
 */
public final class Obstacles {
  /** A body may rest against an obstacle, so rounding must not count as an overlap. */
  private static final double TOUCH = 1e-7;

  private final Scenario scenario;
  private final Tiles tiles;
  private final ShapeIndex shapes;

  public Obstacles(Scenario scenario) {
    this.scenario = scenario;
    this.shapes = new ShapeIndex(scenario);
    tiles = ShutDoors.asWalls(scenario);
  }

  ShapeIndex shapes() {
    return shapes;
  }

  /** Valid polygons that together cover what the shapes cover. */
  public List<Polygon> shapePolygons() {
    return shapes.polygons();
  }

  /** Returns the shape that a point is in or on. */
  public Optional<Blocker> shapeAt(Point point) {
    return shapes.shapeAt(point).map(id -> new Blocker.Obstacle(id, point));
  }

  public boolean fits(Point centre, double radius) {
    return isClear(centre, centre, radius);
  }

  /** Whether a body fits all along the way. */
  public boolean isClear(Point from, Point to, double radius) {
    return blocker(new Segment(from, to), radius).isEmpty();
  }

  /** Whether a thin line between the points touches no obstacle. */
  public boolean inSight(Point from, Point to) {
    return isClear(from, to, 0);
  }

  /**
   * Returns an obstacle that a body would overlap on its way along the run. A radius of 0 makes the
   * run a sight line, which even a touch blocks.
   */
  public Optional<Blocker> blocker(Segment run, double radius) {
    return blocker(run, radius, any -> true);
  }

  /** Returns an obstacle in a body's way, looking only at the obstacles that {@code counts}. */
  public Optional<Blocker> blocker(Segment run, double radius, Predicate<Blocker> counts) {
    double reach = Math.max(0, radius - TOUCH);
    if (!scenario.bounds().contains(run.from())) {
      return Optional.of(new Blocker.Outside());
    }
    Optional<Cell> wall =
        CellsAlong.first(
            run,
            reach,
            scenario.tileSize(),
            (x, y) ->
                tiles.isWall(x, y)
                    && scenario.boxOf(new Cell(x, y)).distanceTo(run) <= reach
                    && counts.test(wallAt(new Cell(x, y))));
    if (wall.isPresent()) {
      return wall.map(this::wallAt);
    }
    Optional<Blocker> side =
        shapes
            .edgeAlong(run, reach, edge -> counts.test(obstacleAt(edge)))
            .map(Obstacles::obstacleAt);
    return side.isPresent() ? side : shapeAt(run.from()).filter(counts);
  }

  private static Blocker obstacleAt(ShapeIndex.Edge edge) {
    return new Blocker.Obstacle(edge.shapeId(), edge.segment().from());
  }

  private Blocker wallAt(Cell cell) {
    if (!tiles.contains(cell.x(), cell.y())) {
      return new Blocker.Outside();
    }
    return scenario.tiles().isWall(cell.x(), cell.y())
        ? new Blocker.Wall(cell)
        : new Blocker.ShutDoor(ShutDoors.at(scenario, cell).orElseThrow().id(), cell);
  }

  /** Where a thin line, starting outside the obstacles, first touches one. */
  public Optional<Point> firstTouch(Segment line) {
    Stream<Point> wall =
        CellsAlong.first(
            line,
            0,
            scenario.tileSize(),
            (x, y) -> tiles.isWall(x, y) && scenario.boxOf(new Cell(x, y)).meets(line))
            .map(cell -> scenario.boxOf(cell).entry(line))
            .stream();
    Stream<Point> edges =
        shapes.edgesNear(line.bounds()).stream()
            .flatMap(
                edge ->
                    Optional.ofNullable(Jts.segment(edge.segment()).intersection(Jts.segment(line)))
                        .stream())
            .map(Jts::point);
    return Stream.concat(wall, edges).min(Comparator.comparingDouble(line.from()::distanceTo));
  }

  /** The corners of walls, of the map and of shapes that lie in or near a box. */
  public List<Point> cornersIn(Box box) {
    Cell first = scenario.cellAt(new Point(box.left(), box.top()));
    Cell last = scenario.cellAt(new Point(box.right(), box.bottom()));
    List<Point> corners = new ArrayList<>();
    for (int y = Math.max(0, first.y()); y <= Math.min(tiles.height(), last.y()); y++) {
      for (int x = Math.max(0, first.x()); x <= Math.min(tiles.width(), last.x()); x++) {
        boolean alongRow =
            tiles.isWall(x - 1, y) == tiles.isWall(x, y)
                && tiles.isWall(x - 1, y - 1) == tiles.isWall(x, y - 1);
        boolean alongColumn =
            tiles.isWall(x, y - 1) == tiles.isWall(x, y)
                && tiles.isWall(x - 1, y - 1) == tiles.isWall(x - 1, y);
        if (!alongRow && !alongColumn) {
          corners.add(new Point(x, y).times(scenario.tileSize()));
        }
      }
    }
    shapes.edgesNear(box).forEach(edge -> corners.add(edge.segment().from()));
    return corners;
  }

  /** How far along the run a body gets before it would overlap an obstacle. */
  public Point farthest(Segment run, double radius) {
    if (blocker(run, radius).isEmpty()) {
      return run.to();
    }
    double clear = 0;
    double blocked = 1;
    // Probing with a hair more than the radius leaves the body where it can still move sideways.
    double probe = radius == 0 ? 0 : radius + TOUCH / 2;
    while ((blocked - clear) * run.length() > TOUCH) {
      double middle = (clear + blocked) / 2;
      if (isClear(run.at(clear), run.at(middle), probe)) {
        clear = middle;
      } else {
        blocked = middle;
      }
    }
    return run.at(clear);
  }

  /** The point of the obstacles that is nearest to a point outside them, if one is within reach. */
  public Optional<Point> nearest(Point point, double reach) {
    return nearestPoints(point, reach).stream().findFirst();
  }

  /** Returns the nearest point of each wall tile and shape's side within reach, nearest first. */
  public List<Point> nearestPoints(Point point, double reach) {
    Box near = Box.around(point, reach);
    Cell first = scenario.cellAt(new Point(near.left(), near.top()));
    Cell last = scenario.cellAt(new Point(near.right(), near.bottom()));
    List<Point> candidates = new ArrayList<>();
    for (int y = first.y(); y <= last.y(); y++) {
      for (int x = first.x(); x <= last.x(); x++) {
        if (tiles.isWall(x, y)) {
          candidates.add(scenario.boxOf(new Cell(x, y)).nearestTo(point));
        }
      }
    }
    shapes.edgesNear(near).forEach(edge -> candidates.add(edge.segment().nearestTo(point)));
    candidates.removeIf(candidate -> candidate.distanceTo(point) > reach);
    candidates.sort(Comparator.comparingDouble(point::distanceTo));
    return candidates;
  }

  /** Where a body ends up that tries the run and slides along the obstacle that it meets. */
  public Point slide(Segment run, double radius) {
    Point contact = farthest(run, radius);
    if (contact.equals(run.to())) {
      return contact;
    }
    return nearest(contact, radius + 0.01)
        .map(
            touched -> {
              Point outward = contact.minus(touched).times(1 / contact.distanceTo(touched));
              Point rest = run.to().minus(contact);
              Point along = rest.minus(outward.times(rest.dot(outward)));
              return farthest(new Segment(contact, contact.plus(along)), radius);
            })
        .orElse(contact);
  }
}
