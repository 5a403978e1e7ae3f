package org.sightline.course.check.shape;

import java.util.List;
import org.sightline.algorithm.search.query.Searcher;
import org.sightline.algorithm.search.student.Transcript;
import org.sightline.algorithm.search.student.Trip;
import org.sightline.api.Cell;
import org.sightline.course.check.Source;

/** The ways in which a function of its own shape may say that there is nothing to find. */
final class NoPath {
  private NoPath() {}

  /** Whether the start is the goal, or there is no route, and the run is a fair way to say so. */
  static boolean isAllowed(Transcript run, Trip trip, Shape shape, Source source) {
    List<Cell> path = run.path();
    boolean hasReturned = run.outcome() == Transcript.Outcome.RETURNED;
    if (trip.start().equals(trip.goal())) {
      return hasReturned ? path.stream().allMatch(trip.start()::equals) : isDeliberate(run, source);
    }
    boolean isFair =
        isDeliberate(run, source)
            || (hasReturned && (path.size() == 1 || isPartOfTheWay(path, trip)))
            || (shape.table().wall().equals(Table.COSTLY_WALL) && !path.isEmpty());
    return isFair && !trip.cheapest(new Searcher()).found();
  }

  private static boolean isPartOfTheWay(List<Cell> path, Trip trip) {
    return !path.isEmpty()
        && path.get(0).equals(trip.start())
        && Double.isFinite(trip.costOf(path));
  }

  /** Whether the code stopped at a line of its own that raises, throws or exits. */
  private static boolean isDeliberate(Transcript run, Source source) {
    return run.outcome() == Transcript.Outcome.THREW
        && source
            .complaintAt(run.line(), "")
            .code()
            .matches("(?s).*(\\braise|\\bthrow |\\bexit ?\\(|\\bquit ?\\().*");
  }
}
