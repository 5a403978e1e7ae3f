package org.sightline.course.check.shape;

/** The forms in which a learner's function may take a map. */
public enum MapForm {
  LISTS("rows"),
  WALLS("the cells that are walls"),
  NUMPY("a numpy array"),
  CELLS("a dict of cells"),
  GRAPH("an object with neighbors and cost"),
  PROBLEM("a search problem as in Berkeley's Pacman"),
  COSTS_BY_NEIGHBOUR("a dict that gives each cell a dict of its neighbours' costs"),
  NEIGHBOURS_AND_COSTS("a dict that gives each cell a list of (neighbour, cost)"),
  COSTS_AND_NEIGHBOURS("a dict that gives each cell a list of (cost, neighbour)"),
  NEIGHBOURS("a dict that gives each cell a list of its neighbours");

  final String words;

  MapForm(String words) {
    this.words = words;
  }

  /**
   * Whether the map only says where the walls and the costs are. In any other form, Sightline gives
   * the moves and their costs.
   */
  public boolean isTable() {
    return this == LISTS || this == WALLS || this == CELLS || this == NUMPY;
  }

  /** Whether the program asks Sightline for each cell's neighbours, and so shows its expansions. */
  boolean seesExpansions() {
    return this == GRAPH || this == PROBLEM;
  }
}
