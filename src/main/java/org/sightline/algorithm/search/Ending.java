package org.sightline.algorithm.search;

import java.util.stream.IntStream;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/** The last row of a search's pseudocode, which follows the parents back or finds no route. */
record Ending(Line follow, Line found, Line noRoute) {
  static Ending in(Listing code) {
    return new Ending(
        code.step(
            "follow the parents back, if it was found",
            "Go back from {cell} to its parent, {parent}, from which it was reached."),
        code.or("{cell} is the start, so the path is complete: {length} at a cost of {cost}."),
        code.or(
            "No {noun} is left open after {expanded}, and the goal was not among them: there is no"
                + " route."));
  }

  /** Follows the parents back, and returns the nodes from the start to the goal. */
  int[] followParents(int goal, Nodes nodes, Journal journal) {
    return follow(nodes.pathTo(goal), journal);
  }

  /** Does the same for a search of paths, given the path that ends at the goal. */
  int[] followParents(int path, PathTree paths, Journal journal) {
    return IntStream.of(follow(paths.ancestry(path), journal)).map(paths::nodeOf).toArray();
  }

  private int[] follow(int[] path, Journal journal) {
    for (int i = path.length - 1; i > 0; i--) {
      journal.step(follow, path[i]);
    }
    journal.step(found, path[0]);
    return path;
  }

  /** Records that there is no route, and returns the empty path. */
  int[] noPath(SearchProblem problem, Journal journal) {
    journal.step(noRoute, problem.goal());
    return new int[0];
  }
}
