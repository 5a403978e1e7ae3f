package org.sightline.geometry;

import java.util.List;
import java.util.function.IntConsumer;

/**
 * Points sorted into square buckets, so that finding those near a place takes no longer in a larger
 * crowd. Immutable.
 */
public final class PointGrid {
  /** Takes the points that a search finds. */
  public interface Finder {
    void found(int index, double distance);
  }

  private final Box bounds;
  private final double side;
  private final int columns;

  /** The slot at which each bucket's points begin, and then the number of points. */
  private final int[] firsts;

  private final int[] indexes;

  // The coordinates are copied slot by slot, so that a search reads memory in order. The points
  // of a large crowd lie all over the heap, and each would cost a cache miss.
  private final double[] xs;
  private final double[] ys;

  /** Makes buckets of this side, or larger ones if they would far outnumber the points. */
  public PointGrid(List<Point> points, double leastSide) {
    bounds = Box.enclosing(points);
    side =
        Math.max(
            leastSide, (bounds.width() + bounds.height()) / (4 * Math.sqrt(points.size() + 1.0)));
    columns = column(bounds.right()) + 1;
    firsts = new int[columns * (row(bounds.bottom()) + 1) + 1];
    points.forEach(point -> firsts[bucket(point) + 1]++);
    for (int bucket = 1; bucket < firsts.length; bucket++) {
      firsts[bucket] += firsts[bucket - 1];
    }
    indexes = new int[points.size()];
    xs = new double[points.size()];
    ys = new double[points.size()];
    int[] next = firsts.clone();
    for (int i = 0; i < indexes.length; i++) {
      Point point = points.get(i);
      int slot = next[bucket(point)]++;
      indexes[slot] = i;
      xs[slot] = point.x();
      ys[slot] = point.y();
    }
  }

  private int column(double x) {
    return (int) ((Math.max(bounds.left(), Math.min(bounds.right(), x)) - bounds.left()) / side);
  }

  private int row(double y) {
    return (int) ((Math.max(bounds.top(), Math.min(bounds.bottom(), y)) - bounds.top()) / side);
  }

  private int bucket(Point point) {
    return row(point.y()) * columns + column(point.x());
  }

  /** Offers the index of every point in a box, and of some that are just outside it. */
  public void forEachIn(Box box, IntConsumer action) {
    for (int row = row(box.top()); row <= row(box.bottom()); row++) {
      for (int at = firsts[row * columns + column(box.left())];
          at < firsts[row * columns + column(box.right()) + 1];
          at++) {
        action.accept(indexes[at]);
      }
    }
  }

  /** Offers every point that is at most {@code reach} from a centre, bucket by bucket. */
  public void forEachWithin(Point centre, double reach, Finder finder) {
    int left = column(centre.x() - reach);
    int right = column(centre.x() + reach);
    int bottom = row(centre.y() + reach);
    for (int row = row(centre.y() - reach); row <= bottom; row++) {
      int end = firsts[row * columns + right + 1];
      for (int slot = firsts[row * columns + left]; slot < end; slot++) {
        double dx = xs[slot] - centre.x();
        double dy = ys[slot] - centre.y();
        double distance = Math.sqrt(dx * dx + dy * dy);
        if (distance <= reach) {
          finder.found(indexes[slot], distance);
        }
      }
    }
  }
}
