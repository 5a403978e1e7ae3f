package org.sightline.topic.search.nearest;

import static org.sightline.scene.Colour.GREEN;
import static org.sightline.scene.Colour.INK;
import static org.sightline.scene.Look.fill;
import static org.sightline.scene.Look.line;

import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.search.nearest.NearestPlace.Candidate;
import org.sightline.algorithm.search.nearest.NearestPlace.State;
import org.sightline.algorithm.search.nearest.Reach;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Layer;
import org.sightline.scene.Role;
import org.sightline.scene.Sketch;
import org.sightline.scene.Tags;
import org.sightline.simulation.Moment;
import org.sightline.topic.search.SearchRoles;
import org.sightline.trace.Step;
import org.sightline.world.LayerId;

/**
 * The nearest place so far, and a circle round the goal that runs through it. Only a place inside
 * the circle could be nearer, which is why the circle ends with none in reach inside it.
 */
public final class NearestOverlay {
  private static final Layer LAYER =
      new Layer(LayerId.NEAREST, "Nearest place", Layer.Glyph.RING, line(GREEN, 4));
  private static final Layer IN_REACH_LAYER =
      new Layer(LayerId.IN_REACH, "In reach", Layer.Glyph.SQUARE, fill(GREEN.faint(0.25)));

  static final Role PLACE = LAYER.role();
  static final Role CIRCLE = LAYER.role(line(INK.faint(0.8), 1.6).dashed(6).coverable());
  static final Role TIED = LAYER.role(line(INK, 2.5).dashed(4));
  static final Role DISTANCE = LAYER.role(Tags.tinted(GREEN));
  static final Role IN_REACH = IN_REACH_LAYER.role();

  private NearestOverlay() {}

  /** Returns the state of the choice, if the step shown is one of its own. */
  private static Optional<State> underWay(Moment moment) {
    return moment.step().flatMap(step -> step.subject(State.class));
  }

  static void cellsInReach(Sketch sketch, Moment moment) {
    Reach reach = underWay(moment).map(state -> state.best().reach()).orElse(null);
    // A finished search has coloured the same cells already.
    if (reach != null && reach.kind() == Reach.Kind.CELL && moment.search() == null) {
      sketch.offer(IN_REACH);
      if (sketch.shows(IN_REACH)) {
        sketch.field((x, y) -> reach.includes().test(new Cell(x, y)) ? IN_REACH : null);
      }
    }
  }

  public static void sketch(Sketch sketch, Moment moment) {
    State state = latest(moment.stepsOfDecision()).orElse(null);
    if (state == null || sketch.isAsking()) {
      return;
    }
    Candidate best = state.best();
    Point goal = best.reach().goalNearest(best.position());
    double radius = ringRadius(sketch, best.reach());
    if (underWay(moment).isPresent()) {
      sketch.polyline(SearchRoles.PLAN, state.way());
      sketch.keepLabelsOff(Box.around(best.position(), radius));
    }
    sketch.polyline(CIRCLE, Sketch.arc(goal, best.distance(), 0, 360));
    sketch.line(CIRCLE, best.position(), goal);
    sketch.disc(PLACE, best.position(), radius);

    if (!state.tried().equals(best)) {
      sketch.disc(TIED, state.tried().position(), radius);
    }
    sketch.label(
        DISTANCE, best.position().plus(goal).times(0.5), sketch.px(6), best.distanceInWords());
  }

  private static double ringRadius(Sketch sketch, Reach reach) {
    return switch (reach.kind()) {
      case CELL -> Math.max(sketch.px(7), 0.6 * reach.cellSize());
      case NODE -> sketch.px(30);
      case POINT -> sketch.px(8);
    };
  }

  private static Optional<State> latest(List<Step> steps) {
    return steps.stream()
        .flatMap(step -> step.subject(State.class).stream())
        .reduce((earlier, later) -> later);
  }
}
