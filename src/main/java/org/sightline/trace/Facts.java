package org.sightline.trace;

import java.util.Optional;

/** The values that a step's sentence mentions, worked out only when it is shown. */
public interface Facts {
  Object get(String name);

  /** Returns what the step is about, if the facts name a subject. */
  default Optional<Object> subject() {
    return Optional.empty();
  }

  /** Returns facts named "0", "1" and so on. The first is the step's subject. */
  static Facts of(Object... values) {
    return new Facts() {
      @Override
      public Object get(String name) {
        return values[Integer.parseInt(name)];
      }

      @Override
      public Optional<Object> subject() {
        return values.length == 0 ? Optional.empty() : Optional.of(values[0]);
      }
    };
  }

  /** Returns named facts whose step is about a subject. */
  static Facts about(Object subject, Facts named) {
    return new Facts() {
      @Override
      public Object get(String name) {
        return named.get(name);
      }

      @Override
      public Optional<Object> subject() {
        return Optional.of(subject);
      }
    };
  }
}
