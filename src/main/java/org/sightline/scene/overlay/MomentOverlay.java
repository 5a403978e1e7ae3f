package org.sightline.scene.overlay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.navigation.Funnel;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.simulation.WinCondition;
import org.sightline.simulation.World;
import org.sightline.simulation.behaviour.Body;
import org.sightline.simulation.behaviour.ClearanceTest;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.chase.Chaser;
import org.sightline.topic.circumnavigate.Bug2Chaser;
import org.sightline.topic.circumnavigate.Bug2Overlay;
import org.sightline.topic.circumnavigate.DetourOverlay;
import org.sightline.topic.circumnavigate.detour.Circumnavigation;
import org.sightline.topic.code.OwnChaser;
import org.sightline.topic.code.OwnOverlay;
import org.sightline.topic.crowd.CrowdOverlay;
import org.sightline.topic.decision.DecisionOverlay;
import org.sightline.topic.decision.controller.Deciding;
import org.sightline.topic.follow.FollowOverlay;
import org.sightline.topic.follow.Follower;
import org.sightline.topic.guard.DistanceKeeping;
import org.sightline.topic.guard.GuardOverlay;
import org.sightline.topic.guard.GuardState;
import org.sightline.topic.guard.Guarding;
import org.sightline.topic.guard.Wandering;
import org.sightline.topic.navigation.FlowFollowing;
import org.sightline.topic.navigation.FlowOverlay;
import org.sightline.topic.navigation.OffGridOverlay;
import org.sightline.topic.navigation.OffGridPathfinding;
import org.sightline.topic.navigation.PointSearchOverlay;
import org.sightline.topic.search.PathfindOverlay;
import org.sightline.topic.search.SearchOverlay;
import org.sightline.topic.search.controller.Pathfinding;
import org.sightline.world.Agent;
import org.sightline.world.Door;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Ruled;
import org.sightline.world.behaviour.Rules;
import org.sightline.world.setting.Settings;
import org.sightline.world.terrain.Obstacles;

/** All that a moment shows above the map: the watched tank's reasoning, then the agents. */
public final class MomentOverlay {
  /** More names than this would hide the map. */
  private static final int MOST_NAMES = 24;

  private static final int MOST_NAMES_IN_A_CROWD = 6;

  /** Where there are several tanks, a name has the colour of its trail. */
  public static final List<Role> TRAILS =
      List.of(Role.TRAIL, Role.SECOND_TRAIL, Role.THIRD_TRAIL, Role.FOURTH_TRAIL, Role.FIFTH_TRAIL);

  public static final List<Role> NAMES =
      List.of(
          Role.FIRST_NAME, Role.SECOND_NAME, Role.THIRD_NAME, Role.FOURTH_NAME, Role.FIFTH_NAME);

  private MomentOverlay() {}

  public static void sketch(Sketch sketch, Moment moment) {
    painted(sketch, moment.scenario());
    DoorOverlay.sketch(
        sketch,
        moment.terrain().asItStands().doors(),
        door ->
            door.open()
                && !((Door) moment.scenario().item(door.id()).orElseThrow())
                    .isToBeOpen(moment.frame()));
    Chaser chaser =
        moment.watched() < 0
            ? null
            : moment
                .frameRecord()
                .after()
                .tanks()
                .get(moment.watched())
                .controller()
                .chasing()
                .orElse(null);

    boolean searching = moment.search() != null && moment.search().underWay();
    // These draw their searches in ways of their own.
    SearchMoment search =
        PointSearchOverlay.queryOf(moment).isPresent()
                || (chaser instanceof FlowFollowing && !searching)
            ? null
            : moment.search();
    if (search != null) {
      SearchOverlay.cells(sketch, search);
    }
    if (chaser instanceof Pathfinding pathfinding) {
      PathfindOverlay.unseen(sketch, pathfinding);
    }
    GuardOverlay.cones(
        sketch,
        moment.scenario(),
        moment.terrain().obstacles(),
        moment.tankStates(),
        moment::guard,
        moment.watched());
    DecisionOverlay.sketch(
        sketch,
        moment.scenario(),
        moment.terrain().obstacles(),
        DecisionOverlay.statesAt(moment),
        moment.watched());
    DecisionOverlay.distances(sketch, moment);
    if (moment.watched() >= 0) {
      reasoning(
          sketch,
          moment,
          moment.frameRecord().before().tanks().get(moment.watched()).controller(),
          moment.frameRecord().after().tanks().get(moment.watched()).controller());
    }
    moment
        .trails()
        .forEach(
            (tank, trail) -> sketch.polyline(TRAILS.get(colourOf(moment.scenario(), tank)), trail));
    if (search != null) {
      SearchOverlay.details(sketch, search);
    }
    agents(
        sketch,
        moment.scenario(),
        moment.bodies(),
        moment.tank().orElse(null),
        !searching && moment.step().flatMap(step -> step.subject(Funnel.State.class)).isEmpty());
    if (search != null) {
      SearchOverlay.ends(sketch, search);
    }
    CrowdOverlay.sketch(sketch, moment);
    if (chaser instanceof OwnChaser) {
      OwnOverlay.sketch(sketch, moment);
    }
    GuardOverlay.knowledge(sketch, moment);

    WinCondition.ending(moment.frameRecord().after())
        .filter(ending -> moment.isFrameEnd())
        .ifPresent(ending -> GuardOverlay.ending(sketch, ending));
  }

  /** Names a pane of a comparison; the {@code leader} is the one that the narration is about. */
  public static void title(Sketch sketch, Moment moment, int lane, boolean leader) {
    String name = moment.lane();
    Pathfind options = moment.searchOptions().orElseThrow();
    String algorithm = options.searchName();
    SearchMoment search = moment.search();
    Box view = sketch.viewport().visible();
    sketch.tag(
        NAMES.get(lane % NAMES.size()),
        new Point(
            view.centre().x(),
            (moment.scenario().hasTiles()
                    ? Math.min(view.bottom(), moment.scenario().bounds().bottom() + sketch.px(24))
                    : view.bottom())
                - sketch.px(11)),
        (leader ? "▸ " : "")
            + name
            + (name.equals(algorithm) || name.equals(Pathfind.MINE) ? "" : " · " + algorithm)
            + (options.weight() == 1
                    || options.myCode() != null
                    || !options.algorithm().usesHeuristic()
                ? ""
                : " · h × " + Settings.plain(options.weight()))
            + (search == null ? "" : " · " + expandedSoFar(search)));
  }

  private static String expandedSoFar(SearchMoment search) {
    boolean atUncountedGoal =
        search.search() instanceof StudentSearch own
            && search.step() == own.size() - 1
            && own.leavesOutGoal();
    return search.search().expandedBy(search.step())
        + (atUncountedGoal ? " + goal" : "")
        + " expanded";
  }

  /** The scenario at frame 0, which needs no run. */
  public static void sketchStart(Sketch sketch) {
    Scenario scenario = sketch.scenario();
    painted(sketch, scenario);
    DoorOverlay.sketch(sketch, scenario.doors(), door -> false);
    World start = World.start(scenario);
    if (scenario.hasGuards()) {
      GuardOverlay.cones(
          sketch,
          scenario,
          new Obstacles(scenario),
          start.tanks(),
          tank ->
              start.tanks().get(tank).controller() instanceof Guarding guard
                  ? Optional.of(guard)
                  : Optional.empty(),
          0);
    }
    if (scenario.hasDeciders()) {
      DecisionOverlay.sketch(sketch, scenario, new Obstacles(scenario), start.tanks(), 0);
      DecisionOverlay.distancesAhead(sketch, start.tanks().get(0));
    }
    agents(sketch, scenario, start.bodies(), null, true);
  }

  private static void reasoning(Sketch sketch, Moment moment, Controller before, Controller after) {
    if (after instanceof Deciding deciding) {
      deciding
          .acting()
          .ifPresent(
              action ->
                  reasoning(sketch, moment, ((Deciding) before).acting().orElse(action), action));
      return;
    }
    Chaser chaser = after.chasing().orElse(null);
    if (chaser instanceof Pathfinding pathfinding) {
      PathfindOverlay.sketch(sketch, moment, pathfinding);
    } else if (chaser instanceof OffGridPathfinding offGrid) {
      OffGridOverlay.sketch(sketch, moment, offGrid);
    } else if (chaser instanceof FlowFollowing flow) {
      FlowOverlay.sketch(sketch, moment, flow);
    } else if (chaser instanceof Circumnavigation round) {
      DetourOverlay.sketch(sketch, moment, round);
      DetourOverlay.squads(sketch, moment);
    } else if (chaser instanceof Bug2Chaser bug) {
      Bug2Overlay.sketch(sketch, bug);
    } else if (after instanceof Follower follower) {
      FollowOverlay.sketch(
          sketch, moment, before instanceof Follower earlier ? earlier : follower, follower);
    } else if (after instanceof Guarding guard && guard.state() == GuardState.IDLE) {
      reasoning(sketch, moment, ((Guarding) before).idle(), guard.idle());
    } else if (chaser instanceof DistanceKeeping standoff) {
      sketch.disc(
          Role.KEPT_DISTANCE,
          moment.tankState(moment.watched()).body().at(),
          standoff.settings().distance());
    } else if (after instanceof Wandering wandering && wandering.aim() != null) {
      sketch.disc(Role.AIM, wandering.aim(), sketch.px(7));
    }
    if (!moment.isFrameEnd() && after instanceof Wandering) {
      moment
          .step()
          .flatMap(step -> step.subject(ClearanceTest.class))
          .ifPresent(run -> ClearanceMarks.line(sketch, moment, run, run.isClear()));
    }
  }

  private static void painted(Sketch sketch, Scenario scenario) {
    PathOverlay.sketch(sketch, scenario);
    RouteOverlay.sketch(sketch, scenario);
  }

  private static void agents(
      Sketch sketch, Scenario scenario, List<Body> bodies, @Nullable Tank watched, boolean named) {
    CrowdOverlay.goals(sketch, scenario, watched);
    List<Agent> agents = scenario.agents();
    // In a comparison each tank has a pane of its own, whose title names it.
    List<Integer> elsewhere =
        new ArrayList<>(
            scenario.compared().stream().map(tank -> tank + scenario.players().size()).toList());
    if (sketch.pane() < elsewhere.size()) {
      elsewhere.remove(sketch.pane());
    }
    for (int i = 0; i < agents.size(); i++) {
      Agent agent = agents.get(i);
      if (!elsewhere.contains(i)
          && !bodies.get(i).at().equals(agent.at())
          && (agents.size() <= (scenario.hasCrowd() ? MOST_NAMES_IN_A_CROWD : MOST_NAMES)
              || agent.equals(watched))) {
        sketch.disc(
            Role.START, agent.at(), AgentMarks.drawnRadius(agent, sketch.viewport().scale()));
      }
    }
    for (int i = 0; i < agents.size(); i++) {
      if (!elsewhere.contains(i)) {
        AgentMarks.agent(sketch, agents.get(i), bodies.get(i).at(), bodies.get(i).heading());
      }
    }

    for (int i = 0; i < agents.size(); i++) {
      Agent agent = agents.get(i);
      if (named
          && !scenario.compare()
          && (agents.size() <= (scenario.hasCrowd() ? MOST_NAMES_IN_A_CROWD : MOST_NAMES)
              || agent.equals(watched))) {
        sketch.keepLabelsOff(
            bodies.get(i).at(), AgentMarks.drawnRadius(agent, sketch.viewport().scale()));
        int tank = i - scenario.players().size();
        sketch.label(
            tank < 0 || scenario.tanks().size() == 1
                ? Role.NAME
                : NAMES.get(colourOf(scenario, tank)),
            bodies.get(i).at(),
            AgentMarks.drawnRadius(agent, sketch.viewport().scale()) + sketch.px(3),
            agent.id());
      }
    }
  }

  /**
   * The second colour is that of a hull under the original rules, so of two twins the original has
   * it.
   */
  private static int colourOf(Scenario scenario, int tank) {
    boolean swapped =
        tank < 2
            && scenario.tanks().size() == 2
            && scenario.tanks().get(0).behaviour() instanceof Ruled first
            && first.rules() == Rules.ORIGINAL;
    return swapped ? 1 - tank : tank % TRAILS.size();
  }
}
