package org.sightline.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Records each line that an algorithm runs. With {@link #OFF}, nothing is recorded. */
public final class Recorder {
  public static final Recorder OFF = new Recorder(false);

  private final boolean on;
  private final List<FrameTrace.Part> parts = new ArrayList<>();
  private final List<FrameTrace.Note> notes = new ArrayList<>();
  private int size;
  private int depth;

  private Recorder(boolean on) {
    this.on = on;
  }

  public static Recorder on() {
    return new Recorder(true);
  }

  public boolean isOn() {
    return on;
  }

  public void step(Line line, Object... facts) {
    if (on) {
      parts.add(new FrameTrace.Own(size++, new Step(line, depth + line.depth(), Facts.of(facts))));
    }
  }

  /** Ties something that happened to the step that is recorded next. */
  public void note(Object happening) {
    if (on) {
      notes.add(new FrameTrace.Note(size, happening));
    }
  }

  /** Runs a call whose steps lie inside the last step, so that stepping over passes them. */
  public <T> T inside(Supplier<T> call) {
    if (!on) {
      return call.get();
    }
    int outer = depth;
    depth = innerDepth();
    T result = call.get();
    depth = outer;
    return result;
  }

  /** Puts the steps of an algorithm that keeps its own compact record inside the last step. */
  public void include(Trace trace) {
    if (on) {
      parts.add(new FrameTrace.Included(size, innerDepth(), trace));
      size = Math.addExact(size, trace.size());
    }
  }

  private int innerDepth() {
    return !parts.isEmpty() && parts.get(parts.size() - 1) instanceof FrameTrace.Own last
        ? Math.max(depth, last.step().depth()) + 1
        : depth + 1;
  }

  public FrameTrace trace() {
    return new FrameTrace(List.copyOf(parts), List.copyOf(notes), size);
  }
}
