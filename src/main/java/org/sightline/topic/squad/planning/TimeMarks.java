package org.sightline.topic.squad.planning;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.sightline.algorithm.mapf.TimedPath;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Lettering;
import org.sightline.scene.Sketch;
import org.sightline.scene.Subject;
import org.sightline.scene.Tags;
import org.sightline.scene.overlay.AgentMarks;
import org.sightline.topic.squad.driving.DrivingRoles;
import org.sightline.world.Tank;

/**
 * Shows time on the map: paths with the time in each cell, and the tanks where they would be at one
 * time.
 */
record TimeMarks(Sketch sketch, PlanMoment plan) {
  /** A tank where it would be at some time. */
  record Ghost(int agent, Point at, double radius) {}

  /** A cell has a corner for the times of each of so many tanks. */
  static final int CORNERS = 4;

  /**
   * The sizes of a time, of the gap between two paths and of a tank's disc, as shares of a cell.
   */
  private static final double TYPE = 0.26;

  private static final double APART = 0.07;
  private static final double GHOST = 0.27;

  /** Draws a path a little to one side, so that the paths along one corridor can be told apart. */
  void path(int agent, TimedPath path) {
    int tracks = Math.min(5, plan.agents().count());
    double aside = (agent % tracks - (tracks - 1) / 2.0) * APART * side();
    sketch.polyline(
        DrivingRoles.path(plan.lane(agent)),
        IntStream.rangeClosed(0, path.cost())
            .mapToObj(time -> plan.centre(path.at(time)).plus(aside, aside))
            .toList());
  }

  void goal(int agent) {
    sketch.box(
        DrivingRoles.path(plan.lane(agent)),
        Box.around(plan.centre(plan.agents().goal(agent)), Math.max(0.2 * side(), sketch.px(3))));
  }

  /**
   * Writes in each cell of a path when the tank is there, in the corner numbered {@code corner} of
   * the {@code used}.
   */
  void times(int agent, TimedPath path, int corner, int used) {
    Map<Integer, SortedSet<Integer>> byCell = new LinkedHashMap<>();
    for (int time = 0; time <= path.cost(); time++) {
      byCell.computeIfAbsent(path.at(time), cell -> new TreeSet<>()).add(time);
    }
    byCell.forEach(
        (cell, times) ->
            chip(
                agent,
                cell,
                inRuns(times) + (times.last() == path.cost() ? "+" : ""),
                corner,
                used));
  }

  /** Writes in each cell the times at which a search has reached it. */
  void times(SearchSoFar search, int corner, int used) {
    Map<Integer, SortedSet<Integer>> byCell = new LinkedHashMap<>();
    search
        .reached()
        .forEach(
            state ->
                byCell.computeIfAbsent(state.cell(), cell -> new TreeSet<>()).add(state.time()));
    byCell.forEach((cell, times) -> chip(search.agent(), cell, inRuns(times), corner, used));
  }

  /** Writes times as in "2–4,7". */
  static String inRuns(SortedSet<Integer> times) {
    StringBuilder text = new StringBuilder();
    for (int time : times) {
      if (!times.contains(time - 1)) {
        text.append(text.length() == 0 ? "" : ",").append(time);
      } else if (!times.contains(time + 1)) {
        text.append('–').append(time);
      }
    }
    return text.toString();
  }

  /**
   * The first two corners are opposite each other, so each of two tanks has the cell's whole width.
   * A tank's own body shows where it is at time 0.
   */
  private void chip(int agent, int cell, String text, int corner, int used) {
    Box box = plan.box(cell).grown(-0.02 * side());
    double room = used <= 2 ? box.width() : box.width() / 2;
    double letters = Lettering.widthOf(text, 1) + 0.35;
    double size = Math.min(Math.min(TYPE * side(), sketch.px(18)), room / letters);
    if (text.equals("0")
        || !sketch.canWrite(size)
        || size < sketch.px(7)
        || !sketch.viewport().visible().contains(box.centre())) {
      return;
    }
    double shown = Math.max(size, sketch.smallestType() / sketch.viewport().scale());
    Point half = new Point(letters / 2, 0.58).times(shown);
    Point centre =
        new Point(
            corner == 0 || corner == 3 ? box.left() + half.x() : box.right() - half.x(),
            corner % 2 == 0 ? box.top() + half.y() : box.bottom() - half.y());
    sketch.box(plan.paint(agent).chip(), Box.between(centre.minus(half), centre.plus(half)));
    sketch.text(PlanRoles.TIME, centre, text, size, false);
  }

  /**
   * Draws a disc for each agent in a cell, side by side where they share one, and returns the discs
   * for {@link #name}.
   */
  List<Ghost> ghosts(Map<Integer, Integer> cellsByAgent) {
    Map<Integer, List<Integer>> byCell = new LinkedHashMap<>();
    cellsByAgent.forEach(
        (agent, cell) -> byCell.computeIfAbsent(cell, first -> new ArrayList<>()).add(agent));
    List<Ghost> ghosts = new ArrayList<>();
    byCell.forEach(
        (cell, sharing) -> {
          double radius = Math.min(GHOST, 0.46 / sharing.size()) * side();
          for (int i = 0; i < sharing.size(); i++) {
            ghosts.add(
                new Ghost(
                    sharing.get(i),
                    plan.centre(cell).plus((2 * i + 1 - sharing.size()) * radius, 0),
                    radius));
          }
        });
    ghosts.removeIf(ghost -> !sketch.viewport().visible().contains(ghost.at()));
    ghosts.forEach(this::disc);
    return ghosts;
  }

  private void disc(Ghost ghost) {
    sketch.disc(
        plan.paint(ghost.agent()).ghost(), ghost.at(), Math.max(ghost.radius(), sketch.px(3)));
    sketch.labels().keepOff(Subject.place(ghost.at(), ghost.radius()));
  }

  void name(Ghost ghost) {
    String name = plan.agents().name(ghost.agent());
    double size = ghost.radius() * Math.min(1.1, 1.8 / Lettering.widthOf(name, 1));
    if (size >= sketch.px(6)) {
      sketch.text(PlanRoles.INITIAL, ghost.at(), name, size, false);
    }
  }

  /** Rings a tank that the step is about, and returns the ring's radius. */
  double ring(int agent, Point at) {
    Tank tank = plan.moment().scenario().tanks().get(plan.lane(agent));
    double radius = AgentMarks.drawnRadius(tank, sketch.viewport().scale()) + sketch.px(3);
    sketch.disc(PlanRoles.CONCERNED, at, radius);
    return radius;
  }

  /** Rings and names a tank of a large squad. The watched tank has a ring and a name already. */
  void nameTank(int agent, Point at) {
    if (plan.lane(agent) != plan.moment().watched()) {
      sketch.label(Tags.ofLane(plan.lane(agent)), at, ring(agent, at), plan.agents().name(agent));
    }
  }

  void banner(String text) {
    sketch.labels().addBanner(Tags.NOTE, text, 15);
  }

  private double side() {
    return sketch.scenario().tileSize();
  }
}
