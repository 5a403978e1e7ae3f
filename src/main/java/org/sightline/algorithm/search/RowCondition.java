package org.sightline.algorithm.search;

/** The conditions on which a row of a search's pseudocode is shown. */
public enum RowCondition {
  ON_GRID,
  REOPENING
}
