package org.sightline.trace;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The steps of one tank in one frame: its own, and those of the searches that it ran. */
public final class FrameTrace implements Trace {
  public static final FrameTrace EMPTY = new FrameTrace(List.of(), List.of(), 0);

  /** A run of steps that begins at {@code start}. */
  public sealed interface Part {
    int start();
  }

  public record Own(int start, Step step) implements Part {}

  public record Included(int start, int depth, Trace trace) implements Part {}

  /** Something that happened at a step. */
  public record Note(int step, Object happening) {}

  private final List<Part> parts;
  private final List<Note> notes;
  private final int size;

  FrameTrace(List<Part> parts, List<Note> notes, int size) {
    this.notes = notes;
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

  public Optional<Integer> stepOf(Object happening) {
    return notes.stream()
        .filter(note -> note.happening().equals(happening))
        .map(Note::step)
        .findFirst();
  }

  /** Returns the happenings of one type that were noted at or before a step, in order. */
  public <T> List<T> notedUpTo(int index, Class<T> type) {
    return notes.stream()
        .filter(note -> note.step() <= index)
        .map(Note::happening)
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }

  /** The parts that have begun by a step. */
  public List<Part> partsUpTo(int index) {
    return parts.isEmpty() ? parts : parts.subList(0, partAt(index) + 1);
  }

  /** Returns the tank's own steps up to and including the step with this index. */
  public List<Step> ownStepsUpTo(int index) {
    return ownAmong(partsUpTo(index)).map(Own::step).toList();
  }

  /** Returns all of the tank's own steps, each with its index. */
  public List<Own> ownSteps() {
    return ownAmong(parts).toList();
  }

  private static Stream<Own> ownAmong(List<Part> parts) {
    return parts.stream().filter(Own.class::isInstance).map(Own.class::cast);
  }

  /** Returns the included traces of one type, in order, by the index of their first step. */
  public <T extends Trace> Map<Integer, T> included(Class<T> type) {
    Map<Integer, T> found = new LinkedHashMap<>();
    for (Part part : parts) {
      if (part instanceof Included included && type.isInstance(included.trace())) {
        found.put(part.start(), type.cast(included.trace()));
      }
    }
    return found;
  }

  private int partAt(int index) {
    return Sorted.lastAtMost(parts.size(), part -> parts.get(part).start(), index);
  }
}
