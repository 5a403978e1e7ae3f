package org.sightline.scene.overlay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Lettering;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.simulation.Scoreboard;
import org.sightline.simulation.SearchMoment;
import org.sightline.simulation.SideBySide;
import org.sightline.simulation.TankState;
import org.sightline.simulation.behaviour.Status;
import org.sightline.world.Scenario;
import org.sightline.world.Tank;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.setting.Settings;

/**
 * The line under each pane of a comparison, which names the pane's tank or search and says how it
 * stands.
 */
public final class PaneTitle {
  private static final String BETWEEN = " · ";
  private static final double SIZE = 13;
  private static final double PADDING_IN_EMS = 1.5;
  private static final int SHORTEST_NAME = 6;

  private PaneTitle() {}

  /** The {@code leader} is the pane that the narration is about. */
  public static void sketch(Sketch sketch, Moment moment, int lane, boolean leader) {
    Box view = sketch.viewport().visible();
    Scenario scenario = moment.scenario();
    double bottom =
        scenario.hasTiles()
            ? Math.min(view.bottom(), scenario.bounds().bottom() + sketch.px(24))
            : view.bottom();
    sketch.tag(
        AgentOverlay.nameRole(lane),
        new Point(view.centre().x(), bottom - sketch.px(11)),
        fitted(
            leader ? "▸ " : "",
            SideBySide.isOfBehaviours(scenario) ? ofTank(moment) : ofSearch(moment),
            view.width()
                / Math.max(sketch.px(SIZE), sketch.smallestType() / sketch.viewport().scale())));
  }

  /**
   * Joins the parts. A title wider than {@code ems} loses its frame number, then its middle parts,
   * and then the end of its name.
   */
  private static String fitted(String lead, List<String> parts, double ems) {
    List<String> kept = new ArrayList<>(parts);
    int last = kept.size() - 1;
    if (excess(lead, kept, ems) > 0 && last > 0) {
      kept.set(last, StringUtils.substringBefore(kept.get(last), ","));
    }
    while (kept.size() > 2 && excess(lead, kept, ems) > 0) {
      kept.remove(kept.size() - 2);
    }

    kept.set(
        0,
        StringUtils.abbreviate(
            kept.get(0),
            "…",
            Math.max(SHORTEST_NAME, kept.get(0).length() - excess(lead, kept, ems))));
    return lead + String.join(BETWEEN, kept);
  }

  /** Returns by how many letters a title is too wide. */
  private static int excess(String lead, List<String> parts, double ems) {
    return (lead + String.join(BETWEEN, parts)).length()
        - (int) ((ems - PADDING_IN_EMS) / Lettering.widthOf("x", 1));
  }

  private static List<String> ofTank(Moment moment) {
    Tank tank = moment.tank().orElseThrow();
    TankState state = moment.tankState(moment.watched());
    SearchMoment search = moment.search();
    String standing = Scoreboard.resultOf(tank, state, moment.frame());
    if (search != null && search.underWay()) {
      standing = expandedSoFar(search);
    } else if (state.status() != Status.ACTIVE) {
      standing += ", frame " + state.since();
    }
    return List.of(tank.id(), tank.behaviour().type().label(), standing);
  }

  private static List<String> ofSearch(Moment moment) {
    String name = moment.lane();
    Pathfind options = moment.searchOptions().orElseThrow();
    List<String> parts = new ArrayList<>(List.of(name));
    if (!name.equals(options.searchName()) && !name.equals(Pathfind.MINE)) {
      parts.add(options.searchName());
    }
    if (options.weight() != 1 && options.myCode() == null && options.algorithm().usesHeuristic()) {
      parts.add("h × " + Settings.plain(options.weight()));
    }
    Optional.ofNullable(moment.search()).map(PaneTitle::expandedSoFar).ifPresent(parts::add);
    return parts;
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
}
