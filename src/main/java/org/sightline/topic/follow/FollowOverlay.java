package org.sightline.topic.follow;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Tags;
import org.sightline.simulation.Moment;
import org.sightline.simulation.behaviour.Body;
import org.sightline.trace.Step;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.setting.Settings;

/** A path follower's probe, the arc that it has swept, each tile's verdict and its target. */
final class FollowOverlay {
  /** A fault stays labelled for long enough to be read at normal speed. */
  private static final int FAULT_FRAMES = 120;

  private FollowOverlay() {}

  static void sketch(Sketch sketch, Moment moment, Follower before, Follower after) {
    Follower follower = moment.isFrameEnd() ? after : before;
    Tank tank = moment.tank().orElseThrow();
    Body body = moment.tankState(moment.watched()).body();
    ProbeSweep arc = follower.arc();
    if (arc != null && arc.degrees() != 0) {
      double degrees = Math.max(-360, Math.min(360, arc.degrees()));
      List<Point> band =
          new ArrayList<>(
              Sketch.arc(
                  arc.centre(), tank.radius() + follower.settings().sight(), arc.from(), degrees));
      band.addAll(Sketch.arc(arc.centre(), tank.radius(), arc.from() + degrees, -degrees));
      sketch.area(FollowRoles.SWEEP, band);
    }
    Cell target =
        follower.target() == Follower.NO_TARGET
            ? null
            : follower.followed().tiles().get(follower.target());
    List<Step> own =
        moment.stepsSoFar().stream()
            .filter(step -> step.line().listing().equals(follower.listing()))
            .toList();
    for (Step step : own) {
      step.subject(ProbeTest.class).ifPresent(test -> verdict(sketch, test, step));
      if (step.is(OriginalFollower.OUT_OF_REACH)) {
        sketch.cross(
            FollowRoles.MISS, corner(sketch, moment.scenario().boxOf(step.fact(0, Cell.class))));
      }
      if (step.is(OriginalFollower.FOUND)
          || step.is(RepairedFollower.TOUCHED)
          || step.is(RepairedFollower.ACROSS_GAP)) {
        target = step.fact(0, ProbeTest.class).tile();
      }
    }
    if (before.target() == Follower.NO_TARGET && !moment.isFrameEnd() && !own.isEmpty()) {
      target = distances(sketch, own.size(), body.at(), follower.followed());
    }
    if (target != null) {
      sketch.cell(FollowRoles.TARGET, target);
    }
    if (!moment.isFrameEnd()) {
      moment
          .step()
          .flatMap(
              step ->
                  step.subject(Cell.class)
                      .or(() -> step.subject(ProbeTest.class).map(ProbeTest::tile)))
          .ifPresent(tile -> sketch.cell(FollowRoles.TESTED, tile));
    }
    Segment probe = ProbeTest.probe(body, tank.radius(), follower.settings());
    sketch.line(FollowRoles.PROBE, probe.from(), probe.to());
    sketch.keepLabelsOff(Box.around(probe.to(), sketch.px(6)));
    sketch.disc(FollowRoles.PROBE, probe.to(), sketch.px(1.5));
    Fault fault = follower instanceof OriginalFollower original ? original.fault() : null;
    if (fault != null
        && (fault.kind() == Fault.Kind.SPINNING || moment.frame() - fault.frame() < FAULT_FRAMES)) {
      sketch.label(
          Tags.ALARM,
          moment.scenario().centreOf(fault.tile()),
          moment.scenario().tileSize() / 2.0,
          Settings.spelling(fault.kind()).replace('-', ' '));
    }
  }

  /** Writes the distances of the spawn search in the tiles, and returns the nearest so far. */
  private static @Nullable Cell distances(
      Sketch sketch, int steps, Point from, FollowedPath followed) {
    Scenario scenario = sketch.scenario();
    List<Cell> measured =
        followed.scanOrder().subList(0, Math.min(followed.scanOrder().size(), steps));
    if (measured.size() == steps) {
      sketch.line(FollowRoles.TESTED, from, scenario.centreOf(measured.get(measured.size() - 1)));
    }
    for (Cell tile :
        steps <= measured.size() + 1 && sketch.cellPixels() >= 24 ? measured : List.<Cell>of()) {
      sketch.text(
          Roles.NAME,
          scenario.centreOf(tile).plus(0, 0.3 * scenario.tileSize()),
          "" + Math.round(from.distanceTo(scenario.centreOf(tile))),
          scenario.tileSize() * 0.26,
          false);
    }
    return measured.stream()
        .min(Comparator.comparingDouble(tile -> from.distanceTo(scenario.centreOf(tile))))
        .orElse(null);
  }

  private static Point corner(Sketch sketch, Box tile) {
    return new Point(tile.right(), tile.top()).plus(sketch.px(-9), sketch.px(9));
  }

  /** Draws a tick for a touch, a cross for a miss or a dash under the body, and boxes a mistake. */
  private static void verdict(Sketch sketch, ProbeTest test, Step step) {
    Point at = corner(sketch, test.box());
    if (test.isWrong()) {
      sketch.box(FollowRoles.WRONG_VERDICT, test.box());
    }
    if (step.is(OriginalFollower.UNDER_BODY)) {
      sketch.line(FollowRoles.MISS, at.plus(sketch.px(-5), 0), at.plus(sketch.px(5), 0));
    } else if (test.hit()) {
      sketch.tick(FollowRoles.HIT, at);
    } else {
      sketch.cross(FollowRoles.MISS, at);
    }
  }
}
