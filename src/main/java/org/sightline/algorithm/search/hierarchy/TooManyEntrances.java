package org.sightline.algorithm.search.hierarchy;

import org.sightline.world.Limits;

/** A map's clusters would pass the limit on their memory. The message is a clause for the user. */
public final class TooManyEntrances extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  TooManyEntrances(int side) {
    super(
        "clusters of "
            + side
            + " cells a side would take over "
            + (Limits.CLUSTER_BYTES >> 20)
            + " MB on this map, which is the limit for hpa; try a cluster of "
            + (side > 16 ? 16 : 24));
  }
}
