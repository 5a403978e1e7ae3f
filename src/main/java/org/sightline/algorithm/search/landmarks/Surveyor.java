package org.sightline.algorithm.search.landmarks;

import java.util.List;
import org.sightline.algorithm.search.Nodes;
import org.sightline.algorithm.search.openlist.BinaryHeap;

/** Measures the costs of one landmark after another, on the same arrays. For one thread only. */
final class Surveyor {
  private final Sites sites;
  private final List<Landmark> known;
  private final Nodes nodes;
  private final BinaryHeap open;
  private long expanded;

  /**
   * The {@code known} landmarks are not measured again, so moving one landmark costs one search.
   */
  Surveyor(Sites sites, List<Landmark> known) {
    this.sites = sites;
    this.known = known;
    nodes = new Nodes(sites.graph().size());
    open = new BinaryHeap(sites.graph().size());
  }

  Landmark measure(int node) {
    Landmark landmark =
        known.stream().filter(old -> old.node() == node).findFirst().orElseGet(() -> afresh(node));
    expanded += landmark.expanded();
    return landmark;
  }

  private Landmark afresh(int node) {
    CostTable outward = new CostTable(sites.graph(), node, nodes, open);
    return new Landmark(
        node,
        outward,
        sites.isSymmetric() ? outward : new CostTable(sites.graph().reversed(), node, nodes, open));
  }

  /** Returns how many expansions the measuring takes, whether or not it was known already. */
  long expanded() {
    return expanded;
  }
}
