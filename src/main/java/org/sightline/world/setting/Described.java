package org.sightline.world.setting;

import org.jspecify.annotations.Nullable;

/** A {@link SettingsRecord}, as seen by code that serves them all, such as the file's reader. */
public interface Described {
  RecordType<?> recordType();

  /** Returns the value of a setting. The key must belong to this record's type. */
  @Nullable Object valueOf(Key key);

  /** Returns a copy with one setting changed. The key must belong to this record's type. */
  Described withValue(Key key, @Nullable Object value);
}
