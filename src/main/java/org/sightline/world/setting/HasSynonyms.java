package org.sightline.world.setting;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A named value with more than one spelling. Files keep the one that they were released with, and
 * all are read.
 */
public interface Renamed {
  /** Null if it has always had its present name. */
  @Nullable String storedSpelling();

  /** Other names that are read as this value. */
  default List<String> synonyms() {
    return List.of();
  }
}
