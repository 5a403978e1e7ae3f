package org.sightline.scene.overlay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.setting.Settings;

/** The line under each pane of a comparison, which names the pane's search. */
public final class PaneTitle {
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
        (leader ? "▸ " : "") + String.join(" · ", parts(moment)));
  }

  private static List<String> parts(Moment moment) {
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
