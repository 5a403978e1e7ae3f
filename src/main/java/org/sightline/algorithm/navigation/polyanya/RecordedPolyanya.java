package org.sightline.algorithm.navigation.polyanya;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.search.graph.NodeNames;
import org.sightline.algorithm.search.journal.Change;
import org.sightline.algorithm.search.query.OptimalBaseline;
import org.sightline.algorithm.search.query.PointQuery;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.SearchTrace;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.algorithm.search.recording.OpenListView;
import org.sightline.api.Place;
import org.sightline.geometry.Point;
import org.sightline.trace.Facts;
import org.sightline.trace.Line;
import org.sightline.trace.Sorted;
import org.sightline.trace.Step;
import org.sightline.world.graph.NodeName;

/** A finished run of {@link Polyanya} that can be read as it stood after any of its steps. */
public final class RecordedPolyanya implements SearchTrace {
  /** The step at which a node that is still open at the end is expanded. */
  public static final int NEVER = Integer.MAX_VALUE;

  private final MeshTrip trip;
  private final PointQuery query;
  private final PolyanyaLog log;
  private final SearchResult result;

  /** The step at which each node is expanded, by its index. */
  private final int[] expandedAt;

  RecordedPolyanya(MeshTrip trip, PointQuery query, PolyanyaLog log, SearchResult result) {
    this.trip = trip;
    this.query = query;
    this.log = log;
    this.result = result;
    expandedAt = new int[log.nodes.size()];
    Arrays.fill(expandedAt, NEVER);
    log.expansions.forEach(step -> expandedAt[nodeAt(step).orElseThrow().number() - 1] = step);
  }

  @Override
  public PointQuery query() {
    return query;
  }

  @Override
  public SearchResult result() {
    return result;
  }

  @Override
  public OptimalBaseline baseline() {
    return OptimalBaseline.NONE;
  }

  @Override
  public int size() {
    return log.entries.size();
  }

  /** Whether every portal has its steps. The end of a huge search keeps only the expansions. */
  public boolean isWhole() {
    return log.isWhole();
  }

  public Line lineAt(int step) {
    return log.entries.get(step).line();
  }

  @Override
  public int depth(int index) {
    return lineAt(index).depth();
  }

  @Override
  public Step step(int index) {
    return new Step(
        lineAt(index), depth(index), Facts.about(placeAt(index), new PolyanyaFacts(this, index)));
  }

  Object subjectAt(int step) {
    return log.entries.get(step).subject();
  }

  /** The node that a step opens or expands. */
  public Optional<Node> nodeAt(int step) {
    return subjectAt(step) instanceof Node node ? Optional.of(node) : Optional.empty();
  }

  /** The interval or portal that a step is about. */
  public Optional<Interval> intervalAt(int step) {
    if (subjectAt(step) instanceof PolyanyaLog.Dropped dropped) {
      return Optional.of(dropped.part());
    }
    return subjectAt(step) instanceof Interval portal
        ? Optional.of(portal)
        : nodeAt(step).map(Node::interval);
  }

  /** The root that has reached a corner so cheaply that a step drops another way round it. */
  public Optional<Root> rivalAt(int step) {
    return subjectAt(step) instanceof PolyanyaLog.Dropped dropped
        ? Optional.ofNullable(dropped.rival())
        : Optional.empty();
  }

  /** The node that was last expanded. */
  public Optional<Node> expandingAt(int step) {
    int expanded = expandedBy(step);
    return expanded == 0 ? Optional.empty() : nodeAt(stepOfExpansion(expanded - 1));
  }

  @Override
  public Place placeAt(int step) {
    return nodeAt(step).or(() -> expandingAt(step)).<Place>map(Node::name).orElse(query.start());
  }

  @Override
  public int expandedBy(int step) {
    int found = Collections.binarySearch(log.expansions, step);
    return found < 0 ? -found - 1 : found + 1;
  }

  @Override
  public int stepOfExpansion(int expansion) {
    return expansion < log.expansions.size() ? log.expansions.get(expansion) : size() - 1;
  }

  @Override
  public int openAfterExpansion(int expansion) {
    return openedBy(stepOfExpansion(expansion)).size() - expansion - 1;
  }

  /** Returns the nodes that have been opened by the end of a step, in order. */
  public List<Node> openedBy(int step) {
    return Collections.unmodifiableList(log.nodes.subList(0, log.entries.get(step).opened()));
  }

  public Optional<Node> named(Place place) {
    int index =
        place instanceof NodeName name
            ? NodeNames.counted("N", log.nodes.size()).number(name.id())
            : -1;
    return index < 0 ? Optional.empty() : Optional.of(log.nodes.get(index));
  }

  public int openedAt(Node node) {
    return 1 + Sorted.lastAtMost(size(), step -> log.entries.get(step).opened(), node.number() - 1);
  }

  /** Returns the step at which a node is expanded, or {@link #NEVER}. */
  public int expandedAt(Node node) {
    return expandedAt[node.number() - 1];
  }

  public OpenListView openListAt(int step) {
    return new OpenListView(
        OpenListView.Kind.SORTED,
        openedBy(step).stream()
            .filter(node -> expandedAt(node) > step)
            .map(
                node ->
                    new NodeRecord(
                        node.name(),
                        node.number(),
                        openedAt(node),
                        Change.OPENED,
                        node.root().g(),
                        node.h(),
                        node.f(),
                        -node.number(),
                        null))
            .sorted(NodeRecord.BEST_FIRST)
            .toList(),
        SearchResult.UNCOUNTED);
  }

  /** The outlines of the polygons that the start lies in. */
  public List<List<Point>> startPolygons() {
    return trip.startPolygons().stream().map(trip.mesh()::corners).toList();
  }

  /** Returns what a node's root can and cannot see of the polygon beyond the node's interval. */
  public View viewOf(Node node) {
    return View.of(node, trip.mesh().corners(trip.polygonBeyond(node.interval().side)));
  }
}
