package org.sightline.world.heuristic;

/** A way to work out h from how far a goal is across and down: by name, or by a formula. */
public sealed interface Estimate permits Heuristic, Formula {
  /** Takes distances that are not negative. */
  double of(double dx, double dy);

  /** As a file or a user gives it. */
  String text();

  /**
   * Reads a name in any letter case, or a formula. For anything else it throws {@link
   * IllegalArgumentException}, with the reason.
   */
  static Estimate parse(String typed) {
    for (Heuristic named : Heuristic.values()) {
      if (named.text().equalsIgnoreCase(typed.strip())) {
        return named;
      }
    }
    return new Formula(typed.strip());
  }
}
