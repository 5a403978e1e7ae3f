package org.sightline.topic.navigation;

import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.navigation.Funnel;
import org.sightline.algorithm.navigation.PortalGraph;
import org.sightline.algorithm.navigation.Shortcuts;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.geometry.Point;
import org.sightline.geometry.Segment;
import org.sightline.scene.Role;
import org.sightline.scene.Roles;
import org.sightline.scene.Sketch;
import org.sightline.scene.Tags;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.simulation.behaviour.Status;
import org.sightline.topic.search.SearchRoles;
import org.sightline.trace.Step;

/** A plan that is made off the grid: its search, its corridor and funnel, and its path. */
final class OffGridOverlay {
  /** How far the funnel's sides are drawn on past left and right, in screen pixels. */
  private static final double BEYOND = 2000;

  private OffGridOverlay() {}

  static void sketch(Sketch sketch, Moment moment, OffGridPathfinding chaser) {
    List<Step> steps = moment.stepsOfDecision();
    SearchMoment search = moment.search();
    boolean planned =
        moment.decision().frame() < moment.frame()
            || !moment.isStillToCome(OffGridPathfinding.PLANNED);
    Optional<PortalGraph.Corridor> corridor = lastSubject(steps, PortalGraph.Corridor.class);
    if (moment.network() instanceof PortalGraph mesh) {
      for (int polygon : corridor.map(PortalGraph.Corridor::polygons).orElse(List.of())) {
        sketch.area(NavigationRoles.CORRIDOR, mesh.mesh().corners(polygon));
      }
    }
    if (search == null || search.underWay()) {
      lastSubject(steps, PointQuery.class)
          .ifPresent(query -> PointSearchOverlay.joins(sketch, query));
    }
    if (search != null
        && search.recorded().isPresent()
        && (search.underWay() || corridor.isEmpty() || (planned && sketch.scenario().compare()))) {
      PointSearchOverlay.sketch(sketch, search);
    } else if (search != null
        && moment.step().filter(now -> now.is(OffGridPathfinding.PULL)).isPresent()) {
      sketch.polyline(
          SearchRoles.PLAN,
          search.search().result().places().stream()
              .map(((PointQuery) search.search().query())::at)
              .toList());
    }
    Step step = moment.step().orElse(null);
    if (step != null) {
      step.subject(Funnel.State.class)
          .ifPresent(state -> funnel(sketch, state, corridor.orElseThrow()));
      step.subject(Shortcuts.State.class)
          .ifPresent(state -> shortcut(sketch, state, step.is(Shortcuts.KEEP)));
    }
    OffGridPathfinding.Plan plan = chaser.plan();
    if (plan != null && planned) {
      sketch.polyline(SearchRoles.PLAN, plan.points());
      if (!plan.points().isEmpty()
          && moment.tankState(moment.watched()).status() == Status.ACTIVE
          && chaser.next() < plan.points().size() - 1) {
        sketch.disc(Roles.AIM, plan.points().get(chaser.next()), sketch.px(8));
      }
    }
  }

  private static <T> Optional<T> lastSubject(List<Step> steps, Class<T> type) {
    return steps.stream()
        .flatMap(step -> step.subject(type).stream())
        .reduce((earlier, later) -> later);
  }

  private static void shortcut(Sketch sketch, Shortcuts.State state, boolean blocked) {
    sketch.polyline(SearchRoles.PLAN, state.route());
    if (!state.tried().isEmpty()) {
      sketch.polyline(SearchRoles.TRIED_EDGE, state.tried());
      sketch.polyline(blocked ? Roles.WRONG_MARK : NavigationRoles.TRIED_SIDE, state.tried());
      sketch.disc(NavigationRoles.APEX, state.tried().get(0), sketch.px(5));
    }
  }

  private static void funnel(Sketch sketch, Funnel.State state, PortalGraph.Corridor corridor) {
    Point apex = state.apex().at();
    corridor
        .portals()
        .forEach(
            portal -> sketch.line(NavigationRoles.CORRIDOR_PORTAL, portal.from(), portal.to()));
    sketch.area(NavigationRoles.FUNNEL, List.of(apex, state.left(), state.right()));
    sketch.line(SearchRoles.TRIED_EDGE, state.portal().from(), state.portal().to());
    sketch.line(NavigationRoles.TRIED_SIDE, state.portal().from(), state.portal().to());
    sketch.polyline(SearchRoles.PLAN, state.apex().route());
    side(sketch, apex, state.left(), "left", NavigationRoles.FUNNEL_LEFT, NavigationRoles.LEFT_TAG);
    side(
        sketch,
        apex,
        state.right(),
        "right",
        NavigationRoles.FUNNEL_RIGHT,
        NavigationRoles.RIGHT_TAG);
    sketch.disc(NavigationRoles.PORTAL_END, state.portal().from(), sketch.px(3.5));
    sketch.disc(NavigationRoles.PORTAL_END, state.portal().to(), sketch.px(3.5));
    sketch.disc(NavigationRoles.APEX, apex, sketch.px(5));
    sketch.label(Tags.NOTE, apex, sketch.px(14), "apex");
  }

  private static void side(Sketch sketch, Point apex, Point end, String name, Role line, Role tag) {
    if (!end.equals(apex)) {
      Segment onward = new Segment(end, end.moved(apex.bearingTo(end), sketch.px(BEYOND)));
      sketch.line(
          NavigationRoles.FUNNEL_ONWARD,
          end,
          sketch.scenario().bounds().entry(new Segment(onward.to(), end)));
      sketch.line(line, apex, end);
      sketch.disc(NavigationRoles.PORTAL_END, end, sketch.px(5));
      sketch.label(tag, end, sketch.px(7), name);
    }
  }
}
