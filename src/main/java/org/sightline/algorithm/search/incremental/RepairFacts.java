package org.sightline.algorithm.search.incremental;

import java.util.Optional;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.algorithm.search.recording.NodeRecord;
import org.sightline.api.Cell;
import org.sightline.trace.Facts;
import org.sightline.trace.Narration;

/** Works out the values that one step of D* Lite names. */
record RepairFacts(RecordedRepair search, int step) implements Facts {
  @Override
  public Object get(String name) {
    return switch (name) {
      case "cell" -> cell();
      case "km" -> search.km();
      case "g" -> now().g();
      case "oldG" -> search.numbersAt(cell(), step - 1).g();
      case "key" -> key(step);
      case "oldKey" -> key(step - 1);
      case "rhs" -> rhs();
      case "verdict" -> verdict();
      case "expanded" -> Narration.count(search.result().expanded(), "expansion");
      default -> throw new IllegalArgumentException("D* Lite has no fact called " + name);
    };
  }

  @Override
  public Optional<Object> subject() {
    return Optional.of(cell());
  }

  private Cell cell() {
    return search.cellAt(step);
  }

  private RecordedRepair.Numbers now() {
    return search.numbersAt(cell(), step);
  }

  private String key(int asOf) {
    NodeRecord key = search.queuedAt(cell(), asOf).orElseThrow();
    return "[" + Narration.exact(key.f()) + "; " + Narration.exact(key.g()) + "]";
  }

  private String rhs() {
    GridQuery query = search.query();
    if (cell().equals(query.goal())) {
      return "it is the goal, so its rhs stays 0";
    }
    return search
        .bestNeighbour(cell(), step)
        .map(
            best -> {
              double cost = query.cost(cell(), best);
              double g = search.numbersAt(best, step).g();
              return "by way of " + best + ", rhs = " + Narration.sum(cost, g, now().rhs());
            })
        .orElse(
            (query.grid().isOpen(cell())
                    ? "no neighbour has a finite g"
                    : "it is " + query.grid().whyClosed(cell()))
                + ", so its rhs is ∞");
  }

  private String verdict() {
    return search.queuedAt(cell(), step).isPresent()
        ? "Its g of "
            + Narration.exact(now().g())
            + " differs from its rhs, so it is queued with the key "
            + key(step)
            + "."
        : "Its g and rhs are equal, so it needs no place in the queue.";
  }
}
