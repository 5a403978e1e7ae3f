package org.sightline.topic.search.panel;

import java.util.List;
import org.sightline.algorithm.search.query.GraphQuery;
import org.sightline.algorithm.search.query.HeuristicReport;
import org.sightline.api.Place;
import org.sightline.simulation.Moment;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.setting.Settings;

/**
 * The judgement of the watched search's heuristic, in words. It has no parts if there is nothing to
 * judge.
 */
public record HeuristicVerdict(String note, List<Part> parts) {
  private static final int MOST_LISTED = 12;

  /** Admissibility or consistency: whether it holds, and the first places where it does not. */
  public record Part(boolean holds, String sentence, List<Fault> faults, long unlisted) {}

  /** One inequality, and the place that it is about. */
  public record Fault(Place place, String text) {}

  public static HeuristicVerdict of(Moment moment) {
    HeuristicReport report = moment.heuristic().orElse(null);
    if (report == null) {
      return new HeuristicVerdict(
          moment.scenario().searchesGraph()
              ? "Mark a start and a goal, and h is judged here."
              : "Step into the search, and its heuristic is judged here.",
          List.of());
    }
    GraphQuery query = moment.graphQuery();
    List<Fault> tooHigh =
        report.explained().stream()
            .limit(MOST_LISTED)
            .map(fault -> new Fault(fault.place(), fault.inequality()))
            .toList();
    List<Fault> tooSteep =
        report
            .inconsistencies()
            .limit(MOST_LISTED)
            .map(fault -> new Fault(fault.from(), fault.inequality()))
            .toList();
    double weight = moment.searchOptions().map(Pathfind::weight).orElse(1.0);
    return new HeuristicVerdict(
        query != null && !query.usesHeuristic()
            ? "This search does not use h."
            : weight == 1 ? "" : "h includes the weight of " + Settings.plain(weight) + ".",
        List.of(
            new Part(
                report.isAdmissible(),
                report.onAdmissibility(),
                tooHigh,
                (long) report.overestimateCount() - tooHigh.size()),
            new Part(
                report.isConsistent(),
                report.onConsistency(),
                tooSteep,
                report.inconsistencyCount() - tooSteep.size())));
  }
}
