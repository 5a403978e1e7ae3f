package org.sightline.trace;

import java.util.List;

/** All that one tank thought in one frame: its own steps, and the searches that it ran. */
public final class FrameTrace implements Trace {
  public static final FrameTrace EMPTY = new FrameTrace(List.of(), 0);

  /** A run of steps that begins at {@code start}. */
  public sealed interface Part {
    int start();
  }

  public record Own(int start, Step step) implements Part {}

  public record Included(int start, int depth, Trace trace) implements Part {}

  private final List<Part> parts;
  private final int size;

  FrameTrace(List<Part> parts, int size) {
    this.parts = parts;
    this.size = size;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Step step(int index) {
    Part part = parts.get(partAt(index));
    if (part instanceof Included included) {
      Step inner = included.trace().step(index - included.start());
      return new Step(inner.line(), included.depth() + inner.depth(), inner.facts());
    }
    return ((Own) part).step();
  }

  @Override
  public int depth(int index) {
    Part part = parts.get(partAt(index));
    return part instanceof Included included
        ? included.depth() + included.trace().depth(index - included.start())
        : ((Own) part).step().depth();
  }

  /** The parts that have begun by a step. */
  public List<Part> partsUpTo(int index) {
    return parts.isEmpty() ? parts : parts.subList(0, partAt(index) + 1);
  }

  /** The tank's own steps, up to and including one. */
  public List<Step> ownStepsUpTo(int index) {
    return partsUpTo(index).stream()
        .filter(Own.class::isInstance)
        .map(part -> ((Own) part).step())
        .toList();
  }

  private int partAt(int index) {
    return Sorted.lastAtMost(parts.size(), part -> parts.get(part).start(), index);
  }
}
