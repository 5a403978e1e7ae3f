package org.sightline.course.exercise;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.world.Scenario;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;
import org.sightline.world.format.Wording;
import org.sightline.world.setting.Settings;

/** What a worksheet's search can be asked to contain. */
public enum SheetFeature {
  /** An open node is reached more cheaply. */
  UPDATE,
  /** Two open nodes are equally good. */
  TIE,
  /** A closed node goes back on the open list. */
  REOPENING;

  boolean isIn(RecordedSearch search) {
    if (this == TIE) {
      return IntStream.range(0, search.result().expanded())
          .map(search::stepOfExpansion)
          .anyMatch(
              step ->
                  search.openListAt(step).stored().stream()
                      .anyMatch(other -> other.f() == search.recordOf(step).orElseThrow().f()));
    }
    Change wanted = this == UPDATE ? Change.MADE_CHEAPER : Change.REOPENED;
    return IntStream.range(0, search.size())
        .anyMatch(
            step -> search.recordOf(step).filter(known -> known.change() == wanted).isPresent());
  }

  /** Refuses one that this search can never have. */
  void requirePossible(Pathfind options, boolean onGraph) throws NoExercise {
    Algorithm algorithm = options.algorithm();
    boolean possible =
        switch (this) {
          case UPDATE ->
              (algorithm == Algorithm.ASTAR || algorithm == Algorithm.DIJKSTRA) && !options.tree();
          case TIE -> algorithm != Algorithm.BFS && !algorithm.usesStack();
          case REOPENING -> algorithm == Algorithm.ASTAR && !options.tree() && onGraph;
        };
    if (!possible) {
      throw new NoExercise(
          switch (this) {
            case UPDATE -> "an update needs astar or dijkstra, without tree search";
            case TIE -> "a tie needs a priority queue: astar, dijkstra or greedy";
            case REOPENING -> "a reopening needs astar on a graph, without tree search";
          });
    }
  }

  static NoExercise notFound(Set<SheetFeature> wanted, int found) {
    return new NoExercise(
        (found == 0 ? "no exercise" : "only " + Wording.count(found, "different exercise"))
            + " could be made from this"
            + (wanted.isEmpty()
                ? ""
                : " with "
                    + wanted.stream()
                        .sorted()
                        .map(
                            feature ->
                                (feature == UPDATE ? "an " : "a ") + Settings.spelling(feature))
                        .collect(Collectors.joining(" and ")))
            + "; the goal must be within reach, and more edges give more ways to a node");
  }

  /**
   * Whether an exercise made from this scenario can have the feature. Only a graph can have a
   * reopening.
   */
  public boolean suits(Scenario source) {
    return this != REOPENING || source.searchesGraph();
  }
}
