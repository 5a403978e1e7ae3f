package org.sightline.topic.squad.planning;

import java.util.Optional;
import java.util.stream.IntStream;
import org.sightline.algorithm.mapf.Floor;
import org.sightline.algorithm.mapf.lacam.Configuration;
import org.sightline.algorithm.mapf.lacam.FixedMoves;
import org.sightline.algorithm.mapf.lacam.LaCam;
import org.sightline.algorithm.mapf.lacam.Pibt;
import org.sightline.algorithm.mapf.lacam.PibtLog;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.scene.Role;
import org.sightline.scene.Sketch;
import org.sightline.scene.overlay.AgentOverlay;
import org.sightline.topic.search.SearchRoles;
import org.sightline.trace.Step;

/**
 * Draws a step of LaCAM. The tanks themselves stand as in the configuration in hand, with arrows
 * for the moves that PIBT has chosen.
 */
record PushOverlay(Sketch sketch, PlanMoment plan) implements PlanOverlay {
  /** Of more tanks than this, only the one that the step is about has its goal drawn. */
  private static final int MOST_GOALS = 12;

  /** In a cell of fewer screen pixels than this, a halo would hide the tanks. */
  private static final double CELL_FOR_HALO = 30;

  static Configuration configuration(PlanMoment plan) {
    return plan.lastSubject(Configuration.class).orElseThrow();
  }

  @Override
  public void underBodies() {
    TimeMarks marks = new TimeMarks(sketch, plan);
    Optional<PibtLog.Entry> shown = shown();
    int concerned = shown.map(PibtLog.Entry::agent).orElse(plan.watchedAgent());
    for (int agent = 0; agent < plan.agents().count(); agent++) {
      if (plan.agents().count() <= MOST_GOALS || agent == concerned) {
        marks.goal(agent);
        marks.path(agent, configuration(plan).pathOf(agent));
      }
    }
    shown.ifPresent(
        entry -> {
          sketch.cell(
              SearchRoles.CURRENT,
              plan.cell(
                  configuration(plan).cell(entry.is(Pibt.PUSH) ? entry.other() : entry.agent())));
          if (entry.is(Pibt.CLAIMED)
              || entry.is(Pibt.SWAP)
              || entry.is(Pibt.RING)
              || entry.is(Pibt.CLASH)) {
            sketch.box(PlanRoles.FORBIDDEN, plan.box(entry.cell()));
          }
        });
  }

  @Override
  public void overBodies() {
    Step own = plan.lastOwn();
    if (own.is(LaCam.CONSTRAIN)) {
      own.fact(1, FixedMoves.class)
          .each()
          .forEach(fixed -> move(PlanRoles.CLAIM, fixed.agent(), fixed.cell()));
    }
    plan.inside(PibtLog.class)
        .map(inside -> ClaimsSoFar.of(inside.log(), inside.index()))
        .ifPresent(
            soFar -> {
              soFar.claims().forEach((agent, cell) -> move(PlanRoles.CLAIM, agent, cell));
              soFar.pushes().forEach(push -> move(PlanRoles.PUSH, push.agent(), push.cell()));
            });
    // A large squad has no names on the map, but the sentence uses them.
    if (!AgentOverlay.namesAll(plan.moment().scenario())) {
      shown()
          .ifPresent(
              entry ->
                  IntStream.of(entry.agent(), entry.other())
                      .filter(agent -> agent != Floor.NONE)
                      .forEach(
                          agent ->
                              new TimeMarks(sketch, plan)
                                  .nameTank(agent, plan.centre(configuration(plan).cell(agent)))));
    }
    int time = configuration(plan).time();
    if (time > 0) {
      new TimeMarks(sketch, plan).banner("Planning: the tanks at t = " + time);
    }
  }

  private Optional<PibtLog.Entry> shown() {
    return plan.inside(PibtLog.class).map(inside -> inside.log().entry(inside.index()));
  }

  /** Draws an arrow across the side of the agent's cell, or a ring round an agent that waits. */
  private void move(Role role, int agent, int cell) {
    Point from = plan.centre(configuration(plan).cell(agent));
    Segment way = new Segment(from, plan.centre(cell));
    double side = sketch.scenario().tileSize();
    if (!sketch.viewport().visible().grown(side).contains(from)) {
      return;
    }
    if (way.length() == 0) {
      sketch.disc(role, from, 0.46 * side);
    } else {
      if (sketch.shows(role) && sketch.cellPixels() >= CELL_FOR_HALO) {
        sketch.arrow(PlanRoles.HALO, way.at(0.25), way.at(0.8), 0.22 * side);
      }
      sketch.arrow(role, way.at(0.25), way.at(0.8), 0.22 * side);
    }
  }
}
