package org.sightline.algorithm.search.openlist;

import java.util.Arrays;
import org.sightline.algorithm.search.journal.Change;

/** An open list that is last in, first out. */
public final class NodeStack extends OpenList {
  private int[] nodes = new int[32];

  public void push(int node) {
    if (size == nodes.length) {
      nodes = Arrays.copyOf(nodes, 2 * size);
    }
    nodes[size] = node;
    added(node);
  }

  public int pop() {
    return handOver(nodes[size - 1]);
  }

  @Override
  int nodeAt(int slot) {
    return nodes[slot];
  }

  @Override
  void repeat(Change change, int node, long f, long h) {
    if (change == Change.CLOSED) {
      pop();
    } else {
      push(node);
    }
  }
}
