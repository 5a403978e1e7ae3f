package org.sightline.algorithm.navigation.polyanya;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.trace.Line;
import org.sightline.world.Cancellation;

/** The rows that one run of {@link Polyanya} has run, each with what it was about. */
final class PolyanyaLog {
  /** After this many steps only the expansions are kept, so that a huge search fits in memory. */
  private static final int MOST_IN_DETAIL = 500_000;

  /**
   * One step.
   *
   * @param subject a {@link Root}, a {@link Node}, a portal's {@link Interval} or a {@link Dropped}
   * @param opened how many nodes have been opened by the end of the step
   */
  record Entry(Line line, Object subject, int opened) {}

  /**
   * A part of a portal that a root cannot see, and for which no node is opened.
   *
   * @param rival the root that has reached the corner as cheaply, or null if there is no corner
   */
  record Dropped(Interval part, Root root, @Nullable Root rival) {}

  final List<Entry> entries = new ArrayList<>();

  /** Every node, in the order in which they were opened. */
  final List<Node> nodes = new ArrayList<>();

  /** The step of each expansion. */
  final List<Integer> expansions = new ArrayList<>();

  private final boolean on;

  PolyanyaLog(boolean on) {
    this.on = on;
  }

  void step(Line line, Object subject) {
    if (on) {
      keep(line, subject);
    }
  }

  private void keep(Line line, Object subject) {
    if (subject instanceof Node node && node.number() > nodes.size()) {
      nodes.add(node);
    }
    if (line.equals(Polyanya.EXPAND)) {
      Cancellation.check();
      expansions.add(entries.size());
    }
    if (line.depth() == 0 || isWhole()) {
      entries.add(new Entry(line, subject, nodes.size()));
    }
  }

  boolean isWhole() {
    return entries.size() < MOST_IN_DETAIL;
  }
}
