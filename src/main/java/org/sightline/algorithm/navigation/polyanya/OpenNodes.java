package org.sightline.algorithm.navigation.polyanya;

import java.util.List;
import java.util.PriorityQueue;
import org.sightline.algorithm.search.query.SearchResult;

/**
 * Polyanya's open list, which gives the lowest f and, on a tie, the newest node. Its comparisons
 * are not counted, since a browser's queue makes other ones than a JVM's.
 */
final class OpenNodes {
  private final PriorityQueue<Node> queue = new PriorityQueue<>(OpenNodes::compare);
  private int added;
  private int removed;
  private int peak;

  private static int compare(Node one, Node other) {

    if (one.f() == other.f()) {
      return other.number() - one.number();
    }
    return one.f() < other.f() ? -1 : 1;
  }

  Node add(Root root, Interval interval, boolean edgeOn, double h) {
    Node node = new Node(++added, root, interval, edgeOn, root.g() + h);
    queue.add(node);
    peak = Math.max(peak, queue.size());
    return node;
  }

  Node removeBest() {
    removed++;
    return queue.remove();
  }

  boolean isEmpty() {
    return queue.isEmpty();
  }

  /** Returns a route as a result, with the work that this list has done. */
  SearchResult resultOf(List<Root> route) {
    double length = route.isEmpty() ? Double.POSITIVE_INFINITY : route.get(route.size() - 1).g();
    return new SearchResult(route, length, removed, SearchResult.UNCOUNTED, peak, false);
  }
}
