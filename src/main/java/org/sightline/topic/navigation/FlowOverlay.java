package org.sightline.topic.navigation;

import org.sightline.algorithm.search.grid.FlowField;
import org.sightline.api.Cell;
import org.sightline.geometry.Headings;
import org.sightline.geometry.Point;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.Status;
import org.sightline.trace.Narration;

/** A finished flow field: an arrow in each cell and, close up, its cost to the target. */
final class FlowOverlay {
  private static final double ARROWS_FROM = 9;
  private static final double COSTS_FROM = 44;

  private FlowOverlay() {}

  static void sketch(Sketch sketch, Moment moment, FlowFollowing chaser) {
    if (moment.search() != null && moment.search().underWay()) {
      return;
    }
    moment.stepsOfDecision().stream()
        .flatMap(step -> step.subject(FlowField.class).stream())
        .findFirst()
        .ifPresent(field -> arrows(sketch, field));
    Cell aim = chaser.aim();
    if (aim != null
        && moment.isFrameEnd()
        && moment.tankState(moment.watched()).status() == Status.ACTIVE) {
      sketch.disc(Roles.AIM, sketch.scenario().centreOf(aim), sketch.px(8));
    }
  }

  private static void arrows(Sketch sketch, FlowField field) {
    if (sketch.cellPixels() < ARROWS_FROM) {
      return;
    }
    double size = sketch.scenario().tileSize();
    sketch.offer(NavigationRoles.FLOW_COST);
    boolean costs = sketch.cellPixels() >= COSTS_FROM && sketch.shows(NavigationRoles.FLOW_COST);
    sketch.forEachVisibleCell(
        cell -> {
          Cell next = field.next(cell).orElse(null);
          if (next == null) {
            return;
          }
          Point centre = sketch.scenario().centreOf(cell);
          Point middle = centre.plus(0, costs ? -0.14 * size : 0);
          double heading = centre.bearingTo(sketch.scenario().centreOf(next));
          Point half = Headings.unit(heading).times(size * (costs ? 0.2 : 0.28));
          sketch.arrow(NavigationRoles.FLOW, middle.minus(half), middle.plus(half), size * 0.18);
          if (costs) {
            Point corner = centre.plus(-0.17 * size, 0.3 * size);
            String cost = Narration.rough(field.cost(cell));
            sketch.text(NavigationRoles.FLOW_COST, corner, cost, size * 0.22, false);
          }
        });
  }
}
