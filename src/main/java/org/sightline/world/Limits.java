package org.sightline.world;

/** The most that a scenario may hold. Anything larger is refused before work starts. */
public final class Limits {
  public static final int TILES_A_SIDE = 4096;
  public static final int AGENTS = 2000;
  public static final int SHAPE_POINTS = 100_000;
  public static final int MESH_CORNERS = 300_000;
  public static final int DOORS = 500;
  public static final int DOOR_TILES = 10_000;
  public static final int TOGGLES = 10_000;

  /**
   * The most blocks of wall and sides of shapes that a mesh or a visibility graph is built round.
   */
  public static final int OBSTACLE_PARTS = 100_000;

  /** The most memory that the clusters of HPA* may take on one map. */
  public static final int CLUSTER_BYTES = 1000 << 20;

  public static final int BOOKMARKS = 200;
  public static final int NODES = 500_000;
  public static final int EDGES = 2_000_000;

  /** The highest cost of an edge, and the highest h of a node. */
  public static final int GRAPH_COST = 1_000_000_000;

  public static final int FILE_BYTES = 192 << 20;

  /** The highest number that a frame can have. A game may count from when its machine started. */
  public static final int LAST_FRAME = 1_000_000_000;

  /** How far from the origin a point may lie, in pixels; doubles stay precise well past it. */
  public static final int COORDINATE = 10_000_000;

  /**
   * A view of more nodes than this is drawn as pixels, and a larger graph's parallel edges are not
   * grouped.
   */
  public static final int NODES_AS_SHAPES = 1500;

  private Limits() {}
}
