package org.sightline.topic.search;

import java.util.List;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.overlay.ClearanceMarks;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.simulation.behaviour.ClearanceTest;
import org.sightline.simulation.behaviour.Status;
import org.sightline.topic.search.controller.Explored;
import org.sightline.topic.search.controller.Pathfinding;

/** A {@code pathfind} tank's plan, the runs that it tried and the point that it aims at. */
final class PathfindOverlay {
  /** How many of the latest runs stay shown while the tank is still trying runs. */
  private static final int RUNS_SHOWN = 12;

  private PathfindOverlay() {}

  /** Dims the cells that a tank with a sensor has not seen. */
  static void unseen(Sketch sketch, Pathfinding pathfinding) {
    Explored explored = pathfinding.knowledge().explored();
    if (explored != null) {
      sketch.offer(SearchRoles.UNSEEN);
      if (sketch.shows(SearchRoles.UNSEEN)) {
        sketch.field((x, y) -> explored.knows(x, y) ? null : SearchRoles.UNSEEN);
      }
    }
  }

  static void sketch(Sketch sketch, Moment moment, Pathfinding pathfinding) {
    Pathfinding.Plan plan = pathfinding.plan();
    if (plan == null) {
      return;
    }

    SearchMoment search = moment.search();
    boolean searching = search != null && search.underWay();
    if (!searching && !moment.isStillToCome(Pathfinding.PLANNED)) {
      sketch.polyline(
          SearchRoles.PLAN,
          (search == null || plan.fallsShort() ? plan.cells() : search.search().result().path())
              .stream().map(moment.scenario()::centreOf).toList());
    }
    Pathfinding.Aim aim = pathfinding.aim();
    if (moment.isStillToCome(Pathfinding.CLEAR, Pathfinding.NEXT_CELL, Pathfinding.AT_TARGET)) {
      runsSoFar(sketch, moment);
    } else if (aim != null && moment.tankState(moment.watched()).status() == Status.ACTIVE) {
      for (ClearanceTest run : aim.tried()) {
        ClearanceMarks.line(sketch, moment, run, run.way().to().equals(aim.point()));
      }
      moment
          .step()
          .filter(step -> step.is(Pathfinding.CLEAR))
          .ifPresent(
              step -> ClearanceMarks.body(sketch, moment, step.fact(1, ClearanceTest.class)));
      sketch.disc(Roles.AIM, aim.point(), sketch.px(8));
      sketch.disc(Roles.AIM, aim.point(), sketch.px(1.5));
    }
  }

  private static void runsSoFar(Sketch sketch, Moment moment) {
    List<ClearanceTest> runs =
        moment.stepsSoFar().stream()
            .filter(step -> step.is(Pathfinding.BLOCKED) || step.is(Pathfinding.COSTLIER))
            .map(step -> step.fact(1, ClearanceTest.class))
            .toList();
    runs.stream()
        .skip(Math.max(0, runs.size() - RUNS_SHOWN))
        .forEach(run -> ClearanceMarks.line(sketch, moment, run, false));
    if (!runs.isEmpty()) {
      ClearanceMarks.body(sketch, moment, runs.get(runs.size() - 1));
    }
  }
}
