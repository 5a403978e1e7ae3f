package org.sightline.algorithm.search;

import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.openlist.NodeQueue;
import org.sightline.algorithm.search.openlist.NodeStack;
import org.sightline.algorithm.search.openlist.OpenList;
import org.sightline.algorithm.search.openlist.PriorityList;

/** The open list of a tree search. Tree searches differ only in which path it gives next. */
public record Frontier(OpenList list, IntConsumer adder, IntSupplier remover, boolean countsEdges) {
  public static Frontier firstIn(NodeQueue queue) {
    return new Frontier(queue, queue::addLast, queue::removeFirst, true);
  }

  public static Frontier lastIn(NodeStack stack) {
    return new Frontier(stack, stack::push, stack::pop, true);
  }

  /**
   * Returns a frontier that gives the lowest f = g + h or, if it is {@code greedy}, the lowest h.
   * With an h of 0 everywhere, it gives the lowest g.
   */
  public static Frontier bestFirst(
      PriorityList list, SearchProblem problem, PathTree paths, boolean greedy) {
    IntConsumer adder =
        path -> {
          long h = problem.h(paths.nodeOf(path));
          list.add(path, (greedy ? 0 : paths.g(path)) + problem.weighted(h), h);
        };
    return new Frontier(list, adder, list::removeBest, greedy);
  }

  boolean isEmpty() {
    return list.isEmpty();
  }

  void add(int path) {
    adder.accept(path);
  }

  int removeNext() {
    return remover.getAsInt();
  }
}
