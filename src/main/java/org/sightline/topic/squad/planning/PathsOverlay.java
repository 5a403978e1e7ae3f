package org.sightline.topic.squad.planning;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.mapf.SpaceTimeAStar;
import org.sightline.algorithm.mapf.SpaceTimeLog;
import org.sightline.algorithm.mapf.TimedPath;
import org.sightline.algorithm.mapf.cbs.Conflict;
import org.sightline.algorithm.mapf.cbs.Constraint;
import org.sightline.api.Cell;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.overlay.AgentOverlay;
import org.sightline.topic.search.SearchRoles;

/**
 * Draws a step of cooperative A* or of CBS: the paths that stand, their conflicts and constraints,
 * and the search in hand.
 */
final class PathsOverlay implements PlanOverlay {
  /** Of more paths than this, only those that the step is about are drawn. */
  private static final int MOST_PATHS = 12;

  private static final int MOST_TAGS = 3;

  private final Sketch sketch;
  private final PlanMoment plan;
  private final InHand inHand;
  private final @Nullable SearchSoFar search;
  private final TimeMarks marks;

  PathsOverlay(Sketch sketch, PlanMoment plan) {
    this.sketch = sketch;
    this.plan = plan;
    inHand = InHand.of(plan);
    search = SearchSoFar.in(plan).orElse(null);
    marks = new TimeMarks(sketch, plan);
  }

  @Override
  public void underBodies() {
    if (search != null) {
      cells(search);
      marks.path(search.agent(), search.way());
    }
    for (int agent = 0; agent < plan.agents().count(); agent++) {
      if (plan.agents().count() <= MOST_PATHS || inHand.concerned().contains(agent)) {
        marks.goal(agent);
        if (inHand.paths().containsKey(agent)) {
          marks.path(agent, inHand.paths().get(agent));
        }
      }
    }
    if (!sketch.isAsking()) {
      conflicts();
    }
    constraints();
  }

  @Override
  public void overBodies() {
    singleOutTanks();
    List<TimeMarks.Ghost> ghosts = ghosts();
    times();
    // In a small cell a time reaches over a disc, and must not hide its name.
    ghosts.forEach(marks::name);
  }

  private void singleOutTanks() {
    // A large squad has no names on the map, but the sentence uses them.
    if (!AgentOverlay.namesAll(plan.moment().scenario())) {
      inHand.concerned().stream()
          .limit(MOST_TAGS)
          .forEach(agent -> marks.nameTank(agent, placeOf(agent)));
    } else if (search != null) {
      marks.ring(search.agent(), placeOf(search.agent()));
    }
  }

  private Point placeOf(int agent) {
    return plan.moment().tankState(plan.lane(agent)).body().at();
  }

  private void times() {
    List<Integer> timed =
        plan.agents().count() <= TimeMarks.CORNERS
            ? IntStream.range(0, plan.agents().count()).boxed().toList()
            : inHand.concerned().stream().limit(2).toList();
    for (int corner = 0; corner < timed.size(); corner++) {
      int agent = timed.get(corner);
      TimedPath path = inHand.paths().get(agent);
      if (search != null && search.agent() == agent) {
        marks.times(search, corner, timed.size());
      } else if (path != null) {
        marks.times(agent, path, corner, timed.size());
      }
    }
  }

  /** A cell is shown as open while it is open at any time. */
  private void cells(SearchSoFar searching) {
    Map<Cell, Role> roles = new HashMap<>();
    for (SearchSoFar.State state : searching.reached()) {
      Role role = searching.roleOf(state);
      if (sketch.shows(role)) {
        roles.merge(plan.cell(state.cell()), role, (one, other) -> one == Roles.OPEN ? one : other);
      }
    }
    List.of(Roles.OPEN, SearchRoles.CLOSED).forEach(sketch::offer);
    sketch.field((x, y) -> roles.get(new Cell(x, y)));
    sketch.cell(SearchRoles.CURRENT, plan.cell(searching.current().cell()));
    SpaceTimeLog.Entry shown = searching.shown();
    if (shown.is(SpaceTimeAStar.FORBIDDEN)) {
      sketch.box(PlanRoles.FORBIDDEN, plan.box(shown.cell()));
    } else if (shown.cell() != searching.current().cell()) {
      sketch.cell(SearchRoles.NEIGHBOUR, plan.cell(shown.cell()));
    }
  }

  private void conflicts() {
    Conflict picked = inHand.picked();
    for (Conflict conflict : inHand.conflicts()) {
      boolean stressed =
          picked == null ? inHand.conflicts().size() <= MOST_TAGS : conflict.equals(picked);
      Box box =
          conflict.parts().stream()
              .map(part -> plan.box(part.cell()))
              .reduce(Box::joined)
              .orElseThrow();
      sketch.box(stressed ? PlanRoles.CONFLICT : PlanRoles.OTHER_CONFLICT, box);
      if (stressed) {
        String time = "t = " + conflict.time();
        tag(
            PlanRoles.CONFLICT_TAG,
            box,
            (conflict.parts().size() == 2 && !conflict.isInOneCell() ? "swap at " : "conflict at ")
                + time,
            time);
      }
    }
  }

  /** Draws the constraints on the tanks that the step is about, and names the newest. */
  private void constraints() {
    List<Constraint> shown =
        inHand.constraints().stream()
            .filter(each -> inHand.concerned().contains(each.agent()))
            .toList();
    for (Constraint constraint : shown) {
      Box box = plan.box(constraint.cell());
      sketch.box(
          PlanRoles.FORBIDDEN,
          constraint.isOnMove()
              ? Box.around(box.joined(plan.box(constraint.from())).centre(), box.width() / 4)
              : box.grown(-box.width() / 16));
    }
    if (!shown.isEmpty() && inHand.picked() == null) {
      Constraint newest = shown.get(0);
      SortedSet<Integer> times = new TreeSet<>();
      shown.stream()
          .filter(
              each ->
                  each.agent() == newest.agent()
                      && each.cell() == newest.cell()
                      && each.from() == newest.from())
          .forEach(each -> times.add(each.time()));
      Box box = plan.box(newest.cell());
      tag(
          PlanRoles.FORBIDDEN_TAG,
          newest.isOnMove() ? box.joined(plan.box(newest.from())) : box,
          "not " + plan.agents().name(newest.agent()) + " at t = " + TimeMarks.inRuns(times));
    }
  }

  private void tag(Role role, Box box, String... texts) {
    sketch.label(role, box.centre(), Math.min(box.width(), box.height()) / 2 + sketch.px(2), texts);
  }

  /** Shows the tanks at the time that the step is about, if it is about one. */
  private List<TimeMarks.Ghost> ghosts() {
    Conflict picked = inHand.picked();
    int time = search != null ? search.shown().time() : picked == null ? 0 : picked.time();
    if (time == 0) {
      return List.of();
    }
    Map<Integer, Integer> cells = new TreeMap<>();
    inHand.paths().forEach((agent, path) -> cells.put(agent, path.at(time)));
    if (search != null) {
      cells.put(search.agent(), search.shown().cell());
    }
    marks.banner(
        "Planning"
            + (search == null ? "" : " " + plan.agents().name(search.agent()))
            + ": t = "
            + time);
    return marks.ghosts(cells);
  }
}
