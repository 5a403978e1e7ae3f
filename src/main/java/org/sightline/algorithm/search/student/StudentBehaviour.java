package org.sightline.algorithm.search.student;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.sightline.algorithm.search.query.GridQuery;
import org.sightline.trace.Listing;
import org.sightline.world.Scenario;

/**
 * A student's behaviour, wherever it runs. Its questions and replies are {@link TankCall}s written
 * as text.
 */
public interface StudentBehaviour extends StudentProgram {
  /** The code's memory for one run. Each tank's frames come once each, and in order. */
  interface Run {
    /** Returns the calls that the code made. The {@code senses} answer the code's questions. */
    String think(int tank, int frame, String pose, UnaryOperator<String> senses);
  }

  static StudentBehaviour of(Map<String, Listing> listings, Function<Scenario, Run> runs) {
    return new StudentBehaviour() {
      @Override
      public Map<String, Listing> listings() {
        return listings;
      }

      @Override
      public Run begin(Scenario scenario) {
        return runs.apply(scenario);
      }
    };
  }

  /** Returns each file's listing, under the name that a {@link SourceLine} gives the file. */
  Map<String, Listing> listings();

  Run begin(Scenario scenario);

  @Override
  default Optional<StudentSearch> search(GridQuery query) {
    return Optional.empty();
  }

  @Override
  default Optional<StudentBehaviour> behaviour() {
    return Optional.of(this);
  }
}
