package org.sightline.algorithm.search.hierarchy;

import org.sightline.algorithm.search.Dijkstra;
import org.sightline.algorithm.search.Nodes;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.Graph;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.openlist.BinaryHeap;

/** Finds the cheapest way from every cell of a cluster to one entrance. For one thread only. */
final class WayFinder {
  /** Stands in for the first move at the entrance itself. */
  static final byte ARRIVED = 8;

  /** Stands in for the first move of a cell that has no way to the entrance. */
  static final byte NO_WAY = 9;

  private final Nodes nodes;
  private final BinaryHeap open;

  WayFinder(int mostCells) {
    nodes = new Nodes(mostCells);
    open = new BinaryHeap(mostCells);
  }

  /** Searches back from an entrance, and returns each spot's first move toward it. */
  byte[] toward(int entrance, Patch patch) {
    nodes.restart(Journal.OFF);
    open.restart(Journal.OFF);
    Dijkstra.search(
        SearchProblem.uninformed(new Moves(patch, true), entrance, SearchProblem.NO_GOAL),
        nodes,
        open,
        Journal.OFF);
    byte[] firstMoves = new byte[patch.area.size()];
    for (int spot = 0; spot < firstMoves.length; spot++) {
      firstMoves[spot] = nodes.isNew(spot) ? NO_WAY : moveToParent(spot, patch);
    }
    return firstMoves;
  }

  private byte moveToParent(int spot, Patch patch) {
    for (int left = patch.legalMoves(spot); left != 0; left &= left - 1) {
      int move = Integer.numberOfTrailingZeros(left);
      if (patch.neighbour(spot, move) == nodes.parent(spot)) {
        return (byte) move;
      }
    }
    return ARRIVED;
  }

  /** Returns the cost from a spot to the entrance of the last search. */
  long costFrom(int spot) {
    return nodes.g(spot);
  }

  /** Returns how many cells the last search expanded. */
  int expanded() {
    return open.removed();
  }

  /**
   * The moves within a patch. Ground is paid on entering, so a reversed move pays for its start.
   */
  private record Moves(Patch patch, boolean backward) implements Graph {
    @Override
    public int size() {
      return patch.area.size();
    }

    @Override
    public Edges edgesFrom(int spot) {
      return new Edges() {
        private int left = patch.legalMoves(spot);
        private int move;

        @Override
        public boolean next() {
          boolean more = left != 0;
          move = Integer.numberOfTrailingZeros(left);
          left &= left - 1;
          return more;
        }

        @Override
        public int to() {
          return patch.neighbour(spot, move);
        }

        @Override
        public long cost() {
          return patch.cost(move, backward ? spot : to());
        }
      };
    }

    @Override
    public Graph reversed() {
      return new Moves(patch, !backward);
    }
  }
}
