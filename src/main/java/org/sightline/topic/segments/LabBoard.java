package org.sightline.topic.segments;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.sightline.algorithm.search.student.StudentProgram;
import org.sightline.geometry.Box;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Board;
import org.sightline.simulation.Debuggee;
import org.sightline.simulation.Moment;
import org.sightline.world.Lab;
import org.sightline.world.Scenario;

/** The segment lab's squared paper, which the user visits from the map. */
record LabBoard() implements Board {
  @Override
  public Kind kind() {
    return Kind.ASIDE;
  }

  @Override
  public Debuggee debug(Scenario scenario, StudentProgram code) {
    return new LabInspector(scenario);
  }

  @Override
  public void sketch(Sketch sketch, Moment moment) {
    Lab worked = moment.scenario().lab();
    if (worked == null) {
      LabOverlay.sketch(sketch, requireNonNull(sketch.scenario().lab()), List.of());
    } else {
      LabOverlay.sketch(sketch, worked, moment.stepsSoFar());
    }
  }

  @Override
  public Box extent(Scenario scenario) {
    return requireNonNull(scenario.lab()).bounds().grown(20);
  }
}
