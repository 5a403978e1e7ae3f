package org.sightline.topic.squad.planning;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sightline.algorithm.mapf.lacam.Configuration;
import org.sightline.algorithm.mapf.lacam.LaCam;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.scene.Lettering;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.topic.search.SearchRoles;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Step;

/**
 * LaCAM's search, with each configuration placed by its time and by the moves that its tanks have
 * left. A dashed arrow shows where the search went back.
 */
final class ConfigurationChart {
  /** Only so many of the latest steps are drawn. */
  private static final int MOST_STEPS = 4000;

  private static final int MOST_DOTS = 80;
  private static final double AXIS = 30;

  private final Sketch sketch;
  private final Box plot;
  private final List<Step> steps;
  private final int latest;
  private final long mostLeft;

  ConfigurationChart(Sketch sketch, PlanMoment plan, Box area) {
    this.sketch = sketch;
    List<Step> all =
        plan.ownSteps()
            .map(FrameTrace.Own::step)
            .filter(step -> step.subject(Configuration.class).isPresent())
            .toList();
    steps = all.subList(Math.max(0, all.size() - MOST_STEPS), all.size());
    latest = configurations().mapToInt(Configuration::time).reduce(6, Math::max);
    mostLeft = configurations().map(Configuration::movesLeft).reduce(1L, Math::max);
    plot =
        new Box(
            area.left() + Math.max(AXIS, Lettering.widthOf(Long.toString(mostLeft), 12) + 14),
            area.top() + 8,
            area.right() - 24,
            area.bottom() - 22);
  }

  private Stream<Configuration> configurations() {
    return steps.stream().map(step -> step.fact(0, Configuration.class));
  }

  private Point at(Configuration configuration) {
    return new Point(
        plot.left() + plot.width() * configuration.time() / latest,
        plot.bottom() - plot.height() * (double) configuration.movesLeft() / (double) mostLeft);
  }

  void draw() {
    axes();
    Configuration now = steps.get(0).fact(0, Configuration.class);
    List<Point> dots = new ArrayList<>(List.of(at(now)));
    for (Step step : steps) {
      Configuration next = step.fact(0, Configuration.class);
      if (step.is(LaCam.NEW)) {
        sketch.line(PlanRoles.BRANCH, at(now), at(next));
        dots.add(at(next));
      } else if (!next.equals(now) && at(now).distanceTo(at(next)) > 0) {
        goBack(at(now), at(next));
      }
      now = next;
    }
    List<Point> way = new ArrayList<>();
    for (Configuration each = now; each != null; each = each.parent()) {
      way.add(plot.nearestTo(at(each)));
    }
    sketch.polyline(PlanRoles.BRANCH_IN_HAND, way);
    if (dots.size() <= MOST_DOTS) {
      dots.forEach(dot -> sketch.disc(Roles.POINT_NODE, dot, 3.5));
    }
    sketch.disc(now.movesLeft() == 0 ? PlanRoles.SOLVED_NODE : SearchRoles.CURRENT, at(now), 7);
  }

  /** The arrow bends, or it would lie on the branch that it goes back along. */
  private void goBack(Point from, Point to) {
    Point bend = new Segment(from, to).at(0.5).plus(to.minus(from).quarterTurned().withLength(12));
    sketch.line(PlanRoles.GOING_BACK, from, bend);
    sketch.arrow(PlanRoles.GOING_BACK, bend, to.toward(bend, 5), 7);
  }

  private void axes() {
    Point origin = new Point(plot.left(), plot.bottom());
    sketch.polyline(
        PlanRoles.BRANCH,
        List.of(
            new Point(plot.left(), plot.top()), origin, new Point(plot.right(), plot.bottom())));
    String most = Long.toString(mostLeft);
    sketch.text(
        Roles.NODE_NAME,
        new Point(plot.left() - 10 - Lettering.widthOf(most, 12) / 2, plot.top()),
        most,
        12,
        false);
    sketch.text(Roles.NODE_NAME, origin.plus(-14, 0), "0", 12, false);
    sketch.text(Roles.NODE_NAME, origin.plus(8, 15), "t = 0", 12, false);
    sketch.text(
        Roles.NODE_NAME,
        new Point(plot.right() - 4, plot.bottom() + 15),
        "t = " + latest,
        12,
        false);
  }
}
