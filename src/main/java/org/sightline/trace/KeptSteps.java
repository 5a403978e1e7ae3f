package org.sightline.trace;

/** A finished run that keeps its steps in another trace, beside what it found. */
public interface KeptSteps extends Trace {
  Trace steps();

  @Override
  default int size() {
    return steps().size();
  }

  @Override
  default Step step(int index) {
    return steps().step(index);
  }

  @Override
  default int depth(int index) {
    return steps().depth(index);
  }
}
