package org.sightline.session.observe;

import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One listener, and the value that it was last told. If an earlier listener changes the value
 * again, this listener hears only of the latest value.
 */
final class Watcher<T extends @Nullable Object> implements Runnable {
  private final Supplier<T> value;
  private final BiConsumer<T, T> listener;
  private T told;

  Watcher(Supplier<T> value, BiConsumer<T, T> listener) {
    this.value = value;
    this.listener = listener;
    told = value.get();
  }

  @Override
  public void run() {
    T before = told;
    told = value.get();
    if (!Objects.equals(before, told)) {
      listener.accept(before, told);
    }
  }
}
