package org.sightline.algorithm.mapf.cbs;

import java.util.List;
import org.sightline.algorithm.mapf.Floor;
import org.sightline.algorithm.mapf.Restrictions;

/** All the constraints on one agent in one node of the tree. */
final class Constraints implements Restrictions {
  private final List<Constraint> all;
  private final int latestTime;

  Constraints(List<Constraint> all) {
    this.all = all;
    latestTime = all.stream().mapToInt(Constraint::time).max().orElse(0);
  }

  @Override
  public int forbidder(int from, int to, int time) {
    for (int i = 0; time <= latestTime && i < all.size(); i++) {
      if (all.get(i).forbids(from, to, time)) {
        return i;
      }
    }
    return Floor.NONE;
  }

  @Override
  public String reason(int forbidder, int from, int to, int time) {
    return forbidder == 0
        ? "the new constraint forbids it"
        : "a constraint from higher in the tree forbids it";
  }

  @Override
  public int freeFrom(int cell) {
    return all.stream()
        .filter(each -> each.cell() == cell && !each.isOnMove())
        .mapToInt(each -> each.time() + 1)
        .max()
        .orElse(0);
  }

  @Override
  public int horizon() {
    return latestTime == 0 ? 0 : latestTime + 1;
  }
}
