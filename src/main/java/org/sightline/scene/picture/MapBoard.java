package org.sightline.scene.picture;

import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.geometry.Box;
import org.sightline.scene.Sketch;
import org.sightline.scene.overlay.AgentOverlay;
import org.sightline.scene.overlay.BodyOverlay;
import org.sightline.scene.overlay.DoorOverlay;
import org.sightline.scene.overlay.MapOverlay;
import org.sightline.scene.overlay.PathOverlay;
import org.sightline.scene.overlay.RouteOverlay;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Inspector;
import org.sightline.simulation.Moment;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.Controllers;
import org.sightline.world.Scenario;
import org.sightline.world.graph.DrawnGraph;

/** The map with its tanks and players, between whose parts the topics draw in passes. */
public record MapBoard(List<Illustrator> topics, Controllers controllers) implements Board {
  @Override
  public Kind kind() {
    return Kind.MAP;
  }

  @Override
  public Debuggee debug(Scenario scenario, StudentProgram code) {
    return new Inspector(scenario, controllers, code);
  }

  @Override
  public Box extent(Scenario scenario) {
    return Optional.ofNullable(scenario.graph())
        .flatMap(DrawnGraph::bounds)
        .map(scenario.bounds()::joined)
        .orElse(scenario.bounds());
  }

  @Override
  public void sketch(Sketch sketch, Moment moment) {
    Scenario scenario = sketch.scenario();
    MapOverlay.sketch(sketch, moment);
    if (moment.scenario().bounds().equals(scenario.bounds())) {
      pass(Pass.GRAPHS, sketch, moment);
    }
    sketchAboveGround(
        sketch,
        canShow(moment, scenario)
            ? moment
            : Moment.beforeRun(scenario, World.start(scenario, controllers)));
    // Last, since the cost of the current cell often explains the step.
    MapOverlay.groundCosts(sketch);
  }

  /**
   * Whether a moment can stay up while an edit is being run, which it can if it is of the same
   * grid.
   */
  public static boolean canShow(Moment moment, Scenario scenario) {
    return moment.frame() > 0
        && isOfMap(moment)
        && moment.scenario().bounds().equals(scenario.bounds())
        && moment.scenario().tileSize() == scenario.tileSize();
  }

  /** Draws what stands on the map: its paths and doors, the topics' marks, and the agents. */
  public void sketchAboveGround(Sketch sketch, Moment moment) {
    PathOverlay.sketch(sketch, moment.scenario());
    RouteOverlay.sketch(sketch, moment);
    DoorOverlay.sketch(sketch, moment);
    pass(Pass.AREAS, sketch, moment);
    pass(Pass.REASONING, sketch, moment);
    BodyOverlay.trails(sketch, moment);
    pass(Pass.DETAILS, sketch, moment);
    Moment posed = posed(moment);
    BodyOverlay.bodies(sketch, posed);
    AgentOverlay.names(sketch, posed, topics.stream().anyMatch(topic -> topic.hidesNames(moment)));
    pass(Pass.TOP, sketch, posed);
    AgentOverlay.game(sketch, moment);
  }

  /** Returns the moment with its bodies where they are drawn. */
  Moment posed(Moment moment) {
    return topics.stream()
        .flatMap(topic -> topic.supposed(moment).stream())
        .findFirst()
        .orElse(moment);
  }

  private void pass(Pass pass, Sketch sketch, Moment moment) {
    topics.forEach(topic -> topic.sketch(pass, sketch, moment));
  }

  /**
   * Whether a moment belongs to the map, and not to a board that takes the map's place, such as a
   * graph.
   */
  public static boolean isOfMap(Moment moment) {
    return moment.watched() >= 0 || moment.subject() == null;
  }
}
