package org.sightline.page.teavm.atomic;

import org.jspecify.annotations.Nullable;

/** Stands in for the JDK's class. A page has one thread, so a plain array is atomic. */
public final class AtomicReferenceArray {
  private final @Nullable Object[] values;

  public AtomicReferenceArray(int length) {
    values = new Object[length];
  }

  public @Nullable Object get(int index) {
    return values[index];
  }

  public void set(int index, @Nullable Object value) {
    values[index] = value;
  }

  public @Nullable Object getAndSet(int index, @Nullable Object value) {
    Object before = values[index];
    values[index] = value;
    return before;
  }
}
