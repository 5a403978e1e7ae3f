package org.sightline.algorithm.search.openlist;

import java.util.Arrays;
import org.sightline.algorithm.search.journal.Change;

/** An open list that is first in, first out. */
public final class NodeQueue extends OpenList {
  private int[] nodes = new int[32];

  /** The entries before this slot have left. */
  private int front;

  public void addLast(int node) {
    if (front + size == nodes.length) {
      nodes = Arrays.copyOfRange(nodes, front, front + 2 * size + 32);
      front = 0;
    }
    nodes[front + size] = node;
    added(node);
  }

  public int removeFirst() {
    return handOver(nodes[front++]);
  }

  @Override
  int nodeAt(int slot) {
    return nodes[front + slot];
  }

  @Override
  void repeat(Change change, int node, long f, long h) {
    if (change == Change.CLOSED) {
      removeFirst();
    } else {
      addLast(node);
    }
  }
}
