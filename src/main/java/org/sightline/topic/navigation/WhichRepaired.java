package org.sightline.topic.navigation;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.incremental.RecordedRepair;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;
import org.sightline.simulation.Position;
import org.sightline.trace.FrameTrace;
import org.sightline.trace.Narration;

/**
 * Which cells D* Lite must repair.
 *
 * @param repaired the open cells that had a g, and end with another
 */
public record WhichRepaired(
    RecordedRepair search, Position first, @Nullable String lane, List<Place> repaired)
    implements Prediction {
  /** The first repair, from a step of a frame on, that changes such a cell. */
  public static Optional<Prediction> in(Lookahead ahead) {
    for (FrameTrace.Part part : ahead.frameRecord().trace().partsUpTo(Position.LAST)) {
      if (part instanceof FrameTrace.Included included
          && part.start() >= ahead.seen()
          && included.trace() instanceof RecordedRepair search
          && search.isRepair()) {
        int last = search.size() - 1;
        List<Place> repaired =
            search.expandedCells(last).stream()
                .filter(
                    cell ->
                        search.query().grid().isOpen(cell)
                            && Double.isFinite(search.numbersAt(cell, -1).g())
                            && search.numbersAt(cell, -1).g() != search.numbersAt(cell, last).g())
                .sorted(
                    Comparator.comparing(
                        cell -> Double.isInfinite(search.numbersAt(cell, last).g())))
                .map(Place.class::cast)
                .toList();
        if (!repaired.isEmpty()) {
          return Optional.of(
              new WhichRepaired(
                  search,
                  new Position(ahead.frameRecord().frame(), part.start()),
                  ahead.lane(),
                  repaired));
        }
      }
    }
    return Optional.empty();
  }

  @Override
  public LanePosition asked() {
    return new LanePosition(first, lane);
  }

  @Override
  public LanePosition answered() {
    return new LanePosition(new Position(first.frame(), first.step() + search.size() - 1), lane);
  }

  @Override
  public String prompt() {
    return "Which cell's g, its cost to the goal, must be repaired? Any one will do.";
  }

  @Override
  public Verdict judge(Answer answer) {
    boolean right = repaired.contains(answer.place());
    return new Verdict(
        right,
        about(answer.place())
            + (right ? "" : " One right answer is " + repaired.get(0) + ", " + change() + ".")
            + " In all, the repair corrects "
            + Narration.count(repaired.size(), "cell")
            + ".",
        repaired);
  }

  private String change() {
    Cell cell = (Cell) repaired.get(0);
    return "whose g goes from "
        + Narration.exact(search.numbersAt(cell, -1).g())
        + " to "
        + Narration.exact(search.numbersAt(cell, search.size() - 1).g());
  }

  private String about(Place place) {
    if (!(place instanceof Cell cell) || !search.query().grid().isOpen(cell)) {
      return place + " is not open ground.";
    }
    double before = search.numbersAt(cell, -1).g();
    double after = search.numbersAt(cell, search.size() - 1).g();
    if (Double.isInfinite(before)) {
      return cell + " had no g to repair.";
    }
    return before == after
        ? cell + " keeps its g of " + Narration.exact(before) + "."
        : "The g of "
            + cell
            + " goes from "
            + Narration.exact(before)
            + " to "
            + Narration.exact(after)
            + (Double.isInfinite(after) ? ", until a path needs it." : ".");
  }

  @Override
  public Answer solution() {
    return Answer.of(repaired.get(0), Double.NaN);
  }
}
