package org.sightline.topic.squad.driving.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sightline.geometry.Point;
import org.sightline.geometry.PointGrid;
import org.sightline.geometry.Segment;

/**
 * Some bodies that are moved one at a time, sorted by place so that a run is tested only against
 * those near it.
 */
public final class Bodies {
  private final List<Disc> first;
  private final List<Disc> now;
  private final PointGrid grid;
  private final double widest;
  private double farthestMove;

  public Bodies(List<Disc> discs) {
    first = discs;
    now = new ArrayList<>(discs);
    widest = discs.stream().mapToDouble(Disc::radius).max().orElse(1);
    grid = new PointGrid(discs.stream().map(Disc::at).toList(), 4 * widest);
  }

  Disc get(int index) {
    return now.get(index);
  }

  public void move(int index, Point to) {
    Disc start = first.get(index);
    now.set(index, new Disc(start.id(), to, start.radius()));
    farthestMove = Math.max(farthestMove, start.at().distanceTo(to));
  }

  /** Returns the indexes of the bodies that another body would overlap on a run. */
  List<Integer> along(Segment run, double radius) {
    List<Integer> found = new ArrayList<>(0);
    grid.forEachIn(
        run.bounds().grown(Math.max(0, radius) + widest + farthestMove),
        index -> {
          if (now.get(index).overlaps(run, radius)) {
            found.add(index);
          }
        });
    return found;
  }

  /** Returns a body that bars the way of the body with this index to a point. */
  public Optional<Disc> blocker(int index, Point to) {
    Disc self = now.get(index);
    Segment run = new Segment(self.at(), to);
    return along(run, self.radius()).stream()
        .filter(other -> other != index)
        .map(now::get)
        .filter(other -> other.blocks(run, self.radius()))
        .findFirst();
  }
}
