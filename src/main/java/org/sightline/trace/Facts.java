package org.sightline.trace;

/** The values that a step's sentence mentions, worked out only when it is shown. */
public interface Facts {
  Object get(String name);

  /** Facts named "0", "1" and so on. */
  static Facts of(Object... values) {
    return name -> values.length == 0 ? "" : values[Integer.parseInt(name)];
  }
}
