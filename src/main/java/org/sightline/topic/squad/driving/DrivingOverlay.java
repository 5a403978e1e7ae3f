package org.sightline.topic.squad.driving;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.scene.Role;
import org.sightline.scene.Sketch;
import org.sightline.scene.picture.Pass;
import org.sightline.simulation.Moment;
import org.sightline.simulation.TankState;
import org.sightline.simulation.behaviour.Status;
import org.sightline.topic.squad.driving.plan.Encirclement;
import org.sightline.topic.squad.driving.plan.Schedule;
import org.sightline.topic.squad.driving.plan.SquadPlan;
import org.sightline.trace.Step;
import org.sightline.world.Agent;
import org.sightline.world.Scenario;

/**
 * Squads as they drive: each tank's remaining path, who waits for whom, and the cells assigned
 * round a player.
 */
public final class DrivingOverlay {
  /** More paths than this are a tangle, so then only the watched tank's is shown. */
  private static final int MOST_PATHS = 12;

  /** Paths that share cells are drawn side by side, this share of a cell apart. */
  private static final double PATH_GAP = 0.1;

  private static final List<Integer> PATH_SHIFTS = List.of(-1, 1, 0, -2, 2);

  private final Sketch sketch;
  private final Moment moment;
  private final Scenario scenario;

  /** The tanks that have a plan at the end of the frame, by their lanes. */
  private final Map<Integer, Cooperating> drivers = new TreeMap<>();

  private DrivingOverlay(Sketch sketch, Moment moment) {
    this.sketch = sketch;
    this.moment = moment;
    scenario = moment.scenario();
    List<TankState> tanks = moment.frameRecord().after().tanks();
    for (int lane = 0; lane < tanks.size(); lane++) {
      if (tanks.get(lane).controller().chasing().orElse(null) instanceof Cooperating chaser
          && chaser.plan() != null) {
        drivers.put(lane, chaser);
      }
    }
  }

  /** Draws one pass. While a planner's own steps are shown, it draws nothing. */
  public static void sketch(Pass pass, Sketch sketch, Moment moment) {
    if (pass != Pass.REASONING && pass != Pass.TOP) {
      return;
    }
    DrivingOverlay overlay = new DrivingOverlay(sketch, moment);
    if (overlay.drivers.isEmpty()) {
      return;
    }
    if (moment.isStillToCome(CooperateCode.PLANNED, CooperateCode.FAILED)) {
      moment.step().filter(step -> pass == Pass.REASONING).ifPresent(overlay::assigning);
    } else if (pass == Pass.REASONING) {
      overlay.drivers.forEach(overlay::assignedCell);
      overlay.shownLanes().forEach(overlay::path);
    } else if (!sketch.isAsking()) {
      overlay.shownLanes().forEach(overlay::waiting);
    }
  }

  private List<Integer> shownLanes() {
    return drivers.keySet().stream()
        .filter(lane -> drivers.size() <= MOST_PATHS || lane == moment.watched())
        .toList();
  }

  private Cooperating driver(int lane) {
    return Objects.requireNonNull(drivers.get(lane));
  }

  /** Draws the cells as they are chosen, and then as they are assigned. */
  private void assigning(Step step) {
    Encirclement round = step.subject(Encirclement.class).orElse(null);
    SquadPlan plan = moment.acting(Cooperating.class).map(Cooperating::plan).orElse(null);
    if (round == null || plan == null) {
      return;
    }
    Map<String, Integer> lanes = new HashMap<>();
    drivers.keySet().forEach(lane -> lanes.put(scenario.tanks().get(lane).id(), lane));
    for (Encirclement.Place place : round.places()) {
      Integer lane = lanes.get(plan.name(place.member()));
      if (step.is(CooperateCode.CHOOSE) || lane == null) {
        cell(DrivingRoles.CHOSEN_CELL, place.cell());
      } else {
        cell(DrivingRoles.cell(lane), place.cell());
        if (drivers.size() <= MOST_PATHS || lane == moment.watched()) {
          sketch.arrow(
              DrivingRoles.ASSIGNMENT, at(lane), scenario.centreOf(place.cell()), sketch.px(8));
        }
      }
    }
  }

  private void assignedCell(int lane, Cooperating driver) {
    driver.assignedCell().ifPresent(cell -> cell(DrivingRoles.cell(lane), cell));
  }

  private void cell(Role role, Cell cell) {
    sketch.box(role, scenario.boxOf(cell).grown(-scenario.tileSize() / 16.0));
  }

  private void path(int lane) {
    List<Schedule.Move> moves = driver(lane).movesLeft();
    if (moves.isEmpty()) {
      return;
    }
    double shift =
        drivers.size() == 1 || drivers.size() > MOST_PATHS
            ? 0
            : PATH_SHIFTS.get(lane % PATH_SHIFTS.size()) * PATH_GAP * scenario.tileSize();
    List<Point> points = new ArrayList<>(List.of(at(lane).plus(shift, shift)));
    moves.forEach(move -> points.add(scenario.centreOf(move.cell()).plus(shift, shift)));
    sketch.polyline(DrivingRoles.path(lane), points);
  }

  private void waiting(int lane) {
    Cooperating driver = driver(lane);
    SquadPlan plan = Objects.requireNonNull(driver.plan());
    if (driver.doing() instanceof Doing.Waiting wait) {
      cell(DrivingRoles.AWAITED_CELL, wait.turn().cell());
      link(lane, plan.name(wait.turn().member()));
    } else if (driver.doing() instanceof Doing.Blocked block
        && moment.tankState(lane).status() == Status.ACTIVE) {
      link(lane, block.by());
    }
  }

  private void link(int lane, String awaited) {
    List<Agent> agents = scenario.agents();
    int other =
        IntStream.range(0, agents.size())
            .filter(i -> agents.get(i).id().equals(awaited))
            .findFirst()
            .orElseThrow();
    double radius = scenario.tanks().get(lane).radius();
    Point from = at(lane);
    Point to = moment.bodies().get(other).at();
    sketch.arrow(
        DrivingRoles.WAITS_FOR,
        from.toward(to, radius / 2),
        to.toward(from, agents.get(other).radius() / 2),
        sketch.px(8));
    sketch.label(DrivingRoles.WAIT_TAG, from, radius + sketch.px(3), "waits for " + awaited);
  }

  private Point at(int lane) {
    return moment.tankState(lane).body().at();
  }
}
