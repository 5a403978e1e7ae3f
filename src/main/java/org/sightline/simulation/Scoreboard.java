package org.sightline.simulation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.api.Cell;
import org.sightline.geometry.Point;
import org.sightline.simulation.behaviour.Chaser;
import org.sightline.simulation.behaviour.Controller;
import org.sightline.simulation.behaviour.Effort;
import org.sightline.simulation.behaviour.PlanSize;
import org.sightline.simulation.behaviour.Status;
import org.sightline.trace.Narration;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Behaviour;
import org.sightline.world.behaviour.Chase;
import org.sightline.world.behaviour.Circumnavigate;
import org.sightline.world.behaviour.FollowPath;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.behaviour.Stand;
import org.sightline.world.setting.Settings;
import org.sightline.world.terrain.CellGrid;
import org.sightline.world.terrain.Terrain;

/** How the tanks compare. For one thread only. */
public final class Scoreboard {
  /**
   * One tank's result.
   *
   * @param result how the tank stands, in a word or two
   * @param frames the frame in which the status last changed, or the frames so far while the tank
   *     is still driving
   * @param ratio the distance driven, divided by that of the shortest grid route; null unless the
   *     tank has arrived at a target that stands still and such a route exists
   * @param graphNodes the nodes of the graph that the tank last searched; null unless some tank
   *     plans off the grid
   */
  public record Row(
      String tank,
      Behaviour behaviour,
      Status status,
      String result,
      int frames,
      Effort effort,
      @Nullable Double ratio,
      @Nullable Integer graphNodes) {
    /** Returns the row's text, in the order of {@link #headings}. */
    public List<String> cells() {

      return List.of(
          tank,
          Settings.spelling(
              behaviour instanceof Circumnavigate ruled ? ruled.rules() : behaviour.type()),
          result,
          String.valueOf(frames),
          String.valueOf(Math.round(effort.distance())),
          ratio == null ? "-" : Narration.inColumn(ratio),
          String.valueOf(graphNodes == null ? effort.lines() : graphNodes),
          String.valueOf(effort.cells()));
    }
  }

  private record Trip(Cell from, Cell to, double radius) {}

  private final Scenario scenario;
  private final Searcher searcher = new Searcher();
  private final Map<Trip, Double> shortest = new HashMap<>();
  private @Nullable Terrain flat;

  public Scoreboard(Scenario scenario) {
    this.scenario = scenario;
  }

  /**
   * Returns the columns' headings. Where graphs are compared, their size takes the place of the
   * lines tested.
   */
  public static List<String> headings(List<Row> rows) {
    boolean graphs = comparesGraphs(rows);
    return List.of(
        "tank",
        "behaviour",
        "result",
        "frames",
        "px",
        "ratio",
        graphs ? "graph" : "lines",
        graphs ? "nodes" : "cells");
  }

  public static boolean comparesGraphs(List<Row> rows) {
    return !rows.isEmpty() && rows.get(0).graphNodes() != null;
  }

  public Scenario scenario() {
    return scenario;
  }

  /** A world without tanks, such as the lab's, has no rows. */
  public List<Row> rows(World world) {
    List<Row> rows = new ArrayList<>();
    boolean offGrid = scenario.plansOffGrid();
    for (int i = 0; i < world.tanks().size(); i++) {
      Tank tank = scenario.tanks().get(i);
      TankState state = world.tanks().get(i);

      int graphNodes =
          state.controller().chasing().flatMap(Chaser::planSize).map(PlanSize::nodes).orElse(0);
      Double ratio = state.status() == Status.ARRIVED ? ratio(world, tank, state) : null;
      rows.add(
          new Row(
              tank.id(),
              tank.behaviour(),
              state.status(),
              resultOf(tank, state, world.frame()),
              state.status() == Status.ACTIVE ? world.frame() : state.since(),
              state.effort(),
              ratio,
              offGrid ? graphNodes : null));
    }
    return rows;
  }

  /**
   * Says how a tank stands: how its drive has ended, or else the state that it is in, or else that
   * it is driving.
   */
  public static String resultOf(Tank tank, TankState state, int frame) {
    if (frame == 0) {
      return "ready";
    }
    if (state.status() != Status.ACTIVE) {
      return Settings.spelling(state.status());
    }
    return state
        .controller()
        .mode()
        .map(Controller.Mode::label)
        .orElse(tank.behaviour() instanceof Stand ? "standing" : "driving");
  }

  /** A tank stops short of its target's centre, where the route ends, so the rest is added on. */
  private @Nullable Double ratio(World world, Tank tank, TankState state) {
    Point end = state.body().at();
    Point target = targetOf(world, tank, end).orElse(null);
    if (target == null) {
      return null;
    }
    double best =
        shortest.computeIfAbsent(
            new Trip(scenario.cellAt(tank.at()), scenario.cellAt(target), tank.radius()),
            this::search);
    return best > 0 && Double.isFinite(best)
        ? (state.effort().distance() + end.distanceTo(target)) / best
        : null;
  }

  /**
   * Returns the fixed point that a tank was heading for. A follower stops on that point, which is
   * its path's end.
   */
  private Optional<Point> targetOf(World world, Tank tank, Point end) {
    if (tank.behaviour() instanceof Chase chase) {
      return tank.goal().or(() -> standingTarget(world, chase, end));
    }
    return tank.behaviour() instanceof FollowPath ? Optional.of(end) : Optional.empty();
  }

  private Optional<Point> standingTarget(World world, Chase chase, Point end) {
    return IntStream.range(0, scenario.players().size())
        .filter(
            i -> chase.target() == null || scenario.players().get(i).id().equals(chase.target()))
        .boxed()
        .min(Comparator.comparingDouble(i -> end.distanceTo(world.players().get(i).body().at())))
        .filter(player -> scenario.players().get(player).route().isEmpty())
        .map(player -> world.players().get(player).body().at());
  }

  private double search(Trip trip) {
    if (flat == null) {
      // Costly ground slows no tank, so it makes no route longer. A door that is toggled counts
      // as open.
      flat =
          new Terrain(
              scenario
                  .withTiles(scenario.tiles().levelled())
                  .withDoors(
                      scenario.doors().stream().filter(door -> door.toggles().isEmpty()).toList()));
    }
    CellGrid grid = flat.grid(trip.radius());
    return grid.isOpen(trip.from()) && grid.isOpen(trip.to())
        ? searcher.search(grid, trip.from(), trip.to(), Pathfind.DEFAULTS).cost()
            * scenario.tileSize()
        : Double.POSITIVE_INFINITY;
  }
}
