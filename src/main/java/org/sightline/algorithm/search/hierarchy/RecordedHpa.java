package org.sightline.algorithm.search.hierarchy;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.query.OptimalBaseline;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.SearchTrace;
import org.sightline.algorithm.search.recording.OpenListView;
import org.sightline.algorithm.search.recording.RecordedSearch;
import org.sightline.api.Place;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.KeptSteps;
import org.sightline.trace.Step;
import org.sightline.trace.Trace;

/**
 * One search of HPA*, which can be read as it stood after any step, from any thread. The steps of
 * the A* that searched the abstract graph lie among its own.
 */
public final class RecordedHpa implements SearchTrace, KeptSteps {
  /**
   * The clusters that a search used, and where they came from.
   *
   * @param last the hierarchy of the same tank's last search, if there was one
   * @param rebuiltByEdit the clusters that the last edit changed. They are no part of any step,
   *     because a file gives the same steps whatever edits came before.
   */
  public record Clusters(
      Hierarchy hierarchy, @Nullable Hierarchy last, List<Cluster> rebuiltByEdit) {}

  private final Clusters clusters;
  private final FrameTrace steps;
  private final RecordedSearch aStar;
  private final SearchResult result;
  private final int firstOfAStar;

  public RecordedHpa(
      Clusters clusters, FrameTrace steps, RecordedSearch aStar, SearchResult result) {
    this.clusters = clusters;
    this.steps = steps;
    this.aStar = aStar;
    this.result = result;
    firstOfAStar = Collections.min(steps.included(Trace.class).keySet());
  }

  /**
   * Returns the steps of A* as far as the goal. A* would go on to call its few nodes a complete
   * path, which they are not yet.
   */
  public static Trace upToGoal(RecordedSearch aStar) {
    int size = aStar.size() - aStar.result().places().size();
    return new Trace() {
      @Override
      public int size() {
        return size;
      }

      @Override
      public Step step(int index) {
        return aStar.step(index);
      }

      @Override
      public int depth(int index) {
        return aStar.depth(index);
      }
    };
  }

  public Clusters clusters() {
    return clusters;
  }

  /** Returns the search of the abstract graph, whose result is the abstract path. */
  public RecordedSearch aStar() {
    return aStar;
  }

  /** Returns the step of the whole search at which A* begins. */
  public int firstOfAStar() {
    return firstOfAStar;
  }

  /** Returns the last step of A* that has run by a step, which is negative before A* begins. */
  public int stepOfAStar(int step) {
    return Math.min(step - firstOfAStar, upToGoal(aStar).size() - 1);
  }

  public boolean isInAStar(int step) {
    return step >= firstOfAStar && stepOfAStar(step) == step - firstOfAStar;
  }

  /** Returns the steps of HPA* itself, without those of A*, up to and including a step. */
  public List<Step> stagesUpTo(int step) {
    return steps.ownStepsUpTo(step);
  }

  /** Returns the open list of A*, which is empty before A* begins. */
  public OpenListView openListAt(int step) {
    return aStar.sides().get(0).openListAt(Math.max(-1, stepOfAStar(step)));
  }

  @Override
  public GridQuery query() {
    return aStar.onGrid();
  }

  @Override
  public SearchResult result() {
    return result;
  }

  @Override
  public OptimalBaseline baseline() {
    return aStar.baseline();
  }

  @Override
  public FrameTrace steps() {
    return steps;
  }

  @Override
  public Place placeAt(int step) {
    return step(step).subject(Place.class).orElse(query().start());
  }

  @Override
  public int expandedBy(int step) {
    return aStar.expandedBy(stepOfAStar(step));
  }

  @Override
  public int stepOfExpansion(int expansion) {
    return expansion < result.expanded()
        ? firstOfAStar + aStar.stepOfExpansion(expansion)
        : size() - 1;
  }

  @Override
  public int openAfterExpansion(int expansion) {
    return aStar.openAfterExpansion(expansion);
  }
}
