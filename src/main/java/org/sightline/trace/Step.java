package org.sightline.trace;

import java.util.Optional;

/**
 * One run of one line.
 *
 * @param depth how many calls and loops it is inside, which is what stepping over and out go by
 */
public record Step(Line line, int depth, Facts facts) {
  public String narration() {
    return Narration.fill(line.narration(), facts);
  }

  public boolean is(Line other) {
    return line.equals(other);
  }

  /** Returns what the step is about, if its subject has this type. */
  public <T> Optional<T> subject(Class<T> type) {
    return facts.subject().filter(type::isInstance).map(type::cast);
  }

  /** Returns one of the values that were recorded with the step, counting from 0. */
  public <T> T fact(int place, Class<T> type) {
    return type.cast(facts.get(String.valueOf(place)));
  }
}
