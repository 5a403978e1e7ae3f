package org.sightline.algorithm.search.student;

import java.util.Optional;
import org.sightline.algorithm.search.query.GridQuery;

/** The code that the user has picked: a pathfinder or a behaviour. A scenario cannot name code. */
public interface StudentProgram {
  StudentProgram NONE = query -> Optional.empty();

  /** Runs the code on one search, if the code is a pathfinder. Any thread may call this. */
  Optional<StudentSearch> search(GridQuery query);

  default Optional<StudentBehaviour> behaviour() {
    return Optional.empty();
  }
}
