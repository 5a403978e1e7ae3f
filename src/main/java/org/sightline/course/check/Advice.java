package org.sightline.course.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sightline.algorithm.search.student.ChosenRules;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.course.check.shape.Fit;
import org.sightline.trace.Narration;

/** What could be better in a pathfinder, or in how it is tested, though it is no fault. */
final class Advice {
  /** Rules that a course may well have, each with its flags. */
  private static final List<Map.Entry<String, ChosenRules>> NARROWER =
      List.of(
          Map.entry("--no-costs", new ChosenRules(null, null, null, false)),
          Map.entry("--moves 4", new ChosenRules(4, null, null, null)),
          Map.entry("--moves 4 --no-costs", new ChosenRules(4, null, null, false)),
          Map.entry("--moves 8 --cut-corners", new ChosenRules(8, true, null, null)),
          Map.entry("--moves 8 --cut-corners --no-costs", new ChosenRules(8, true, null, false)),
          Map.entry(
              "--moves 8 --cut-corners --diagonal 1 --no-costs",
              new ChosenRules(8, true, 1.0, false)));

  private Advice() {}

  static List<String> onWork(List<TestResult> results) {
    List<String> advice = new ArrayList<>();
    List<TestResult> routed =
        results.stream().filter(result -> result.judgement().cheapest().found()).toList();
    long own = routed.stream().mapToLong(result -> result.run().expansions()).sum();
    long byAStar =
        routed.stream().mapToLong(result -> result.judgement().cheapest().expanded()).sum();
    double ratio = (double) own / Math.max(1, byAStar);
    long nearly = routed.stream().filter(result -> result.judgement().isNearlyCheapest()).count();
    if (nearly > 0) {
      advice.add(
          "On "
              + Narration.count(nearly, "map")
              + " its path costs up to 1% more than the cheapest, as when moves are counted as 10"
              + " and 14: 14 is not 10√2, which is 14.142.");
    }
    if (ratio > 1.5 && results.stream().allMatch(result -> result.trip().rules().areUsual())) {
      advice.add(
          "It expands "
              + Narration.rough(ratio)
              + " times as many cells as A* with the octile heuristic.");
    }
    if (routed.stream()
        .anyMatch(
            result -> result.expanded().size() > 1.2 * Set.copyOf(result.expanded()).size() + 1)) {
      advice.add(
          "It expands some cells more than once. Skipping a cell that comes off the open list a"
              + " second time would save that work.");
    }
    if (results.stream().anyMatch(result -> result.run().leftThread())) {
      advice.add("It leaves a thread running.");
    }
    return advice;
  }

  /**
   * Finds the widest rules under which code on Sightline's grid would be right, if it is wrong
   * under the usual ones.
   */
  static List<String> onNarrowerRules(Fit fit, Program program, List<TestResult> results) {
    boolean mayBeRules =
        results.stream()
            .filter(TestResult::failed)
            .allMatch(result -> result.run().outcome() == Transcript.Outcome.RETURNED);
    if (!fit.isOnGrid() || !fit.chosen().equals(ChosenRules.NONE) || !mayBeRules) {
      return List.of();
    }
    for (Map.Entry<String, ChosenRules> narrower : NARROWER) {
      Fit under = fit.choosing(narrower.getValue());
      Trials trials = new Trials(under, program);
      if (TestMaps.of(Checker.USUAL_SEED, under.rules(8).costs()).stream()
          .filter(map -> map.area() <= 12 * 12)
          .map(under::posed)
          .noneMatch(map -> trials.run(map, Request.Manner.PLAIN).failed())) {
        return List.of(
            "It seems to be right under narrower rules: "
                + narrower.getValue().words()
                + ". If those are your rules, check it with "
                + narrower.getKey()
                + ".");
      }
    }
    return List.of();
  }
}
