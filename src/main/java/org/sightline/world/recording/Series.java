package org.sightline.world.recording;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sightline.trace.DoubleLog;
import org.sightline.trace.IntLog;
import org.sightline.trace.Narration;
import org.sightline.trace.Sorted;

/**
 * A value over time: a number, a word or nothing. It holds until it is given again, so only its
 * changes are kept.
 */
public final class Series {
  private static final int NOTHING = 0;
  private static final int NUMBER = 1;
  private static final int WORD = 2;

  private final IntLog frames;
  private final IntLog kinds;

  /** Each change's number, or the index of its word. */
  private final DoubleLog codes;

  private final Timed<String> words;
  private final Map<String, Integer> indexOfWord = new HashMap<>();
  private int lastKind = NOTHING;
  private double lastCode;
  private long bytesOfWords;

  public Series() {
    this(new IntLog(), new IntLog(), new DoubleLog(), new Timed<>());
  }

  private Series(IntLog frames, IntLog kinds, DoubleLog codes, Timed<String> words) {
    this.frames = frames;
    this.kinds = kinds;
    this.codes = codes;
    this.words = words;
  }

  public void set(int frame, double number) {
    change(frame, NUMBER, number + 0.0);
  }

  /** Sets a word, or for null ends the value. */
  public void set(int frame, @Nullable String word) {
    if (word == null) {
      change(frame, NOTHING, 0);
      return;
    }
    if (lastKind == WORD && word.equals(word((int) lastCode))) {
      return;
    }
    Integer index = indexOfWord.get(word);
    if (index == null) {
      index = words.size();
      indexOfWord.put(word, index);
      words.add(frame, word);
      bytesOfWords += 112 + 2L * word.length();
    }
    change(frame, WORD, index);
  }

  private void change(int frame, int kind, double code) {
    if (kind != lastKind || Double.compare(code, lastCode) != 0) {
      frames.add(frame);
      kinds.add(kind);
      codes.add(code);
      lastKind = kind;
      lastCode = code;
    }
  }

  /** See {@link IntLog#frozen}. */
  public Series frozen() {
    return new Series(frames.frozen(), kinds.frozen(), codes.frozen(), words.frozen());
  }

  /** Returns a copy that ends at a frame, and can grow on from there. */
  Series upTo(int frame) {
    Series copy = new Series();
    for (int change = 0; change <= changeBy(frame); change++) {
      if (kinds.get(change) == NUMBER) {
        copy.set(frame(change), code(change));
      } else {
        copy.set(frame(change), (String) value(change));
      }
    }
    return copy;
  }

  long roughBytes() {
    return 16L * size() + bytesOfWords;
  }

  /** The number of changes. */
  public int size() {
    return frames.size();
  }

  public int frame(int change) {
    return frames.get(change);
  }

  /** Returns the index of the last change in or before a frame, or -1. */
  public int changeBy(int frame) {
    return Sorted.lastAtMost(size(), frames::get, frame);
  }

  /** Returns the Double or the String that a change gave. It is null for an ending, and for -1. */
  public @Nullable Object value(int change) {
    if (change < 0 || kinds.get(change) == NOTHING) {
      return null;
    }
    return kinds.get(change) == NUMBER ? (Object) code(change) : word((int) code(change));
  }

  /** Returns a change's number, or the index of its word. It is NaN for an ending, and for -1. */
  public double code(int change) {
    return change < 0 || kinds.get(change) == NOTHING ? Double.NaN : codes.get(change);
  }

  public @Nullable Object at(int frame) {
    return value(changeBy(frame));
  }

  /** Returns the number in a frame, or NaN if there is none. */
  public double numberAt(int frame) {
    int change = changeBy(frame);
    return change >= 0 && kinds.get(change) == NUMBER ? code(change) : Double.NaN;
  }

  /** The number of different words, which are indexed in the order of their first use. */
  public int wordCount() {
    return words.size();
  }

  public String word(int index) {
    return words.get(index);
  }

  /** Writes a value as it is shown. */
  public static String say(@Nullable Object value) {
    return value instanceof Double number
        ? Narration.measured(number)
        : Objects.toString(value, "none");
  }
}
