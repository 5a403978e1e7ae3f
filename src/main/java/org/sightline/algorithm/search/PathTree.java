package org.sightline.algorithm.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.journal.Field;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.trace.IntLog;
import org.sightline.world.Limits;

/**
 * The paths that a search has made, each one edge longer than its parent. A node may be the end of
 * many. Paths are numbered on from the graph's last node, so a journal can name either.
 */
public final class PathTree {
  /** One round of a deepening search: its first path, and its limit. */
  public record Round(int root, long limit) {}

  private record CutOff(int path, long limitNeeded) {}

  private final int graphSize;
  private final int most;
  private final Nodes reached;
  private final boolean remembers;
  private final Journal journal;
  private final IntLog ends = new IntLog();
  private final IntLog parents = new IntLog();
  private final List<Round> rounds = new ArrayList<>();
  private final List<CutOff> cutOffs = new ArrayList<>();
  private long[] costs = new long[64];

  /**
   * Makes an empty tree.
   *
   * @param reached where the lowest g of each node in this round is kept
   * @param remembers whether a path is a repeat if another path reached its node as cheaply; if
   *     not, only a path with a loop is a repeat
   */
  public PathTree(int graphSize, int most, Nodes reached, boolean remembers, Journal journal) {
    this.graphSize = graphSize;
    this.most = most;
    this.reached = reached;
    this.remembers = remembers;
    this.journal = journal;
  }

  /**
   * Returns the number of paths at which a search gives up, since it might never end. A deepening
   * search repeats its work by design, so it may make more.
   */
  public static int mostPaths(boolean deepening) {
    return deepening ? 1_000_000 : 100_000;
  }

  /** Returns a bound on the paths' numbers. The last expansion may pass {@code most}. */
  public static int entries(int graphSize, int most) {
    return graphSize + most + Math.min(graphSize, Limits.NODES) + 1;
  }

  public int entries() {
    return entries(graphSize, most);
  }

  public boolean isFull() {
    return ends.size() >= most;
  }

  /** The node at which a path ends. A node's own number stands for itself. */
  public int nodeOf(int path) {
    return path < graphSize ? path : ends.get(path - graphSize);
  }

  long g(int path) {
    return costs[path - graphSize];
  }

  private int parent(int path) {
    return parents.get(path - graphSize);
  }

  /** Adds the path that goes on from another to a node, and returns its number. */
  int add(int node, long g, int parent) {
    reached.set(node, g, Nodes.NO_PARENT);
    return note(node, g, parent);
  }

  private int note(int node, long g, int parent) {
    int path = graphSize + ends.size();
    if (ends.size() == costs.length) {
      costs = Arrays.copyOf(costs, 2 * costs.length);
    }
    costs[ends.size()] = g;
    ends.add(node);
    parents.add(parent);
    journal.write(path, Field.G, g);
    journal.write(path, Field.PARENT, parent);
    return path;
  }

  /** Forgets the last round, and returns the path that is only the start. */
  int beginRound(int start, long limit) {
    reached.restart(Journal.OFF);
    cutOffs.clear();
    int root = add(start, 0, Nodes.NO_PARENT);
    rounds.add(new Round(root, limit));
    return root;
  }

  /** Whether going on from a path to a node, for this g, can lead to nothing new. */
  boolean isRepeat(int path, int node, long g) {
    if (remembers) {
      return !reached.isNew(node) && reached.g(node) <= g;
    }
    for (int earlier = path; earlier != Nodes.NO_PARENT; earlier = parent(earlier)) {
      if (nodeOf(earlier) == node) {
        return true;
      }
    }
    return false;
  }

  /** Notes a path that is not followed further, until the limit is this high. */
  void cutOff(int path, long limitNeeded) {
    cutOffs.add(new CutOff(path, limitNeeded));
  }

  /** Adds a path that lies beyond the limit, with this f, and returns its number. */
  int addBeyondLimit(int node, long g, int parent, long f) {
    int path = note(node, g, parent);
    journal.mark(path, Change.CUT_OFF);
    cutOff(path, f);
    return path;
  }

  /**
   * Returns the lowest limit that lets a path which was cut off go on, or nothing if none was. A
   * path that a cheaper path has replaced does not count.
   */
  OptionalLong nextLimit() {
    return cutOffs.stream()
        .filter(
            cut ->
                !remembers
                    || reached.isNew(nodeOf(cut.path()))
                    || g(cut.path()) <= reached.g(nodeOf(cut.path())))
        .mapToLong(CutOff::limitNeeded)
        .min();
  }

  /** Returns the rounds of a deepening search. Other searches have none. */
  public List<Round> rounds() {
    return Collections.unmodifiableList(rounds);
  }

  /** Returns the paths from the start to {@code end}, each the parent of the next. */
  int[] ancestry(int end) {
    int[] back = IntStream.iterate(end, path -> path != Nodes.NO_PARENT, this::parent).toArray();
    return IntStream.range(0, back.length).map(i -> back[back.length - 1 - i]).toArray();
  }
}
