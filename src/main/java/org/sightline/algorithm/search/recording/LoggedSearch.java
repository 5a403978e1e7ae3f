package org.sightline.algorithm.search.recording;

import org.sightline.algorithm.search.journal.StepLog;
import org.sightline.algorithm.search.query.SearchResult;
import org.sightline.algorithm.search.query.SearchTrace;
import org.sightline.trace.Line;
import org.sightline.trace.Listing;

/** A finished search whose steps are read from a {@link StepLog}. */
public abstract class LoggedSearch implements SearchTrace {
  private final Listing listing;
  private final StepLog steps;
  private final SearchResult result;

  protected LoggedSearch(Listing listing, StepLog steps, SearchResult result) {
    this.listing = listing;
    this.steps = steps;
    this.result = result;
  }

  @Override
  public SearchResult result() {
    return result;
  }

  @Override
  public int size() {
    return steps.size();
  }

  @Override
  public int depth(int index) {
    return lineAt(index).depth();
  }

  public Line lineAt(int step) {
    return listing.line(steps.lineAt(step));
  }

  @Override
  public int expandedBy(int step) {
    return steps.expandedBy(step);
  }

  @Override
  public int stepOfExpansion(int expansion) {
    return expansion < result.expanded() ? steps.stepOfExpansion(expansion) : size() - 1;
  }

  @Override
  public int openAfterExpansion(int expansion) {
    return steps.openAfterExpansion(expansion);
  }
}
