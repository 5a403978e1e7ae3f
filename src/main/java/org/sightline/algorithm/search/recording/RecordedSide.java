package org.sightline.algorithm.search.recording;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.Nodes;
import org.sightline.algorithm.search.PathTree;
import org.sightline.algorithm.search.graph.Edges;
import org.sightline.algorithm.search.graph.SearchProblem;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.journal.ChangeLog;
import org.sightline.algorithm.search.journal.Field;
import org.sightline.algorithm.search.journal.Journal;
import org.sightline.algorithm.search.journal.Snapshots;
import org.sightline.algorithm.search.landmarks.LandmarkHeuristic;
import org.sightline.algorithm.search.openlist.BinaryHeap;
import org.sightline.algorithm.search.openlist.NodeQueue;
import org.sightline.algorithm.search.openlist.NodeStack;
import org.sightline.algorithm.search.openlist.OpenList;
import org.sightline.algorithm.search.openlist.OpenListReplay;
import org.sightline.algorithm.search.openlist.PlainList;
import org.sightline.algorithm.search.query.Query;
import org.sightline.api.Place;
import org.sightline.trace.Sorted;

/** One side of a recorded search, which can be read as it stood after any step, from any thread. */
public final class RecordedSide {
  public enum State {
    UNSEEN,
    OPEN,
    CLOSED,
    /** Expanded by a deepening search, but not yet in this round. */
    EARLIER
  }

  /** Every node's state after one step. */
  public interface States {
    State at(int node);
  }

  private final Query query;
  private final SearchProblem problem;
  private final ChangeLog changes;
  private final @Nullable PathTree paths;
  private final OpenListView.Kind listKind;
  private final OpenListReplay replay;
  private volatile @Nullable PathTally tally;

  /** Wraps one side's journal. {@code paths} is null unless a node may be held many times. */
  public RecordedSide(
      Query query, SearchProblem problem, Journal journal, @Nullable PathTree paths) {
    this.query = query;
    this.problem = problem;
    this.paths = paths;
    changes = journal.changes();
    listKind = OpenListView.Kind.of(query.options());
    replay = new OpenListReplay(journal, this::emptyList);
  }

  private OpenList emptyList() {
    return switch (listKind) {
      case HEAP -> new BinaryHeap(paths == null ? problem.graph().size() : paths.entries());
      case LIST, SORTED -> new PlainList();
      case QUEUE -> new NodeQueue();
      case STACK -> new NodeStack();
    };
  }

  /** Whether the open list holds paths, so that a node may be expanded many times. */
  public boolean holdsPaths() {
    return paths != null;
  }

  int nodeOf(int entry) {
    return paths == null ? entry : paths.nodeOf(entry);
  }

  ChangeLog changes() {
    return changes;
  }

  public States statesAt(int step) {
    if (paths != null) {
      return tallyAt(step)::stateOf;
    }
    int asOf = changes.lastBy(step);
    BitSet open = new BitSet();
    IntStream.of(replay.at(step).nodes()).forEach(open::set);
    return node -> {
      if (changes.isClosed(node, asOf)) {
        return State.CLOSED;
      }
      return open.get(node) ? State.OPEN : State.UNSEEN;
    };
  }

  private PathTally tallyAt(int step) {
    PathTally known = tally;
    if (known == null || known.asOf() != changes.lastBy(step)) {
      known = new PathTally(this, step);
      tally = known;
    }
    return known;
  }

  /**
   * Returns what the side knew of a place after a step. If several paths end there, the path being
   * expanded comes first, and then the open path that is next in line.
   */
  public Optional<NodeRecord> recordAt(Place place, int step) {
    int node = query.node(place);
    if (node < 0) {
      return Optional.empty();
    }
    return paths != null ? tallyAt(step).recordOf(node) : recordOf(node, step);
  }

  Optional<NodeRecord> recordOf(int entry, int step) {
    int change = changes.lastTo(entry, changes.lastBy(step));
    return change == ChangeLog.NEVER ? Optional.empty() : Optional.of(describe(change));
  }

  /** How many times a place has been expanded by the end of a step. */
  public int expansionsOf(Place place, int step) {
    return paths != null
        ? tallyAt(step).expansionsOf(query.node(place))
        : (int)
            history(place)
                .filter(known -> known.step() <= step && known.change() == Change.CLOSED)
                .count();
  }

  /** How many of the expansions of paths so far were of a node that had been expanded before. */
  public int repeatsBy(int step) {
    return paths == null ? 0 : tallyAt(step).repeats();
  }

  /** The limit of each round, if the search deepens. */
  public List<Double> limits() {
    return rounds().stream().map(round -> problem.shown(round.limit())).toList();
  }

  /** The round that a step is in, counted from 0; -1 if the search does not deepen. */
  public int roundAt(int step) {
    return Sorted.lastAtMost(rounds().size(), round -> changes.step(firstChangeOf(round)), step);
  }

  /** Returns the first change of the round that a step is in. */
  int firstChangeAt(int step) {
    int round = roundAt(step);
    return round < 0 ? 0 : firstChangeOf(round);
  }

  private int firstChangeOf(int round) {
    int change = changes.lastTo(rounds().get(round).root(), Integer.MAX_VALUE);
    return changes.before(change) == ChangeLog.NEVER ? change : changes.before(change);
  }

  private List<PathTree.Round> rounds() {
    return paths == null ? List.of() : paths.rounds();
  }

  /** The h of any node, weight included. */
  public double h(int node) {
    return problem.shown(problem.weighted(problem.h(node)));
  }

  /** Returns the side's heuristic, if that is made from landmarks. */
  public Optional<LandmarkHeuristic> landmarks() {
    return problem.heuristic() instanceof LandmarkHeuristic heuristic
        ? Optional.of(heuristic)
        : Optional.empty();
  }

  /** Returns every change that this side made to a place, in no particular order. */
  Stream<NodeRecord> history(Place place) {
    int node = query.node(place);
    if (node < 0) {
      return Stream.empty();
    }
    return (paths == null
            ? IntStream.iterate(
                changes.lastTo(node, Integer.MAX_VALUE),
                change -> change != ChangeLog.NEVER,
                changes::before)
            : IntStream.range(0, changes.size())
                .filter(change -> nodeOf(changes.node(change)) == node))
        .mapToObj(this::describe);
  }

  public OpenListView openListAt(int step) {
    Snapshots.Snapshot list = replay.at(step);
    int asOf = changes.lastBy(step);
    List<NodeRecord> stored =
        IntStream.of(list.nodes())
            .mapToObj(entry -> describe(changes.lastTo(entry, asOf)))
            .toList();
    return new OpenListView(listKind, stored, list.comparisons());
  }

  /** The g that a node would have by the edge to it from an entry. */
  double costThrough(int from, int to, int step) {
    for (Edges edge = problem.graph().edgesFrom(nodeOf(from)); edge.next(); ) {
      if (edge.to() == nodeOf(to)) {
        return problem.shown(
            changes.value(changes.lastTo(from, changes.lastBy(step)), Field.G).orElseThrow()
                + edge.cost());
      }
    }
    throw new IllegalArgumentException(to + " is no neighbour of " + from);
  }

  /** Returns a node as a change left it. A queue or a stack stores no f, so there f is g + h. */
  NodeRecord describe(int change) {
    int entry = changes.node(change);
    long g = changes.value(change, Field.G).orElseThrow();
    long h = changes.value(change, Field.H).orElseGet(() -> problem.h(nodeOf(entry)));
    int parent = (int) changes.value(change, Field.PARENT).orElseThrow();
    return new NodeRecord(
        query.place(nodeOf(entry)),
        entry,
        changes.step(change),
        changes.kind(change),
        problem.shown(g),
        problem.shown(problem.weighted(h)),
        problem.shown(changes.value(change, Field.F).orElse(g + problem.weighted(h))),
        changes.value(change, Field.TIE).orElse(h),
        parent == Nodes.NO_PARENT ? null : query.place(nodeOf(parent)));
  }
}
