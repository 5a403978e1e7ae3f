package org.sightline.search;

import java.util.Optional;

/** The pathfinder that the user has picked. No scenario can name one. */
public interface OwnCode {
  OwnCode NONE = query -> Optional.empty();

  /** Runs it, unless there is none. Any thread may ask. */
  Optional<OwnSearch> search(Query query);
}
