package org.sightline.topic.segments;

import java.util.function.Supplier;
import org.sightline.trace.Line;
import org.sightline.trace.Recorder;

/** Records a segment test's steps and counts its additions, multiplications and comparisons. */
public final class OperationCounter {
  private final Recorder recorder;
  private int operations;

  public OperationCounter(Recorder recorder) {
    this.recorder = recorder;
  }

  int operations() {
    return operations;
  }

  /** The first fact is what the step is about, for the overlay to draw. */
  void step(int cost, Line line, Object... facts) {
    operations += cost;
    recorder.step(line, facts);
  }

  boolean inside(Supplier<Boolean> call) {
    return recorder.inside(call);
  }
}
