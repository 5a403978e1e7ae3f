package org.sightline.world.recording;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.sightline.trace.IntLog;
import org.sightline.trace.Sorted;

/** An append-only list of things that each belong to a frame. The frames never go back. */
public final class Timed<T> {
  private final IntLog frames;
  private Object[] items;

  public Timed() {
    this(new IntLog(), new Object[4]);
  }

  private Timed(IntLog frames, Object[] items) {
    this.frames = frames;
    this.items = items;
  }

  /** Adds an item. An item that is dated before the last one takes the last one's frame. */
  public void add(int frame, T item) {
    if (size() == items.length) {
      items = Arrays.copyOf(items, 2 * size());
    }
    items[size()] = item;
    frames.add(size() == 0 ? frame : Math.max(frame, frame(size() - 1)));
  }

  /** See {@link IntLog#frozen}. */
  public Timed<T> frozen() {
    return new Timed<>(frames.frozen(), items);
  }

  public int size() {
    return frames.size();
  }

  public int frame(int index) {
    return frames.get(index);
  }

  @SuppressWarnings("unchecked") // Only add writes to the array.
  public T get(int index) {
    return (T) items[index];
  }

  /** Returns how many items belong to this frame or an earlier one. */
  public int countBy(int frame) {
    return Sorted.lastAtMost(size(), frames::get, frame) + 1;
  }

  public List<T> in(int frame) {
    return IntStream.range(countBy(frame - 1), countBy(frame)).mapToObj(this::get).toList();
  }
}
