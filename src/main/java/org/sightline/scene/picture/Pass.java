package org.sightline.scene.picture;

/** The stages in which a map is drawn, from the bottom up. Every topic may draw in each. */
public enum Pass {
  /** Just above the ground: the graphs that tanks plan over. */
  GRAPHS,
  /**
   * Above painted paths and doors: wide areas of colour, such as a search's cells or a cone of
   * sight.
   */
  AREAS,
  /** What the watched tank is thinking, such as its plan and its aim. */
  REASONING,
  /** Above the driven trails, and under the tanks and players: numbers, arrows and goals. */
  DETAILS,
  /** Above the tanks and players. */
  TOP
}
