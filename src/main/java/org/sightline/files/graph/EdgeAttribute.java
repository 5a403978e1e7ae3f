package org.sightline.files.graph;

import java.util.List;
import java.util.stream.IntStream;
import org.sightline.world.format.BadInput;

/**
 * An attribute of a graph's edges, or a column of a table.
 *
 * @param values one for each edge, and empty where the edge has none
 */
record EdgeAttribute(String name, List<String> values, Place place) {
  private static final int SAMPLE = 1000;

  /** Names an edge's value in a message. */
  interface Place {
    /** Makes an error. The cause follows the value's name, as "is empty" does. */
    BadInput fault(int edge, String cause);
  }

  /** Some of the values that are not empty, from all through the file. */
  private List<String> sample() {
    List<String> given = values.stream().filter(value -> !value.isEmpty()).toList();
    int every = 1 + given.size() / SAMPLE;
    return IntStream.iterate(0, i -> i < given.size(), i -> i + every)
        .mapToObj(given::get)
        .toList();
  }

  boolean hasNumber() {
    return values.stream().anyMatch(Quantity::isOne);
  }

  /** Whether the attribute has values, and at least half of them are numbers. */
  boolean isNumeric() {
    List<String> sample = sample();
    return !sample.isEmpty()
        && 2 * sample.stream().filter(Quantity::isOne).count() >= sample.size();
  }

  boolean isMostlyEmpty() {
    return 2 * values.stream().filter(String::isEmpty).count() > values.size();
  }

  /** Whether every value is 1, as Gephi's weights are when nobody has set any. */
  boolean isAllOnes() {
    return values.stream().allMatch(value -> value.equals("1") || value.equals("1.0"));
  }
}
