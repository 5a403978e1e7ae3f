package org.sightline.topic.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Gives each leaf of a tree a slot of its own, and puts each parent midway between its children.
 */
public final class TreeLayout {
  private final double[] slots;
  private final int[] depths;
  private final List<List<Integer>> children = new ArrayList<>();
  private int leaves;

  /**
   * Takes each entry's parent, which comes before it; -1 for a root. A stack gives siblings {@code
   * lastFirst}, and so they are drawn.
   */
  public TreeLayout(int[] parents, boolean lastFirst) {
    slots = new double[parents.length];
    depths = new int[parents.length];
    for (int entry = 0; entry < parents.length; entry++) {
      children.add(new ArrayList<>());
      if (parents[entry] >= 0) {
        List<Integer> siblings = children.get(parents[entry]);
        siblings.add(lastFirst ? 0 : siblings.size(), entry);
        depths[entry] = depths[parents[entry]] + 1;
      }
    }
    IntStream.range(0, parents.length).filter(entry -> parents[entry] < 0).forEach(this::place);
  }

  private void place(int entry) {
    List<Integer> own = children.get(entry);
    own.forEach(this::place);
    slots[entry] =
        own.isEmpty() ? leaves++ : (slots[own.get(0)] + slots[own.get(own.size() - 1)]) / 2;
  }

  public int leaves() {
    return Math.max(1, leaves);
  }

  public int levels() {
    return 1 + IntStream.of(depths).max().orElse(0);
  }

  /** From 0 to 1, across the leaves. */
  public double across(int entry) {
    return (slots[entry] + 0.5) / leaves();
  }

  public int depth(int entry) {
    return depths[entry];
  }
}
