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

  public static Frontier lowestH(PriorityList list, SearchProblem problem, PathTree paths) {
    return new Frontier(
        list,
        path -> {
          long h = problem.h(paths.nodeOf(path));
          list.add(path, problem.weighted(h), h);
        },
        list::removeBest,
        true);
  }

  /** Returns the frontier of A*, which is that of uniform-cost search if h is 0 everywhere. */
  public static Frontier lowestF(PriorityList list, SearchProblem problem, PathTree paths) {
    return new Frontier(
        list,
        path -> {
          long h = problem.h(paths.nodeOf(path));
          list.add(path, paths.g(path) + problem.weighted(h), h);
        },
        list::removeBest,
        false);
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
