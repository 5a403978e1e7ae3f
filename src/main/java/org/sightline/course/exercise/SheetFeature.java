package org.sightline.course.exercise;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.world.Scenario;
import org.sightline.world.Wording;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.Pathfind;

/** What a worksheet's search can be asked to contain. */
public enum SheetFeature {
  /** An open node is reached more cheaply. */
  UPDATE("an update", "astar or dijkstra, without tree search"),
  /** Two open nodes are equally good. */
  TIE("a tie", "a priority queue: astar, dijkstra or greedy"),
  /** A closed node goes back on the open list. */
  REOPENING("a reopening", "astar on a graph, without tree search");

  private final String noun;
  private final String needs;

  SheetFeature(String noun, String needs) {
    this.noun = noun;
    this.needs = needs;
  }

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

  /** Refuses this feature if the search can never have it. */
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
      throw new NoExercise(noun + " needs " + needs);
    }
  }

  static NoExercise notFound(Set<SheetFeature> wanted, int found) {
    String features =
        wanted.stream().sorted().map(feature -> feature.noun).collect(Collectors.joining(" and "));
    return new NoExercise(
        (found == 0 ? "no exercise" : "only " + Wording.count(found, "different exercise"))
            + " could be made from this"
            + (wanted.isEmpty() ? "" : " with " + features)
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
