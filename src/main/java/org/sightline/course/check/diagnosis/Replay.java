package org.sightline.course.check.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.student.Judgement;

/**
 * Runs a hypothesis, making it expand the cells that the student's code did, and notes each choice
 * that it would not have made. Ties may go either way, so no order of neighbours is assumed.
 */
final class Replay {
  /** Floats, and 1.414 for √2, must not count against a hypothesis. */
  private static final double SLACK = 0.012;

  private static final int NONE = -1;

  /**
   * A choice of one cell while another had a lower priority.
   *
   * @param skippedWasImproved whether the skipped cell had been made cheaper while it was open
   */
  record Slip(double by, boolean skippedWasImproved, boolean chosenIsFarther) {}

  private final Hypothesis rule;
  private final Observed search;
  private final double[] g;
  private final double[] h;

  /**
   * The lowest priority that a cell has been queued with, and the latest. Code may go by either.
   */
  private final double[] lowest;

  private final double[] latest;
  private final boolean[] reached;
  private final boolean[] open;
  private final boolean[] improved;
  private final int[] firstParent;
  private final int[] lastOffer;
  private final List<Slip> slips = new ArrayList<>();
  private boolean anyImproved;

  private Replay(Hypothesis rule, Observed search) {
    this.rule = rule;
    this.search = search;
    int size = search.cells.length;
    g = new double[size];
    h = new double[size];
    lowest = new double[size];
    latest = new double[size];
    reached = new boolean[size];
    open = new boolean[size];
    improved = new boolean[size];
    firstParent = new int[size];
    lastOffer = new int[size];
    reached[search.start] = true;
    open[search.start] = true;
    h[search.start] = estimate(search.start);
  }

  /** Replays a search as far as its first slip. */
  static Replay of(Hypothesis rule, Observed search) {
    return new Replay(rule, search).run(1);
  }

  static Replay whole(Hypothesis rule, Observed search) {
    return new Replay(rule, search).run(Integer.MAX_VALUE);
  }

  private Replay run(int mostSlips) {
    for (int cell : search.expanded) {
      if (slips.size() >= mostSlips
          || (anyImproved && rule.update() == Hypothesis.Update.UNKNOWN)) {
        break;
      }
      if (!reached[cell]) {
        slips.add(new Slip(Double.POSITIVE_INFINITY, false, false));
      } else if (open[cell]) {
        choose(cell);
        expand(cell);
      }
    }
    return this;
  }

  private void choose(int cell) {
    int skipped = betterThan(cell);

    if (skipped != NONE) {
      slips.add(new Slip(lowest[cell] - latest[skipped], improved[skipped], h[cell] > h[skipped]));
    }
  }

  /** Returns the open cell that should have been expanded before this cell, or {@code NONE}. */
  private int betterThan(int cell) {
    int best = NONE;
    for (int other = 0; other < open.length; other++) {
      // A priority that is not a number fails this, and so may come at any time.
      if (open[other] && other != cell && latest[other] < lowest[cell] - SLACK) {
        if (search.hasGaps && other != search.goal && !changesAnything(other)) {
          open[other] = false;
        } else if (best == NONE || latest[other] < latest[best]) {
          best = other;
        }
      }
    }
    return best;
  }

  private boolean changesAnything(int cell) {
    return IntStream.of(search.neighbours[cell])
        .anyMatch(
            next ->
                !reached[next]
                    || (open[next]
                        && rule.update() == Hypothesis.Update.IF_CHEAPER
                        && accepts(cell, next)));
  }

  private void expand(int cell) {
    open[cell] = false;
    for (int next : search.neighbours[cell]) {
      if (!reached[next]) {
        h[next] = estimate(next);
        firstParent[next] = cell;
      }
      if (!reached[next] || open[next]) {
        lastOffer[next] = cell;
      }
      if (!reached[next]
          || ((open[next] || (rule.reopens() && next != search.start)) && accepts(cell, next))) {
        improved[next] = reached[next];
        anyImproved |= reached[next];
        latest[next] = priority(cell, next);
        lowest[next] = open[next] ? Math.min(lowest[next], latest[next]) : latest[next];
        g[next] = through(cell, next);
        reached[next] = true;
        open[next] = true;
      }
    }
  }

  private boolean accepts(int cell, int next) {
    return switch (rule.update()) {
      case IF_CHEAPER, UNKNOWN -> through(cell, next) < g[next] - Judgement.EQUAL;
      case IF_SOONER -> priority(cell, next) < latest[next] - Judgement.EQUAL;
      case NEVER -> false;
      case ALWAYS -> open[next];
      case IF_COSTLIER -> open[next] && through(cell, next) > g[next] + Judgement.EQUAL;
    };
  }

  private double estimate(int cell) {
    return rule.estimate().of(search.cells[cell], search.result.testCase(), rule.costs());
  }

  private double move(int cell, int next) {
    return rule.costs().of(search.result.testCase(), search.cells[cell], search.cells[next]);
  }

  private double through(int cell, int next) {
    return switch (rule.priority()) {
      case G_FROM_F -> g[cell] + h[cell] + move(cell, next);
      case G_IS_LAST_MOVE -> move(cell, next);
      case F, H_OF_PARENT, LAST_MOVE, BY_X, BY_Y, HIGHEST_F -> g[cell] + move(cell, next);
    };
  }

  private double priority(int cell, int next) {
    return switch (rule.priority()) {
      case F, G_FROM_F, G_IS_LAST_MOVE ->
          rule.estimate().weight() == StudentHeuristic.H_ALONE
              ? h[next]
              : through(cell, next) + h[next];
      case H_OF_PARENT -> through(cell, next) + h[cell];
      case LAST_MOVE -> move(cell, next) + h[next];
      case BY_X -> search.cells[next].x() * g.length + search.cells[next].y();
      case BY_Y -> next;
      case HIGHEST_F -> -(through(cell, next) + h[next]);
    };
  }

  boolean fits() {
    return slips.isEmpty();
  }

  List<Slip> slips() {
    return slips;
  }

  /** Whether the code stopped although another cell should have come before the goal. */
  boolean stoppedEarly() {
    return open[search.goal] && betterThan(search.goal) != NONE;
  }

  boolean pathHasFirstParents() {
    return pathFollows(firstParent);
  }

  /** Whether each cell of the path comes from the last neighbour expanded while it was open. */
  boolean pathHasLastParents() {
    return pathFollows(lastOffer);
  }

  private boolean pathFollows(int[] parents) {
    return IntStream.range(1, search.path.length)
        .allMatch(i -> parents[search.path[i]] == search.path[i - 1]);
  }
}
