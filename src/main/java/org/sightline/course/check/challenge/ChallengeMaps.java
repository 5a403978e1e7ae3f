package org.sightline.course.check.challenge;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.world.PaintedPath;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Shape;
import org.sightline.world.Tank;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.decision.MyCode;
import org.sightline.world.terrain.Obstacles;

/** Makes the challenges' maps. Every gap is a tile wide at least, and the tank is 20 px across. */
final class ChallengeMaps {
  private static final int WIDTH = 24;
  private static final int HEIGHT = 16;
  private static final double GAP = 44;
  private static final List<Cell> STEPS =
      List.of(new Cell(1, 0), new Cell(0, 1), new Cell(-1, 0), new Cell(0, -1));
  private static final Scenario OPEN = Scenario.of(Tiles.filled(WIDTH, HEIGHT, Tiles.GROUND));

  private ChallengeMaps() {}

  /** The difficulty is from 0 to 1. */
  static Scenario of(Challenge challenge, Random random, double difficulty) {
    while (true) {
      Scenario map =
          switch (challenge) {
            case FOLLOW_PATH -> corridor(walk(random, 8 + (int) (50 * difficulty)));
            case GO_ROUND -> convex(random, 1 + (int) (9 * difficulty));
            case GO_ANYWHERE -> concave(random, difficulty);
          };
      if (!new Obstacles(map).inSight(map.tanks().get(0).at(), map.players().get(0).at())) {
        return map;
      }
    }
  }

  private static Scenario posed(Scenario map, Point start, Point goal) {
    return map.with(Tank.of(Pathfind.MINE, start, MyCode.DEFAULTS).withRadius(10.0).withSpeed(4.0))
        .with(Player.of("goal", goal).withRadius(10.0));
  }

  /** Returns a random walk that never comes alongside itself. */
  private static List<Cell> walk(Random random, int length) {
    List<Cell> path =
        new ArrayList<>(List.of(new Cell(2 + 2 * random.nextInt(3), 2 + 2 * random.nextInt(6))));
    while (path.size() < length) {
      Cell at = path.get(path.size() - 1);
      List<Cell> ways =
          STEPS.stream()
              .filter(step -> isInside(moved(at, step, 2)) && !path.contains(moved(at, step, 2)))
              .toList();
      if (ways.isEmpty()) {
        break;
      }
      Cell way = ways.get(random.nextInt(ways.size()));
      path.addAll(List.of(moved(at, way, 1), moved(at, way, 2)));
    }
    return path;
  }

  private static Cell moved(Cell cell, Cell step, int times) {
    return new Cell(cell.x() + step.x() * times, cell.y() + step.y() * times);
  }

  private static boolean isInside(Cell cell) {
    return cell.x() > 0 && cell.y() > 0 && cell.x() < WIDTH - 1 && cell.y() < HEIGHT - 1;
  }

  /** Returns a map that is just large enough for a painted path with walls on both sides. */
  static Scenario corridor(List<Cell> way) {
    int left = way.stream().mapToInt(Cell::x).min().orElseThrow() - 1;
    int top = way.stream().mapToInt(Cell::y).min().orElseThrow() - 1;
    List<Cell> path = way.stream().map(cell -> new Cell(cell.x() - left, cell.y() - top)).toList();
    Tiles.Editor tiles =
        Tiles.filled(
                path.stream().mapToInt(Cell::x).max().orElseThrow() + 2,
                path.stream().mapToInt(Cell::y).max().orElseThrow() + 2,
                Tiles.WALL)
            .edit();
    path.forEach(cell -> tiles.set(cell.x(), cell.y(), Tiles.GROUND));
    Scenario map = Scenario.of(tiles.done()).with(new PaintedPath("road", path, false));
    return posed(map, map.centreOf(path.get(0)), map.centreOf(path.get(path.size() - 1)));
  }

  /** Returns a map of polygons, drawn in circles that keep clear of each other and of the edge. */
  private static Scenario convex(Random random, int count) {
    Point start = OPEN.centreOf(new Cell(1, 1 + random.nextInt(HEIGHT - 2)));
    Point goal = OPEN.centreOf(new Cell(WIDTH - 2, 1 + random.nextInt(HEIGHT - 2)));
    Map<Point, Double> circles = new LinkedHashMap<>();
    circles.put(start, 0.0);
    circles.put(goal, 0.0);
    Scenario map = OPEN;
    for (int tries = 0; tries < 200 && map.shapes().size() < count; tries++) {
      double radius = 30 + random.nextInt(70);
      Point centre =
          new Point(
              random.nextInt((int) OPEN.bounds().width()),
              random.nextInt((int) OPEN.bounds().height()));
      if (OPEN.bounds().grown(-radius - GAP).contains(centre)
          && circles.entrySet().stream()
              .allMatch(
                  other -> other.getKey().distanceTo(centre) >= other.getValue() + radius + GAP)) {
        circles.put(centre, radius);
        int corners = 3 + random.nextInt(4);
        int first = random.nextInt(360);
        List<Point> points = new ArrayList<>();
        for (int corner = 0; corner < corners; corner++) {
          Point point =
              centre.moved(first + (corner + 0.4 * random.nextDouble()) * 360 / corners, radius);
          points.add(new Point(Math.rint(point.x()), Math.rint(point.y())));
        }
        map = map.with(new Shape("rock" + (map.shapes().size() + 1), points));
      }
    }
    return random.nextBoolean() ? posed(map, start, goal) : posed(map, goal, start);
  }

  /** Returns a map with a pocket or a spiral in each half. Each end is inside one, or beyond it. */
  private static Scenario concave(Random random, double difficulty) {
    Tiles.Editor tiles = OPEN.tiles().edit();
    List<Point> ends = new ArrayList<>();
    for (int half = 0; half < 2; half++) {
      Cell centre = new Cell(half == 0 ? 6 : 17, 6 + random.nextInt(4));
      boolean built = half == 1 || random.nextDouble() < 0.3 + difficulty;
      if (built && random.nextDouble() < difficulty) {
        spiral(
            tiles, centre, random.nextInt(4), random.nextBoolean() ? 1 : 3, 5 + random.nextInt(4));
      } else if (built) {
        pocket(tiles, centre, random.nextInt(4), 2 + random.nextInt(3));
      }
      boolean inside = random.nextDouble() < 0.3 + difficulty / 2;
      ends.add(OPEN.centreOf(inside ? centre : new Cell(half * (WIDTH - 1), centre.y())));
    }
    int start = random.nextInt(2);
    return posed(Scenario.of(tiles.done()), ends.get(start), ends.get(1 - start));
  }

  private static void pocket(Tiles.Editor tiles, Cell centre, int mouth, int reach) {
    for (int side = 1; side < 4; side++) {
      Cell middle = moved(centre, STEPS.get((mouth + side) % 4), reach);
      for (int along = -reach; along <= reach; along++) {
        Cell wall = moved(middle, STEPS.get((mouth + side + 1) % 4), along);
        tiles.set(wall.x(), wall.y(), Tiles.WALL);
      }
    }
  }

  /** Builds a spiral. Its arms grow by two tiles every other turn, which leaves a tile's gap. */
  private static void spiral(Tiles.Editor tiles, Cell centre, int first, int turn, int arms) {
    Cell at = moved(moved(centre, STEPS.get(first), -1), STEPS.get((first + turn) % 4), -1);
    for (int arm = 0; arm < arms; arm++) {
      Cell step = STEPS.get((first + arm * turn) % 4);
      for (int along = 0; along < 2 + arm / 2 * 2; along++) {
        tiles.set(at.x(), at.y(), Tiles.WALL);
        at = moved(at, step, 1);
      }
    }
  }

  /** Returns copies of the map with less on them, the largest cuts first. No cut closes a way. */
  static List<Scenario> simpler(Scenario map) {
    List<Scenario> maps = new ArrayList<>();
    if (!map.paths().isEmpty()) {
      List<Cell> path = map.paths().get(0).tiles();
      for (int cut = path.size() / 2; cut >= 1 && path.size() > 3; cut /= 2) {
        maps.add(corridor(path.subList(0, path.size() - cut)));
        maps.add(corridor(path.subList(cut, path.size())));
      }
      return maps;
    }
    for (Shape shape : map.shapes()) {
      maps.add(
          map.withShapes(map.shapes().stream().filter(other -> !other.equals(shape)).toList()));
    }
    for (int side : List.of(WIDTH, WIDTH / 2, 6, 3)) {
      for (int block = 0; block < WIDTH / side * (HEIGHT / side + 1); block++) {
        maps.add(cleared(map, block % (WIDTH / side) * side, block / (WIDTH / side) * side, side));
      }
    }
    maps.removeIf(map::equals);
    return maps;
  }

  private static Scenario cleared(Scenario map, int left, int top, int side) {
    Tiles.Editor tiles = map.tiles().edit();
    for (int y = top; y < Math.min(HEIGHT, top + side); y++) {
      for (int x = left; x < left + side; x++) {
        tiles.set(x, y, Tiles.GROUND);
      }
    }
    return map.withTiles(tiles.done());
  }
}
