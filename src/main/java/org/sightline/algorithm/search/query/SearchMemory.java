package org.sightline.algorithm.search.query;

import org.jspecify.annotations.Nullable;
import org.sightline.algorithm.search.Nodes;
import org.sightline.algorithm.search.openlist.BinaryHeap;
import org.sightline.algorithm.search.openlist.BucketList;

/** The arrays of one side of a search, which the next search reuses without clearing them. */
final class SearchMemory {
  private final Nodes nodes;
  private @Nullable BinaryHeap heap;
  private @Nullable BucketList buckets;

  SearchMemory(int graphSize) {
    nodes = new Nodes(graphSize);
  }

  /** Returns the nodes as the last search left them. */
  Nodes nodes() {
    return nodes;
  }

  BinaryHeap heap() {
    heap = heap == null ? new BinaryHeap(nodes.capacity()) : heap;
    return heap;
  }

  BucketList buckets() {
    buckets = buckets == null ? new BucketList(nodes::isClosed) : buckets;
    return buckets;
  }
}
