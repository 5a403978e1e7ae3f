package org.sightline.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.api.Cell;
import org.sightline.session.edit.Generator;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.Timeline;
import org.sightline.topic.Topics;
import org.sightline.world.Item;
import org.sightline.world.Leg;
import org.sightline.world.Player;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.heuristic.Heuristic;
import org.sightline.world.terrain.CellGrid;

/** The seeded scenarios that are measured, and the ways to run them. */
final class Scenes {
  static final Pathfind FLOOD = Pathfind.DEFAULTS.withHeuristic(Heuristic.ZERO);

  private Scenes() {}

  static Scenario rocks(int width, int height) {
    return Scenario.of(Generator.ROCKS.tiles(width, height, 1));
  }

  static Scenario chase(Scenario map, Cell start, Cell goal, Chase chase) {
    return map.with(Player.of("p1", map.centreOf(goal)))
        .with(Tank.of("t1", map.centreOf(start), chase));
  }

  /** A tank in one corner of a rocky map, after a player in the opposite one. */
  static Scenario across(int width, int height, Chase chase) {
    Scenario map = rocks(width, height);
    List<Cell> open = openCells(map);
    return chase(map, open.get(0), open.get(open.size() - 1), chase);
  }

  /** Tanks scattered over a 128² map, after a player who walks for at least this many frames. */
  static Scenario crowd(int tanks, Chase chase, int frames) {
    Scenario map = rocks(128, 128);
    List<Cell> cells = new ArrayList<>(openCells(map));
    Collections.shuffle(cells, new Random(1));
    List<Item> items = new ArrayList<>();
    items.add(walker(map, cells, frames));
    for (int i = 1; i <= tanks; i++) {
      items.add(Tank.of("t" + i, map.centreOf(cells.get(cells.size() - i)), chase));
    }
    return map.withItems(items);
  }

  private static Player walker(Scenario map, List<Cell> stops, int frames) {
    CellGrid grid = new CellGrid(map);
    Searcher searcher = new Searcher();
    List<Cell> walk = new ArrayList<>(stops.subList(0, 1));
    for (int stop = 1;
        walk.size() - 1 < frames * Player.DEFAULTS.speed() / map.tileSize();
        stop++) {
      searcher
          .search(grid, walk.get(walk.size() - 1), stops.get(stop), Pathfind.DEFAULTS)
          .path()
          .stream()
          .skip(1)
          .forEach(walk::add);
    }
    return Player.of("p1", map.centreOf(walk.get(0)))
        .withRoute(
            walk.stream().skip(1).<Leg>map(cell -> new Leg.Walk(map.centreOf(cell))).toList());
  }

  static List<Cell> openCells(Scenario map) {
    int width = map.tiles().width();
    return IntStream.range(0, width * map.tiles().height())
        .mapToObj(i -> new Cell(i % width, i / width))
        .filter(cell -> !map.tiles().isWall(cell.x(), cell.y()))
        .toList();
  }

  /** Halfway through the first tank's first search. */
  static Moment midSearch(Debuggee run) {
    Moment moment = run.at(new Position(1, run.at(Position.endOf(1), null).steps() / 2), null);
    if (moment.search() == null || !moment.search().underWay()) {
      throw new IllegalStateException("No search is under way in the middle of the first frame");
    }
    return moment;
  }

  /** Runs exactly this many frames. */
  static Timeline play(Scenario scenario, int frames) {
    Timeline timeline = new Timeline(Topics.ALL.simulator(scenario));
    if (timeline.worldAt(frames).frame() < frames) {
      throw new IllegalStateException("The run ended early, at frame " + timeline.lastFrame());
    }
    return timeline;
  }
}
