package org.sightline.algorithm.search.graph;

import org.apache.commons.lang3.math.NumberUtils;

/** What a graph's nodes are called. */
public interface NodeNames {
  String name(int node);

  /** Returns the node with this name, or -1 if there is none. */
  int number(String name);

  /** Returns names that count from 1: the prefix "C" gives C1, C2 and so on. */
  static NodeNames counted(String prefix, int size) {
    return new NodeNames() {
      @Override
      public String name(int node) {
        return prefix + (node + 1);
      }

      @Override
      public int number(String name) {
        int count =
            name.startsWith(prefix) ? NumberUtils.toInt(name.substring(prefix.length())) : 0;
        return count > 0 && count <= size ? count - 1 : -1;
      }
    };
  }
}
