package org.sightline.files.graph;

import org.jspecify.annotations.Nullable;

/**
 * The user's choices for a graph from another tool. Null leaves a choice to Sightline.
 *
 * @param from the column of a table that edges leave, by its heading or its number from 1
 * @param to the column that edges lead to
 * @param cost the column or attribute that holds the costs, or {@link #NO_COST}
 * @param edges a direction for every edge, whatever the file says
 */
public record GraphOptions(
    @Nullable String from,
    @Nullable String to,
    @Nullable String cost,
    @Nullable Edges edges,
    @Nullable DecimalMark decimalMark,
    @Nullable Names names) {
  public static final GraphOptions USUAL = new GraphOptions(null, null, null, null, null, null);

  /** Makes every edge cost 1. */
  public static final String NO_COST = "none";

  /** Whether an edge goes one way or both. */
  public enum Edges {
    DIRECTED,
    UNDIRECTED
  }

  /** What stands before a number's decimals. The other mark may group its thousands. */
  public enum DecimalMark {
    POINT,
    COMMA
  }

  /** What nodes are called by. */
  public enum Names {
    LABELS,
    IDS
  }
}
