package org.sightline.world.heuristic;

/** A way to work out h from how far a goal is across and down: by name, or by a formula. */
public sealed interface Estimate permits Heuristic, Formula {
  /** Returns h for a goal that is dx across and dy down. Neither distance may be negative. */
  double of(double dx, double dy);

  /** Returns the heuristic's name or formula, as a file writes it. */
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
