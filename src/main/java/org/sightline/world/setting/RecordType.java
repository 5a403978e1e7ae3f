package org.sightline.world.setting;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** The description of one {@link SettingsRecord}. The build generates it. */
public final class RecordType<T extends Described> implements ValueType {
  private final String name;
  private final Supplier<T> defaults;
  private final List<Key> keys;

  /**
   * Takes the defaults as a supplier, because a record's description is made before its {@code
   * DEFAULTS} constant is.
   */
  public RecordType(String name, Supplier<T> defaults, List<Key> keys) {
    this.name = name;
    this.defaults = defaults;
    this.keys = List.copyOf(keys);
  }

  /** The record's name in the source, as in "PaintedPath". */
  public String name() {
    return name;
  }

  /** The record's name in a sentence, as in "painted path". */
  public String noun() {
    return name.replaceAll("(?<=.)(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
  }

  public T defaults() {
    return defaults.get();
  }

  /** The record's settings, in the order declared. */
  public List<Key> keys() {
    return keys;
  }

  @Override
  public String toString() {
    return name;
  }
}
