package org.sightline.topic.graph;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.scene.overlay.MapOverlay;
import org.sightline.scene.picture.Board;
import org.sightline.scene.picture.MapBoard;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Moment;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.Controllers;
import org.sightline.topic.search.nearest.NearestOverlay;
import org.sightline.world.Scenario;
import org.sightline.world.graph.DrawnGraph;

/** A drawn graph in the map's place. If the scenario has tiles too, they lie under the graph. */
record GraphBoard() implements Board {

  /** The paper that a graph is begun on, in pixels. */
  private static final Point SMALLEST = new Point(640, 320);

  /** The room round a finished graph for its labels, in pixels. */
  private static final double ROUND_NODES = 46;

  /** Draws a map that has no tanks, and so nothing of any topic. */
  private static final MapBoard SCENERY = new MapBoard(List.of(), new Controllers(List.of()));

  @Override
  public Kind kind() {
    return Kind.IN_PLACE_OF_MAP;
  }

  @Override
  public Debuggee debug(Scenario scenario, StudentProgram code) {
    return new GraphInspector(scenario);
  }

  @Override
  public void sketch(Sketch sketch, Moment moment) {
    Scenario scenario = sketch.scenario();
    MapOverlay.sketch(sketch, moment);
    GraphOverlay.sketch(sketch, moment);
    NearestOverlay.sketch(sketch, moment);
    SCENERY.sketchAboveGround(sketch, Moment.beforeRun(scenario, World.withoutTanks(scenario)));
    MapOverlay.groundCosts(sketch);
  }

  @Override
  public Box extent(Scenario scenario) {
    if (scenario.hasTiles()) {
      return SCENERY.extent(scenario);
    }
    DrawnGraph graph = requireNonNull(scenario.graph());
    Box nodes = graph.bounds().orElse(Box.between(Point.ZERO, SMALLEST));
    Point half = SMALLEST.times(0.5);
    return graph.nodes().size() < 2
        ? Box.between(nodes.centre().minus(half), nodes.centre().plus(half))
        : nodes.grown(ROUND_NODES);
  }
}
