package org.sightline.algorithm.search.journal;

import java.util.OptionalLong;
import org.sightline.algorithm.search.graph.Graph;
import org.sightline.trace.IntLog;
import org.sightline.trace.Sorted;

/**
 * Everything that a search wrote about its nodes. A change is what one step did to one node, with
 * the {@link Field}s that it set. Changes are numbered in order, and each links to the same node's
 * previous change, so any node can be read as of any step without a replay.
 */
public final class ChangeLog {
  public static final int NEVER = -1;

  private final IntLog steps = new IntLog();

  /** For each change, the code of its {@link Change} in the high bits and its node in the low. */
  private final IntLog nodes = new IntLog();

  private final IntLog earlier = new IntLog();

  /** Where each change's values begin. */
  private final IntLog firstValues = new IntLog();

  /** The values, two ints each, with the field's code in the lowest bits. */
  private final IntLog values = new IntLog();

  /** For each node, 1 + its last change, negated if that change closed the node. */
  private final NodeInts latest;

  /** The node of the change that is being written, if one is. */
  private int writing = NEVER;

  private boolean reopens;

  ChangeLog(int graphSize) {
    latest = new NodeInts(graphSize);
  }

  void write(int step, int node, Field field, long value) {
    beginChange(step, node);
    long tagged = value << Field.CODE_BITS | field.code;
    values.add((int) (tagged >> Integer.SIZE));
    values.add((int) tagged);
  }

  void mark(int step, int node, Change change) {
    beginChange(step, node);
    nodes.replaceLast(change.code << Graph.NODE_BITS | node);
    if (change == Change.CLOSED) {
      latest.set(node, -size());
    }
  }

  private void beginChange(int step, int node) {
    if (node != writing) {
      writing = node;
      int last = latest.set(node, size() + 1);
      reopens |= last < 0;
      steps.add(step);
      nodes.add(node);
      earlier.add(Math.abs(last) - 1);
      firstValues.add(values.size());
    }
  }

  void endChange() {
    writing = NEVER;
  }

  public int size() {
    return steps.size();
  }

  /** The last change to any node by the end of a step, or {@link #NEVER}. */
  public int lastBy(int step) {
    return Sorted.lastAtMost(size(), steps::get, step);
  }

  /** The last change to one node, of those up to a given change, or {@link #NEVER}. */
  public int lastTo(int node, int asOf) {
    int change = Math.abs(latest.get(node)) - 1;
    while (change > asOf) {
      change = before(change);
    }
    return change;
  }

  /** Whether a node was closed as of a change. This must be quick, as every cell is asked. */
  public boolean isClosed(int node, int asOf) {
    if (reopens) {
      int change = lastTo(node, asOf);
      return change != NEVER && kind(change) == Change.CLOSED;
    }
    int last = latest.get(node);
    return last < 0 && -last - 1 <= asOf;
  }

  public int step(int change) {
    return steps.get(change);
  }

  public int node(int change) {
    return nodes.get(change) & Graph.NODE_MASK;
  }

  public Change kind(int change) {
    return Change.ofCode(nodes.get(change) >>> Graph.NODE_BITS);
  }

  /** The change to the same node before this one, or {@link #NEVER}. */
  public int before(int change) {
    return earlier.get(change);
  }

  /** A field of a change's node, as that change left it; empty if it had never been written. */
  public OptionalLong value(int change, Field field) {
    for (int at = change; at != NEVER; at = before(at)) {
      int end = at + 1 < size() ? firstValues.get(at + 1) : values.size();
      for (int i = end - 2; i >= firstValues.get(at); i -= 2) {
        long tagged =
            (long) values.get(i) << Integer.SIZE | Integer.toUnsignedLong(values.get(i + 1));
        if ((tagged & ((1 << Field.CODE_BITS) - 1)) == field.code) {
          return OptionalLong.of(tagged >> Field.CODE_BITS);
        }
      }
    }
    return OptionalLong.empty();
  }
}
