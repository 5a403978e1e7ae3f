package org.sightline.topic.navigation;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.sightline.algorithm.search.incremental.RecordedRepair;
import org.sightline.api.Cell;
import org.sightline.api.Place;
import org.sightline.session.question.Lookahead;
import org.sightline.session.question.Prediction;
import org.sightline.simulation.LanePosition;
import org.sightline.trace.Narration;

/**
 * Asks which cells D* Lite must repair.
 *
 * @param repaired the open cells that had a g, and end with another
 */
public record WhichRepaired(
    LanePosition asked, LanePosition answered, RecordedRepair search, List<Place> repaired)
    implements Prediction {
  /** Asks about the next repair that changes the g of an open cell. */
  static Optional<Prediction> in(Lookahead ahead) {
    return ahead.aboutSearch(
        RecordedRepair.class,
        (first, search) -> {
          List<Place> repaired =
              first >= ahead.seen() && search.isRepair() ? repairedBy(search) : List.of();
          return repaired.isEmpty()
              ? Optional.empty()
              : Optional.of(
                  new WhichRepaired(
                      ahead.at(first), ahead.at(first + search.size() - 1), search, repaired));
        });
  }

  private static List<Place> repairedBy(RecordedRepair search) {
    return search.expandedCells(search.size() - 1).stream()
        .filter(search.query().grid()::isOpen)
        .filter(
            cell -> Double.isFinite(oldG(search, cell)) && oldG(search, cell) != newG(search, cell))
        .sorted(Comparator.comparing(cell -> Double.isInfinite(newG(search, cell))))
        .map(Place.class::cast)
        .toList();
  }

  private static double oldG(RecordedRepair search, Cell cell) {
    return search.numbersAt(cell, -1).g();
  }

  private static double newG(RecordedRepair search, Cell cell) {
    return search.numbersAt(cell, search.size() - 1).g();
  }

  @Override
  public String prompt() {
    return "Which cell's g, its cost to the goal, must be repaired? Any one will do.";
  }

  /**
   * The framed cells, from which the student reasons. The right answers would give themselves away.
   */
  @Override
  public List<Place> candidates() {
    return search.changedCells().stream()
        .filter(search.query().grid()::isOpen)
        .map(Place.class::cast)
        .toList();
  }

  @Override
  public Verdict judge(Answer answer) {
    boolean right = repaired.contains(answer.place());
    Cell example = (Cell) repaired.get(0);
    return new Verdict(
        right,
        about(answer.place())
            + (right
                ? ""
                : " One right answer is " + example + ", whose g " + change(example) + ".")
            + " In all, the repair corrects "
            + Narration.count(repaired.size(), "cell")
            + ".",
        repaired);
  }

  private String change(Cell cell) {
    return "goes from "
        + Narration.exact(oldG(search, cell))
        + " to "
        + Narration.exact(newG(search, cell));
  }

  private String about(Place place) {
    if (!(place instanceof Cell cell) || !search.query().grid().isOpen(cell)) {
      return place + " is not open ground.";
    }
    double before = oldG(search, cell);
    double after = newG(search, cell);
    if (Double.isInfinite(before)) {
      return cell + " had no g to repair.";
    }
    if (before == after) {
      return cell + " keeps its g of " + Narration.exact(before) + ".";
    }
    String end = Double.isInfinite(after) ? ", until a path needs it." : ".";
    return "The g of " + cell + " " + change(cell) + end;
  }

  @Override
  public Answer solution() {
    return Answer.of(repaired.get(0), Double.NaN);
  }
}
