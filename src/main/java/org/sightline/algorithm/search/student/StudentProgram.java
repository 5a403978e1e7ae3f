package org.sightline.algorithm.search.student;

import java.util.Optional;
import org.sightline.algorithm.search.query.GridQuery;

/** The code that the user has picked: a pathfinder or a behaviour. No scenario can name one. */
public interface StudentProgram {
  StudentProgram NONE = query -> Optional.empty();

  /** Runs it, if it is a pathfinder. Any thread may ask. */
  Optional<StudentSearch> search(GridQuery query);

  default Optional<StudentBehaviour> behaviour() {
    return Optional.empty();
  }
}
