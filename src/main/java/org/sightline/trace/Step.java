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

  /** What the step is about, if that is of this type. */
  public <T> Optional<T> subject(Class<T> type) {
    return facts.subject().filter(type::isInstance).map(type::cast);
  }

  /** The value that was recorded in this place of the step. */
  public <T> T fact(int place, Class<T> type) {
    return type.cast(facts.get(String.valueOf(place)));
  }
}
