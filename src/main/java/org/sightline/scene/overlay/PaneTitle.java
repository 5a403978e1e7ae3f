package org.sightline.scene.overlay;

import org.sightline.algorithm.search.student.StudentSearch;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;
import org.sightline.scene.Sketch;
import org.sightline.simulation.Moment;
import org.sightline.simulation.SearchMoment;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.setting.Settings;

/** The line under each pane of a comparison, which names its search. */
public final class PaneTitle {
  private PaneTitle() {}

  /** Names a pane of a comparison; the {@code leader} is the one that the narration is about. */
  public static void sketch(Sketch sketch, Moment moment, int lane, boolean leader) {
    String name = moment.lane();
    Pathfind options = moment.searchOptions().orElseThrow();
    String algorithm = options.searchName();
    SearchMoment search = moment.search();
    Box view = sketch.viewport().visible();
    sketch.tag(
        AgentOverlay.nameRole(lane),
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
}
