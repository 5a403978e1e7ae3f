package org.sightline.bench;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;
import org.sightline.api.Cell;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Position;
import org.sightline.simulation.Simulator;
import org.sightline.topic.Topics;
import org.sightline.world.Scenario;
import org.sightline.world.Tiles;
import org.sightline.world.behaviour.Pathfind;

/** Paints a wall across a tank's path in mid-search, and runs the new scenario to its end. */
@State(Scope.Benchmark)
public class EditBenchmark {
  private Scenario scenario;
  private Position position;
  private Cell wall;

  @Setup
  public void open() {
    scenario = Scenes.across(64, 36, Pathfind.DEFAULTS);
    Moment moment = Scenes.midSearch(Topics.ALL.debug(scenario));
    List<Cell> path = moment.search().search().result().path();
    position = moment.position();
    wall = path.get(path.size() / 2);
    if (!edit().at(Position.endOf(1), null).search().search().result().found()) {
      throw new IllegalStateException("The wall leaves no route, and so nothing to run");
    }
  }

  @Benchmark
  public Debuggee edit() {
    Tiles.Editor tiles = scenario.tiles().edit();
    tiles.set(wall.x(), wall.y(), Tiles.WALL);
    Debuggee run = Topics.ALL.debug(scenario.withTiles(tiles.done()));
    int frame = run.at(position, null).frame();
    while (run.hasMore(frame)) {
      run.grow(frame);
    }
    return run;
  }

  static void measure(Report report) throws RunnerException {
    double millis = new Timing(EditBenchmark.class, "edit").millis();
    report.atMost(
        "Editing a wall on a 64×36 map",
        1,
        millis * Simulator.FRAMES_A_SECOND / 1000,
        " frame",
        Report.number(millis) + " ms");
  }
}
