package org.sightline.algorithm.navigation.mesh;

import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.shape.fractal.HilbertCode;
import org.sightline.geometry.Box;
import org.sightline.geometry.Point;

/**
 * A biased randomised insertion order (Amenta, Choi and Rote, 2003). Points are dealt at random
 * into rounds, each about eight times as large as the last, which keeps flips few even where points
 * lie in rows. Each round follows a Hilbert curve, so that a point is near the one before it.
 */
final class InsertionOrder {
  private static final int LAST_ROUND = 7;
  private static final int CURVE_LEVEL = 13;

  private InsertionOrder() {}

  /** Returns the indices of the points, in an order that is the same on every machine. */
  static int[] of(List<Point> points, Box extent) {
    double scale = HilbertCode.maxOrdinate(CURVE_LEVEL) / Math.max(extent.width(), extent.height());
    long[] keys = new long[points.size()];
    int random = 1;
    for (int index = 0; index < keys.length; index++) {
      random = xorshift(random);
      long round = Math.max(0, LAST_ROUND - Integer.numberOfLeadingZeros(random) / 3);
      Point point = points.get(index);
      int alongCurve =
          HilbertCode.encode(
              CURVE_LEVEL,
              (int) ((point.x() - extent.left()) * scale),
              (int) ((point.y() - extent.top()) * scale));
      keys[index] = ((round * HilbertCode.size(CURVE_LEVEL) + alongCurve) << Integer.SIZE) + index;
    }
    Arrays.sort(keys);
    return Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
  }

  /** Marsaglia's generator, which gives the same numbers in Java and in a browser. */
  private static int xorshift(int last) {
    int bits = last ^ (last << 13);
    bits ^= bits >>> 17;
    return bits ^ (bits << 5);
  }
}
