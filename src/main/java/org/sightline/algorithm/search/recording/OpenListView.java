package org.sightline.algorithm.search.recording;

import java.util.List;
import java.util.stream.IntStream;
import org.sightline.world.behaviour.Algorithm;
import org.sightline.world.behaviour.OpenListKind;
import org.sightline.world.behaviour.Pathfind;

/**
 * The open list as it stood after a step.
 *
 * @param stored the entries in the order in which they lie in the list's array
 * @param comparisons how many comparisons the list has made so far
 */
public record OpenListView(Kind kind, List<NodeRecord> stored, long comparisons) {
  public enum Kind {
    HEAP("Binary heap"),
    LIST("Plain list"),
    SORTED("Priority queue"),
    QUEUE("Queue"),
    STACK("Stack");

    private final String label;

    Kind(String label) {
      this.label = label;
    }

    public static Kind of(Pathfind options) {
      if (options.algorithm() == Algorithm.BFS || options.algorithm().usesStack()) {
        return options.algorithm() == Algorithm.BFS ? QUEUE : STACK;
      }
      return options.openList() == OpenListKind.HEAP ? HEAP : LIST;
    }

    public String label() {
      return label;
    }
  }

  /** Returns the entries in the order in which they would be expanded. */
  public List<NodeRecord> bestFirst() {
    return switch (kind) {
      case HEAP, LIST -> stored.stream().sorted(NodeRecord.BEST_FIRST).toList();
      case QUEUE, SORTED -> stored;
      case STACK ->
          IntStream.range(0, stored.size())
              .mapToObj(i -> stored.get(stored.size() - 1 - i))
              .toList();
    };
  }
}
