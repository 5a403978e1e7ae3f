package org.sightline.search;

/** An open list in order of arrival, which must be scanned whole to find the best. */
final class PlainList extends OpenList {
  PlainList(Estimate estimate) {
    super(estimate);
  }

  @Override
  int slotOf(int cell) {
    int slot = size - 1;
    while (cellAt(slot) != cell) {
      slot--;
    }
    return slot;
  }

  @Override
  void place(int slot, long f, long tie) {
    costs[slot] = f;
    ties[slot] = tie;
  }

  @Override
  int takeBest() {
    int best = 0;
    for (int slot = 1; slot < size; slot++) {
      if (isBetter(costs[slot], ties[slot], costs[best], ties[best])) {
        best = slot;
      }
    }
    int cell = cellAt(best);
    size--;
    System.arraycopy(costs, best + 1, costs, best, size - best);
    System.arraycopy(ties, best + 1, ties, best, size - best);
    return cell;
  }
}
