package org.sightline.bench;

import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.function.Supplier;

/** Weighs objects by how much the heap grows while they are kept. */
final class Heap {
  private Heap() {}

  static long retainedBy(Supplier<?> maker) {
    // A first, discarded one loads the classes and grows any scratch space that is reused.
    weigh(maker);
    return weigh(maker);
  }

  private static long weigh(Supplier<?> maker) {
    long before = used();
    Object kept = maker.get();
    try {
      return used() - before;
    } finally {
      Reference.reachabilityFence(kept);
      Reference.reachabilityFence(maker);
    }
  }

  private static long used() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
