package org.sightline.world.setting;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@link SettingsRecord}, as seen by code that serves them all, such as the file's reader. */
public interface Described {
  RecordType<?> recordType();

  /** Returns the value of a setting. The key must belong to this record's type. */
  @Nullable Object valueOf(Key key);

  /** Returns a copy with one setting changed. The key must belong to this record's type. */
  Described withValue(Key key, @Nullable Object value);

  /**
   * Returns a setting as a form offers it for this record, or nothing if a form leaves it out. For
   * example, only a force that follows a path is offered a path.
   */
  default Optional<Key> offered(Key key) {
    return Optional.of(key);
  }
}
