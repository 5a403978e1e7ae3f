package org.sightline.algorithm.search.recording;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.search.journal.StepLog;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.OptimalBaseline;
import org.sightline.algorithm.search.query.Query;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.api.Place;
import org.sightline.trace.Listing;
import org.sightline.trace.Step;

/** A finished search that can be read as it stood after any of its steps, from any thread. */
public final class RecordedSearch extends LoggedSearch {
  private final Query query;

  private final StepLog steps;
  private final List<RecordedSide> sides;

  private final OptimalBaseline baseline;

  public RecordedSearch(
      Query query,
      Listing listing,
      StepLog steps,
      List<RecordedSide> sides,
      SearchResult result,
      OptimalBaseline baseline) {
    super(listing, steps, result);
    this.query = query;
    this.steps = steps;
    this.sides = sides;

    this.baseline = baseline;
  }

  @Override
  public Query query() {
    return query;
  }

  @Override
  public OptimalBaseline baseline() {
    return baseline;
  }

  /** Whether every neighbour has a step. The end of a huge search keeps only the expansions. */
  public boolean isWhole() {
    return steps.isWhole();
  }

  /** The side that starts at the start and, in a bidirectional search, the one from the goal. */
  public List<RecordedSide> sides() {
    return sides;
  }

  /** The side that took a step. */
  public RecordedSide sideAt(int step) {
    return sides.get(steps.sideAt(step));
  }

  @Override
  public Step step(int index) {
    return new Step(lineAt(index), depth(index), new SearchFacts(this, index));
  }

  @Override
  public Place placeAt(int step) {
    return query.place(sideAt(step).nodeOf(entryAt(step)));
  }

  /** The number of the node, or of the path, that a step is about. */
  int entryAt(int step) {
    return steps.nodeAt(step);
  }

  /** What the search knew, after a step, of the node or path that the step is about. */
  public Optional<NodeRecord> recordOf(int step) {
    return sideAt(step).recordOf(entryAt(step), step);
  }

  /** Returns the query of a search that is known to be on a grid. */
  public GridQuery onGrid() {
    return (GridQuery) query;
  }

  /** Where the two sides of a bidirectional search have met most cheaply so far. */
  public Optional<Place> meetingAt(int step) {
    return steps.meetingBy(step).stream().mapToObj(this::placeAt).findFirst();
  }

  /** Returns the end of the path, as far as a step has followed the parents back. */
  public List<? extends Place> pathAt(int step) {
    if (step == size() - 1 || !result().found()) {
      return result().places();
    }
    int lastRow = lineAt(size() - 1).row();
    List<Place> path = new ArrayList<>();
    for (int i = step + 1; lineAt(step).row() == lastRow && lineAt(i).row() == lastRow; i--) {
      path.add(placeAt(i));
    }
    return path;
  }

  /** What the side that took a step knew of a place after it. */
  public Optional<NodeRecord> recordAt(Place place, int step) {
    return sideAt(step).recordAt(place, step);
  }

  /** Returns what the side that took a step knew of a place or, failing that, the other side. */
  public Optional<NodeRecord> recordOnEitherSide(Place place, int step) {
    return recordAt(place, step)
        .or(() -> sides.stream().flatMap(side -> side.recordAt(place, step).stream()).findFirst());
  }

  /** Returns every change that the search made to a place, in order. */
  public List<NodeRecord> history(Place place) {
    return sides.stream()
        .flatMap(side -> side.history(place))
        .sorted(
            Comparator.comparingInt(NodeRecord::step)
                .thenComparing(NodeRecord::change)
                .thenComparingDouble(entry -> -entry.g()))
        .toList();
  }

  /** The open list of the side that took a step. */
  public OpenListView openListAt(int step) {
    return sideAt(step).openListAt(step);
  }
}
